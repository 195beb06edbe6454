"""The rules that turn corners into cards, on corners that are written out here."""

import pytest

from moderator.indices.corners import Corner, Line
from moderator.indices.naming import Pack, indices, trusted

TOP, BOTTOM, BESIDE = Line(0, 0, 0, 20), Line(130, 190, 130, 170), Line(300, 0, 300, 20)


def corner(line, name, sure, is_index=1):
    return Corner(line, is_index, name[:-1], name[-1], sure)


def named(*corners):
    return sorted(card.name for card in Pack().cards(trusted(indices(corners))))


@pytest.mark.parametrize(
    "corners, cards",
    [
        ([(TOP, "KS", 0.995)], ["KS"]),
        ([(TOP, "KS", 0.9)], []),
        ([(TOP, "KS", 0.95), (BOTTOM, "KS", 0.95)], ["KS"]),
        ([(TOP, "KS", 0.6), (BOTTOM, "KS", 0.6)], []),
        ([(TOP, "KS", 0.95), (BESIDE, "KS", 0.95)], []),
        ([(TOP, "KS", 0.95), (TOP, "KS", 0.95)], []),
        ([(TOP, "KS", 0.995), (BOTTOM, "KC", 0.7)], []),
        ([(TOP, "6H", 0.995), (BOTTOM, "9H", 0.995)], []),
        ([(TOP, "6H", 0.995), (BOTTOM, "KS", 0.995)], ["6H", "KS"]),
        ([(TOP, "6H", 0.995), (BESIDE, "9H", 0.995)], ["6H", "9H"]),
        ([(TOP, "1H", 0.999)], []),
        ([(TOP, "1H", 0.95), (BOTTOM, "1H", 0.95)], ["AH"]),
        ([(TOP, "?H", 0.999), (BOTTOM, "?H", 0.999)], []),
    ],
)
def test_a_card_needs_two_corners_that_agree_or_one_that_is_very_sure_and_not_gainsaid(corners, cards):
    assert named(*(corner(*each) for each in corners)) == cards


def test_the_lower_card_of_a_fan_is_not_gainsaid_by_the_upper_ones_far_corner():
    upper = [corner(Line(40, 0, 40, 20), "KC", 0.99), corner(BOTTOM, "KC", 0.99)]
    assert named(corner(TOP, "KS", 0.995), *upper) == ["KC", "KS"]


@pytest.mark.parametrize(
    "earlier, cards",
    [("", []), ("7", []), ("R", ["JH"]), ("D7", ["JH"]), ("1", ["JH"]), ("H", []), ("RB", []), ("DK", [])],
)
def test_v_is_a_jack_only_in_a_pack_that_has_shown_itself_french(earlier, cards):
    pack = Pack()
    for glyph in earlier:
        pack.learn([corner(TOP, f"{glyph}S", 1)])
    assert [card.name for card in pack.cards([corner(TOP, "VH", 1)])] == cards
