from copy import deepcopy

import pytest
from markupsafe import escape

from games.refusal import Refusal
from games.text import Language, fill, joined, listed, plural, tr

BEATS = "{winner} beats {loser}."


class Backwards(Language):
    def wording(self, message):
        known = {
            BEATS: "{loser} < {winner}.",
            "{others} and {last}": "{others} & {last}",
            "King": "Gnik",
            "{n} coins": "c{n}",
        }
        return known.get(english := super().wording(message), english)


say = Backwards().say


def test_a_text_is_its_english_and_can_be_said_in_another_language():
    text = tr(BEATS, winner="Ana", loser=tr("King"))
    assert (text, say(text)) == ("Ana beats King.", "Gnik < Ana.")
    assert say(deepcopy(text)) == say(str(Refusal(text))) == say(text)
    assert say(fill(tr(BEATS), winner="Ana", loser="Ben")) == "Ben < Ana."


@pytest.mark.parametrize("name", ["King", "{0}", "{n}", "100%s", "}{", "<b>Bo</b>"])
def test_a_name_stays_text(name):
    text = tr(BEATS, winner=name, loser=(name, name))
    assert say(text) == f"{name} & {name} < {name}."
    assert say(text, escape) == escape(say(text))


def test_lists_numbers_and_full_stops():
    assert [listed("ABCD"[:n]) for n in range(5)] == ["", "A", "A and B", "A, B and C", "A, B, C and D"]
    assert [say(plural("{n} coin", "{n} coins", n)) for n in (0, 1, 2)] == ["c0", "1 coin", "c2"]
    assert say(joined(tr("King"), "", tr("King"))) == "Gnik Gnik"
    for name, ending in {"Bo": "Bo.", "Bo Jnr.": "Bo Jnr.", "Bo!": "Bo!", "Bo...": "Bo..."}.items():
        assert tr(BEATS, winner="Ana", loser=name) == f"Ana beats {ending}"
    assert say(tr(BEATS, winner="Sam Jnr.", loser="Ana")) == "Ana < Sam Jnr."
