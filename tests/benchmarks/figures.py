"""What a benchmark reports."""

from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    target: str = ""
    holds: bool = True

    @property
    def row(self):
        """In Markdown, with a miss in bold."""
        measured = self.measured if self.holds else f"**{self.measured}**"
        return f"| {self.what} | {measured} | {self.target} |"


def duration(seconds):
    return f"{1000 * seconds:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def timing(what, seconds, most=None):
    """The median of these times, which should be at most `most` seconds."""
    middle = median(seconds)
    return Figure(what, duration(middle), duration(most) if most else "", not most or middle <= most)


def slowest(what, seconds, most):
    """The median and the longest of these times. Even the longest should be at most `most` seconds."""
    measured = f"{duration(median(seconds))}, and at worst {duration(max(seconds))}"
    return Figure(what, measured, duration(most), max(seconds) <= most)


def ratio(what, value, most):
    return Figure(what, f"{value:.2f}×", f"{most:g}×", value <= most)


def megabytes(what, size, most):
    """`size` is in bytes, and `most` in megabytes."""
    return Figure(what, f"{size / 10**6:.1f} MB", f"{most} MB", size <= most * 10**6)
