"""What the room is told. Names are kept apart from the wording, so the voice can say them its own way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    """One sentence: a wording with `{}` for each name."""

    wording: str
    names: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        text = self.wording.format(*self.names)
        return sentence(text[:-1]) if self.wording.endswith("{}.") else text

    def spoken(self, say: Callable[[str], str]) -> str:
        return self.wording.format(*map(say, self.names))


@dataclass(frozen=True)
class Announcement:
    """Made from public facts only. `kind` picks the big screen's ceremony."""

    kind: str
    lines: tuple[Line, ...]

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)


def line(wording: str, *names: str) -> Line:
    return Line(wording, names)


def announce(kind: str, *lines: Line | str) -> Announcement:
    return Announcement(kind, tuple(Line(each) if isinstance(each, str) else each for each in lines))


def sentence(words: str) -> str:
    """With its full stop, for words that end in a name: that of "Sam Jnr." ends the sentence too."""
    return words if words.endswith((".", "!", "?", "…", "。")) else f"{words}."


def listed(items: Sequence[str]) -> str:
    """`Ana`, `Ana and Ben`, `Ana, Ben and Cleo`."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def slots(names: Sequence[str]) -> str:
    """The wording for a list of names."""
    return listed(["{}"] * len(names))


def counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'' if number == 1 else 's'}"
