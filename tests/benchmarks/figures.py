"""What a benchmark reports."""

from dataclasses import dataclass
from math import ceil


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    target: str = ""
    holds: bool = True


class Unavailable(Exception):
    """A benchmark cannot run here. Its text says what is missing."""


def percentile(values, share):
    return sorted(values)[ceil(share * len(values)) - 1]


def timing(what, seconds, share=0.95, most=None):
    """The median and 95th percentile, with a target of `most` seconds for the percentile `share`."""
    median, high = (1000 * percentile(seconds, each) for each in (0.5, 0.95))
    measured = f"median {median:.0f} ms, 95% {high:.0f} ms, of {len(seconds):,}"
    if most is None:
        return Figure(what, measured)
    target = f"{'median' if share == 0.5 else f'{share:.0%}'} {1000 * most:.0f} ms"
    return Figure(what, measured, target, percentile(seconds, share) <= most)


def ratio(what, value, most):
    return Figure(what, f"{value:.2f}×", f"{most:g}×", value <= most)
