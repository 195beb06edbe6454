"""The seven things that a turn can be."""

from dataclasses import dataclass

from games.coup.characters import AMBASSADOR, ASSASSIN, CAPTAIN, CONTESSA, DUKE, Character
from games.text import tr, tr_as

MUST_COUP = 10


@dataclass(frozen=True)
class Action:
    name: str
    """The `do` of its move."""
    title: str
    noun: str
    effect: str
    declared: str
    """A wording, with `{player}`, and `{target}` if it has one."""
    claims: Character | None = None
    blocked_by: tuple[Character, ...] = ()
    cost: int = 0
    takes: int = 0
    targeted: bool = False


INCOME = Action(
    "income",
    tr("Income"),
    tr_as("an action, as a noun", "income"),
    tr("Take 1 coin"),
    tr("{player} takes one coin as income."),
    takes=1,
)
FOREIGN_AID = Action(
    "foreign-aid",
    tr("Foreign aid"),
    tr_as("an action, as a noun", "foreign aid"),
    tr("Take 2 coins"),
    tr("{player} asks for foreign aid."),
    blocked_by=(DUKE,),
    takes=2,
)
COUP = Action(
    "coup",
    tr_as("the action", "Coup"),
    tr_as("an action, as a noun", "coup"),
    tr("Pay 7: a rival loses a card"),
    tr("{player} launches a coup against {target}."),
    cost=7,
    targeted=True,
)
TAX = Action(
    "tax",
    tr("Tax"),
    tr_as("an action, as a noun", "tax"),
    tr("Take 3 coins"),
    tr("{player} claims the Duke, for tax."),
    DUKE,
    takes=3,
)
ASSASSINATE = Action(
    "assassinate",
    tr("Assassinate"),
    tr_as("an action, as a noun", "assassination"),
    tr("Pay 3: a rival loses a card"),
    tr("{player} sends the Assassin after {target}."),
    ASSASSIN,
    blocked_by=(CONTESSA,),
    cost=3,
    targeted=True,
)
STEAL = Action(
    "steal",
    tr("Steal"),
    tr_as("an action, as a noun", "steal"),
    tr("Take 2 from a rival"),
    tr("{player} claims the Captain, to steal from {target}."),
    CAPTAIN,
    blocked_by=(CAPTAIN, AMBASSADOR),
    takes=2,
    targeted=True,
)
EXCHANGE = Action(
    "exchange",
    tr("Exchange"),
    tr_as("an action, as a noun", "exchange"),
    tr("Draw 2, put 2 back"),
    tr("{player} claims the Ambassador, to exchange."),
    AMBASSADOR,
)
ACTIONS = (INCOME, FOREIGN_AID, COUP, TAX, ASSASSINATE, STEAL, EXCHANGE)
