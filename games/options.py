"""The settings that a game offers before it starts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.refusal import quoted, require
from games.text import either_of, fill, tr

Options = Mapping[str, Any]


@dataclass(frozen=True)
class Option:
    """One of `choices` (value, label). With `bounds`, any whole number in them; `choices` are presets."""

    key: str
    label: str
    ruling: str | Mapping[Any, str]
    """What it means, or what each of its values does."""
    default: int | str
    choices: tuple[tuple[int | str, str], ...]
    bounds: range | None = None
    unit: str = ""
    suggested: int | str | None = None
    """What a new game is set up with, if not `default`, which is what a record without the option means."""
    amount: str = ""
    """A wording made with `by_number`, for a value that is none of `choices`."""
    house_rule: bool = False
    """Few hosts change it, so the set-up keeps it behind "House rules"."""

    def label_of(self, value: int | str) -> str:
        return dict(self.choices).get(value) or (fill(self.amount, n=value) if self.amount else str(value))

    def about(self, value: int | str) -> str:
        return self.ruling if isinstance(self.ruling, str) else self.ruling[value]

    def check(self, value: object) -> int | str:
        if self.bounds is not None:
            whole = int(value) if isinstance(value, float) and value.is_integer() else value
            require(
                type(whole) is int and whole in self.bounds,
                tr(
                    "The option {option} must be a whole number from {least} to {most}, not {given}.",
                    option=self.key,
                    least=self.bounds[0],
                    most=self.bounds[-1],
                    given=quoted(value),
                ),
            )
            assert isinstance(whole, int)
            return whole
        values = [choice for choice, _ in self.choices]
        require(
            value in values,
            tr(
                "The option {option} must be {choices}, not {given}.",
                option=self.key,
                choices=either_of([*map(str, values)]),
                given=quoted(value),
            ),
        )
        return values[values.index(value)]  # type: ignore[arg-type]


def settle(offered: Sequence[Option], given: Options) -> dict[str, int | str]:
    """Every option's value: the given one, or its default."""
    keys = [option.key for option in offered]
    for key in given:
        require(
            key in keys,
            tr(
                "This game has no option {option}. It has: {options}.",
                option=quoted(key),
                options=", ".join(keys) or tr("none"),
            ),
        )
    return {option.key: option.check(given.get(option.key, option.default)) for option in offered}


def suggestions(offered: Sequence[Option]) -> dict[str, int | str]:
    return {option.key: option.suggested for option in offered if option.suggested is not None}
