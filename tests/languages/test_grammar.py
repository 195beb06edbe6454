"""Words that depend on a number, on how many names there are, or on the sound that follows."""

import pytest
from markupsafe import Markup, escape

from games.emperor import INFLUENCE_GOAL, speech
from games.grand_emperor import WAIT
from games.grand_emperor.speech import clock
from games.grand_emperor.words import duration
from games.text import either_of, listed, tr
from moderator.edition.devices import device_title
from moderator.language import language_called


def say(code, words):
    return language_called(code).say(words)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (listed(["Ana", "Ben", "Inés"]), "Ana, Ben e Inés"),
        (listed(["Ana", "Hilda"]), "Ana e Hilda"),
        (listed(["Ana", "Yvonne"]), "Ana e Yvonne"),
        (listed(["Ana", "Yolanda"]), "Ana y Yolanda"),
        (listed(["Ana", "Hierro"]), "Ana y Hierro"),
        (listed(["Inés", "Ortega y Iglesias"]), "Inés y Ortega y Iglesias"),
        (either_of(["Ana", "Óscar", "Inés"]), "Ana u Óscar o Inés"),
        (
            tr("{winner} wins the duel, and {loser} is out.", winner="Ana", loser="Iván"),
            "Ana gana el duelo, e Iván queda fuera.",
        ),
    ],
)
def test_a_spanish_conjunction_gives_way_to_the_name_after_it(words, said):
    assert say("es", words) == said


def test_it_does_so_on_a_page_and_the_names_stay_escaped():
    names = listed(["<Ana>", Markup("<bdi>Inés</bdi>")])
    assert escape(language_called("es").say(names, escape)) == "&lt;Ana&gt; e <bdi>Inés</bdi>"


def test_a_typed_option_has_its_unit_in_the_right_number():
    assert [WAIT.label_of(each) for each in (1, 95, 180)] == ["1 second", "95 seconds", "3 minutes"]
    points = [say("pl", INFLUENCE_GOAL.label_of(each)) for each in (1, 22, 25)]
    assert points == ["1 punkt", "22 punkty", "25 punktów"]


def test_a_spoken_score_is_counted_in_points():
    assert [say("fr", speech.FAVOR(player="Ana", n=each).text) for each in (1, 2)] == [
        "Ana gagne un point de faveur.",
        "Ana gagne 2 points de faveur.",
    ]


def test_a_figure_that_a_voice_would_read_in_the_wrong_gender_is_spelt_out():
    assert all("dwie" in say("pl", each.text) for each in clock.WAIT(n=2).choice.usual)
    assert [say(code, duration(90)) for code in ("es", "fr", "pl")] == [
        "un minuto y 30 segundos",
        "une minute et 30 secondes",
        "jedna minuta i 30 sekund",
    ]


@pytest.mark.parametrize(
    ("saved", "shown"),
    [("Device, unknown browser", "Gerät, unbekannter Browser"), ("iPad, Safari", "iPad, Safari"), ("", "")],
)
def test_a_saved_device_is_named_in_the_language_of_the_day(saved, shown):
    assert say("de", device_title(saved)) == shown
