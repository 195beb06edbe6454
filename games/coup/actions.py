"""The seven things that a turn can be."""

from dataclasses import dataclass

from games.coup.characters import AMBASSADOR, ASSASSIN, CAPTAIN, CONTESSA, DUKE, Character

MUST_COUP = 10


@dataclass(frozen=True)
class Action:
    name: str
    """The `do` of its move."""
    noun: str
    effect: str
    declared: str
    """A wording, with a slot for the actor and one for any target."""
    claims: Character | None = None
    blocked_by: tuple[Character, ...] = ()
    cost: int = 0
    takes: int = 0
    targeted: bool = False

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").capitalize()


INCOME = Action("income", "income", "Take 1 coin", "{} takes income.", takes=1)
FOREIGN_AID = Action(
    "foreign-aid", "foreign aid", "Take 2 coins", "{} asks for foreign aid.", blocked_by=(DUKE,), takes=2
)
COUP = Action(
    "coup", "coup", "Pay 7: a rival loses a card", "{} launches a coup against {}.", cost=7, targeted=True
)
TAX = Action("tax", "tax", "Take 3 coins", "{} claims the Duke, for tax.", DUKE, takes=3)
ASSASSINATE = Action(
    "assassinate",
    "assassination",
    "Pay 3: a rival loses a card",
    "{} sends the Assassin after {}.",
    ASSASSIN,
    blocked_by=(CONTESSA,),
    cost=3,
    targeted=True,
)
STEAL = Action(
    "steal",
    "steal",
    "Take 2 from a rival",
    "{} claims the Captain, to steal from {}.",
    CAPTAIN,
    blocked_by=(CAPTAIN, AMBASSADOR),
    takes=2,
    targeted=True,
)
EXCHANGE = Action(
    "exchange", "exchange", "Draw 2, put 2 back", "{} claims the Ambassador, to exchange.", AMBASSADOR
)
ACTIONS = (INCOME, FOREIGN_AID, COUP, TAX, ASSASSINATE, STEAL, EXCHANGE)
