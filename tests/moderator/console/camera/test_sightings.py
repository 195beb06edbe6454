import pytest

from games.cards import card_named
from moderator.console.camera.sightings import Sightings


@pytest.mark.parametrize(
    ("frames", "seconds_apart", "reported"),
    [
        pytest.param("AS " * 50, 0.1, "AS", id="held for seconds"),
        pytest.param("AS . . . . . . AS . AS", 0.1, "AS", id="a few missed frames"),
        pytest.param("AS AS . AS", 3, "AS", id="a slow link"),
        pytest.param("AS " + ". " * 12 + "AS AS", 0.1, "AS AS", id="again after leaving"),
        pytest.param("AS AS+2H AS+2H 2H 9C", 0.1, "AS 2H 9C", id="a second card, at once and alone"),
    ],
)
def test_a_card_counts_once_each_time_that_it_comes_into_view(frames, seconds_apart, reported):
    """Each word is a frame: its cards joined by `+`, or a dot for none."""
    sightings, found = Sightings(), []
    for number, frame in enumerate(frames.split()):
        cards = [card_named(name) for name in frame.split("+") if name != "."]
        found += [card.name for card in sightings.new_in(cards, number * seconds_apart)]
    assert found == reported.split()
