"""What a move has done so far: the new state, what the room will hear, and chores for the table."""

from dataclasses import dataclass, replace

from games.announcement import Beat, Line, announce
from games.coup.characters import Character
from games.coup.rulings import Ruling
from games.coup.state import Attempt, Draw, Stage, State
from games.protocol import Step
from games.text import joined


@dataclass(frozen=True)
class Course:
    state: State
    kind: str
    """The kind of the move's announcement."""
    lines: tuple[Beat | Line, ...] = ()
    chores: tuple[str, ...] = ()
    cited: tuple[Ruling, ...] = ()

    @property
    def attempt(self) -> Attempt:
        assert self.state.attempt
        return self.state.attempt

    def tell(self, news: Beat | Line) -> "Course":
        return replace(self, lines=(*self.lines, news))

    def prompt(self, said: Line) -> "Course":
        """Says who must do what next. After other news, no screen or phone waits for it."""
        return self.tell(Beat(said, flourish=bool(self.lines)))

    def chore(self, words: str) -> "Course":
        """Adds something to do with the real cards or chips, unless the app deals."""
        return self if self.state.app_deals else replace(self, chores=(*self.chores, words))

    def cite(self, ruling: Ruling, applies: bool = True) -> "Course":
        """Records a ruling as one that decided the move."""
        return replace(self, cited=(*self.cited, ruling)) if applies else self

    def to(self, state: State) -> "Course":
        return replace(self, state=state)

    def under_way(self, attempt: Attempt) -> "Course":
        return self.to(replace(self.state, attempt=attempt))

    def awaiting(self, stage: Stage) -> "Course":
        return self.under_way(replace(self.attempt, stage=stage))

    def pay(self, player: str, coins: int) -> "Course":
        """From the treasury, or into it if `coins` is negative."""
        purses = self.state.coins
        return self.to(replace(self.state, coins={**purses, player: purses[player] + coins}))

    def claim(self, player: str, character: Character) -> "Course":
        claimed = self.state.claimed
        claims = tuple(dict.fromkeys((*claimed[player], character)))
        return self.to(replace(self.state, claimed={**claimed, player: claims}))

    def owe(self, player: str, cards: int) -> "Course":
        """Has the app draw that many cards for the player next."""
        return self.to(replace(self.state, owed=Draw(player, cards)))

    def change_hand(self, player: str) -> "Course":
        """Forgets what the player has claimed, as it was claimed of other cards."""
        return self.to(replace(self.state, claimed={**self.state.claimed, player: ()}))

    def step(self, summary: Line) -> Step[State]:
        state = replace(self.state, cited=self.cited, passed=frozenset())
        beats = [each if isinstance(each, Beat) else Beat(each) for each in self.lines]
        last_news = max(place for place, beat in enumerate(beats) if not beat.flourish)
        beats[last_news] = replace(beats[last_news], reveals=True)
        return Step(state, summary, (announce(self.kind, *beats),), joined(*self.chores))
