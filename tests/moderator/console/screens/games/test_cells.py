import math

import pytest

from moderator.console.kit.widgets import GAP, TARGET
from moderator.console.screens.games.cells import share_out


@pytest.mark.parametrize(("width", "height", "least"), [(992, 444, 170), (736, 700, 170), (358, 520, 110)])
def test_up_to_twenty_one_names_fit_without_scrolling_and_each_fits_a_finger(width, height, least):
    for count in range(1, 22):
        cells = share_out(count, width, height, least, 104)
        rows = math.ceil(count / ((width + GAP) // (cells.width + GAP)))
        assert rows * (cells.height + GAP) - GAP == cells.depth <= height
        assert cells.width >= least
        assert cells.height >= TARGET


def test_four_names_on_a_phone_are_two_and_two():
    assert share_out(4, 358, 520, 110, 104).width == 175
