import pypdfium2
import pytest

from games.emperor.board import NAMES
from moderator.printing import SHEETS, Paper
from moderator.printing.board import OVERLAP, TILE
from tests.printed import PX_PER_MM, pages

POINTS_PER_MM = 72 / 25.4


@pytest.mark.parametrize("paper", Paper)
def test_every_space_and_point_of_the_track_is_named_on_some_sheet(paper):
    width, height = paper.size
    left, bottom = (width - TILE[0] - OVERLAP) / 2, (height - TILE[1] - OVERLAP) / 2
    window = [mm * POINTS_PER_MM for mm in (left, bottom, width - left, height - bottom)]
    *quarters, _ = pypdfium2.PdfDocument(SHEETS["board"].pdf(paper))
    words = {word for page in quarters for word in page.get_textpage().get_text_bounded(*window).split()}
    assert words >= {*NAMES, *map(str, range(1, 61))}


@pytest.mark.parametrize("paper", Paper)
def test_nothing_is_printed_in_the_edge_that_a_printer_cannot_reach(paper):
    margin = 5 * PX_PER_MM
    for page in pages(SHEETS["board"].pdf(paper)):
        left, top, right, bottom = page.point(lambda grey: grey < 250).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= margin
