"""What the room is told. Names are kept apart from the wording, so the voice can say them its own way."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from games.cards import Card
from games.text import Language, fill, joined


@dataclass(frozen=True)
class Term:
    """One of a game's own words, with its article: "the Duke". It never begins a sentence."""

    words: str

    def __str__(self) -> str:
        return self.words


Slot: TypeAlias = "str | tuple[str, ...] | int | Card | Term | Line"
"""What fills a placeholder. A string is always a guest's name, which may be respelt or changed."""

Sting = Literal["steel", "bell", "gong", "drums", "fanfare"]
"""For a duel, the last minute, the throne's opening, a declaration and the crown."""


@dataclass(frozen=True)
class Line:
    """One sentence: a wording, and what fills each of its placeholders."""

    wording: str
    slots: tuple[tuple[str, Slot], ...] = ()
    choice: "Choice | None" = field(default=None, compare=False, repr=False)
    """If there are other ways to say it. `Play` picks among them: see `games.wordings`."""
    brief: bool = False
    """It is one of a quick run, so the voice may shorten a long name."""

    @property
    def names(self) -> tuple[str, ...]:
        """The guests who have a placeholder to themselves."""
        return tuple(slot for _, slot in self.slots if isinstance(slot, str))

    @property
    def text(self) -> str:
        """A `Text`, which each surface shows in its own language."""
        return self._filled(str)

    def spoken(self, say: Callable[[str], str], language: Language) -> str:
        return language.say(self._filled(say))

    def _filled(self, say: Callable[[str], str]) -> str:
        def value(slot: Slot) -> object:
            match slot:
                case str():
                    return say(slot)
                case Card():
                    return slot.title
                case Term():
                    return slot.words
                case Line():
                    return slot._filled(say)
                case tuple():
                    return tuple(map(say, slot))
            return slot

        return fill(self.wording, **{key: value(slot) for key, slot in self.slots})

    def renamed(self, names: Mapping[str, str]) -> "Line":
        def today(slot: Slot) -> Slot:
            match slot:
                case str():
                    return names.get(slot, slot)
                case tuple():
                    return tuple(names.get(name, name) for name in slot)
                case Line():
                    return slot.renamed(names)
            return slot

        return replace(self, slots=tuple((key, today(slot)) for key, slot in self.slots))


@dataclass(frozen=True)
class Choice:
    """The ways to say one thing."""

    topic: str
    usual: tuple[Line, ...]
    apt: tuple[Line | None, ...]
    """Those that draw on a public fact. Each keeps its place, and is None while its fact does not hold."""
    a_game: int = 1
    """About how often it is said in a game."""


@dataclass(frozen=True)
class Beat:
    """One moment of an announcement. The room sees it when the voice reaches it."""

    line: Line
    picture: str = ""
    """Tells the game's template what to draw."""
    names: tuple[str, ...] = ()
    """Whom the picture shows."""
    sting: Sting | None = None
    """Played first. The picture waits for the sentence, unless the beat is a flourish."""
    reveals: bool = False
    """From here on the pages show the game as the move left it. If no beat says so, the last one does."""
    view: Any = None
    """Before that: a public view that is part of the way there. Without one, the earlier view stays."""
    spoken: bool = True
    """Otherwise it is only a caption, and keeps nothing waiting."""
    flourish: bool = False
    """It holds no news, so a backlog drops it."""
    pause: float = 0
    """Seconds of suspense before it."""
    fleeting: bool = False
    """It has the caption to itself, and leaves it when the next comes. A run of these is skipped as one."""


@dataclass(frozen=True)
class Announcement:
    """Made from public facts only. `kind` picks the big screen's ceremony."""

    kind: str
    beats: tuple[Beat, ...]

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(beat.line for beat in self.beats)

    @property
    def text(self) -> str:
        return joined(*(line.text for line in self.lines))

    @property
    def plain(self) -> "Announcement":
        """Only its sentences, in their first wordings: equal for two tellings of the same facts."""
        return announce(self.kind, *(said.choice.usual[0] if said.choice else said for said in self.lines))

    def reworded(self, reword: Callable[[Line], Line]) -> "Announcement":
        return replace(self, beats=tuple(replace(beat, line=reword(beat.line)) for beat in self.beats))

    def renamed(self, names: Mapping[str, str]) -> "Announcement":
        """With each old name in `names` changed to its new one, in the sentences and in the pictures."""
        beats = (
            replace(beat, line=beat.line.renamed(names), names=tuple(names.get(n, n) for n in beat.names))
            for beat in self.beats
        )
        return replace(self, beats=tuple(beats))


def line(wording: str, /, **slots: Slot) -> Line:
    return Line(wording, tuple(slots.items()))


def announce(kind: str, *lines: Beat | Line | str) -> Announcement:
    """A bare sentence is a beat with no picture and no sting."""
    worded = (Line(each) if isinstance(each, str) else each for each in lines)
    return Announcement(kind, tuple(each if isinstance(each, Beat) else Beat(each) for each in worded))
