"""Every guest's coat of arms: a charge, on a shield of some outline and colour.

The three lists have lengths with no common factor. So the first 27 crests all have different charges, and no
two of the 216 have the same charge and the same outline. A saved number picks from each, so keep their order.
"""

from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from moderator.look.drawing import draw


class Tincture(NamedTuple):
    deep: str
    """Ivory can be read on it."""
    light: str
    """Ink can be read on it, and it can be read on the ground."""


# None is red, which is the barbarians' colour.
TINCTURES = (
    Tincture("#1f5fc0", "#9cc8ff"),
    Tincture("#1e7340", "#aee88f"),
    Tincture("#a34e0e", "#ffb573"),
    Tincture("#7b35ad", "#d9b3ff"),
    Tincture("#0c6f78", "#7fe0d0"),
    Tincture("#9c2f86", "#ffb3d9"),
    Tincture("#6e6608", "#f0e36e"),
    Tincture("#4d5866", "#d5dde6"),
    Tincture("#2b2f8f", "#a9adff"),
    Tincture("#5e3a22", "#dcb894"),
    Tincture("#17171c", "#f7efdf"),
)
# In a box of 100 about its middle.
_OUTLINES = (
    "M-42-44H42V0Q42 32 0 47Q-42 32-42 0Z",
    "M0-46A46 46 0 1 0 0 46A46 46 0 1 0 0-46Z",
    "M-40-46H40V47L0 33L-40 47Z",
    "M0-47L42-25V25L0 47L-42 25V-25Z",
    "M-44-36L-30-46Q-15-36 0-46Q15-36 30-46L44-36Q34-12 42 12Q40 36 0 47Q-40 36-42 12Q-34-12-44-36Z",
    "M-40 45V-6Q-40-36 0-47Q40-36 40-6V45Z",
    "M-27-27Q0-66 27-27Q66 0 27 27Q0 66-27 27Q-66 0-27-27Z",
    "M-42-46H-22V-37H-10V-46H10V-37H22V-46H42V28L22 46H-22L-42 28Z",
)
# What is filled, and what is drawn with a broad pen.
_CHARGES = {
    "star": ("M0-28L7-9H27L11 4L17 24L0 12L-17 24L-11 4L-27-9H-7Z", ""),
    "crescent": ("M10-25A26 26 0 1 0 24 13A21 21 0 0 1 10-25Z", ""),
    "tower": ("M-19-25H-10V-18H-4V-25H4V-18H10V-25H19V-9L14-5V25H5V12A5 6 0 0 0-5 12V25H-14V-5L-19-9Z", ""),
    "anchor": ("", "M0-24V23M-11-13H11M-22 5Q-20 23 0 23Q20 23 22 5"),
    "lightning": ("M9-29L-19 5H-3L-9 29L19-7H3Z", ""),
    "fir": ("M0-29L14-10H7L20 5H11L24 19H4V27H-4V19H-24L-11 5H-20L-7-10H-14Z", ""),
    "fish": ("M-29 0Q-8-26 14-4L27-16V16L14 4Q-8 26-29 0ZM-17-6h6v6h-6Z", ""),
    "key": ("", "M0-6A10 10 0 1 1 0-26A10 10 0 1 1 0-6V25H13M0 14H10"),
    "sun": (
        "M0-12A12 12 0 1 0 0 12A12 12 0 1 0 0-12Z",
        "M0-27v6M0 27v-6M-27 0h6M27 0h-6M-19-19l4 4M19-19l-4 4M-19 19l4-4M19 19l-4-4",
    ),
    "bell": ("M0-27Q16-25 16-2Q16 10 24 16H7A7 9 0 0 1-7 16H-24Q-16 10-16-2Q-16-25 0-27Z", ""),
    "chevrons": ("", "M-21-2L0-20L21-2M-21 19L0 1L21 19"),
    "cat": ("M-23-26L-8-14H8L23-26V5Q21 24 0 24Q-21 24-23 5ZM-16-1L-5-1L-9 7ZM16-1L5-1L9 7Z", ""),
    "cup": ("M-20-25H20Q20 2 4 5V18L15 25H-15L-4 18V5Q-20 2-20-25Z", ""),
    "waves": ("", "M-24-16q8-9 16 0t16 0t16 0M-24 0q8-9 16 0t16 0t16 0M-24 16q8-9 16 0t16 0t16 0"),
    "ship": ("M-27 10H27L17 24H-17ZM2-28Q20-16 21 5H2ZM-3-20V5H-20Z", ""),
    "horseshoe": ("", "M-20 22H-11Q-28-2-16-16Q0-30 16-16Q28-2 11 22H20"),
    "eye": ("M-29 0Q0-32 29 0Q0 32-29 0ZM0-10A10 10 0 1 0 0 10A10 10 0 1 0 0-10Z", "M0 0h.1"),
    "arrow": ("M24-24L19 2L-2-19Z", "M12-12L-21 21M-12 12h-11M-12 12v11"),
    "mushroom": ("M-26 2Q-24-25 0-25Q24-25 26 2H6L9 25H-9L-6 2ZM-14-12h7v7h-7ZM5-17h8v8h-8Z", ""),
    "wheel": ("", "M0-23A23 23 0 1 0 0 23A23 23 0 1 0 0-23V23M-20-11L20 11M-20 11L20-11"),
    "flame": ("M2-29Q4-14 15-4Q27 18 0 26Q-26 20-16-4Q-13 3-8 3Q-14-16 2-29Z", ""),
    "swallow": ("M-29-18Q-10-18 0-4Q10-18 29-18Q14-4 6 8L14 26L0 17L-14 26L-6 8Q-14-4-29-18Z", ""),
    "axe": ("M-6-19Q8-16 18-27Q32-8 18 10Q8-2-6-4Z", "M-10-25V26"),
    "flower": (
        "M-8-9A12 12 0 1 1 8-9A12 12 0 1 1 13 6A12 12 0 1 1 0 15A12 12 0 1 1-13 6A12 12 0 1 1-8-9Z"
        "M0-4A6 6 0 1 0 0 8A6 6 0 1 0 0-4Z",
        "",
    ),
    "mountains": ("M-28 20L-9-24L3 2L12-12L28 20Z", ""),
    "trident": ("", "M0-26V27M-18-23V-8Q-18 6 0 6Q18 6 18-8V-23"),
    "chequers": ("M-24-24h16v16h-16ZM8-24h16v16h-16ZM-8-8h16v16h-16ZM-24 8h16v16h-16ZM8 8h16v16h-16Z", ""),
}


def tincture(crest: int) -> Tincture:
    return TINCTURES[crest % len(TINCTURES)]


def shape(crest: int) -> tuple[str, tuple[str, str]]:
    """Its outline, and its charge."""
    return _OUTLINES[crest % len(_OUTLINES)], [*_CHARGES.values()][crest % len(_CHARGES)]


@cache
def drawn(crest: int) -> Markup:
    outline, (filled, stroked) = shape(crest)
    return draw("crest", outline=outline, filled=filled, stroked=stroked, tincture=tincture(crest))
