"""What leaves the real process: no card, and names only as text."""

import json
import re
import shutil

import pytest
from markupsafe import escape

from games.cards import card_named
from moderator.guests.roster import in_order
from moderator.voice import Announcer
from tests.forking import ForkedApp
from tests.hosting import make
from tests.labels import (
    BY_CARDS,
    DUEL,
    ENTER_CARDS,
    MENU,
    MORE,
    NAMES,
    SET_UP,
    add_names,
    hail,
    in_and_out,
    wins,
)
from tests.languages.sample import in_language
from tests.seeding import TWENTY, backs, cards, duel, move, save_party, saved
from tests.tablet import Tablet
from tests.watching import Loudspeaker, Watcher

DUELS = [duel("Ana", "Ben"), {"do": "undo"}, duel("Ana", "Ben")]
GAME = [*DUELS, move("declare", "Ana"), *backs("Ana", "Cleo", "Dev"), move("count")]


def _unprepared():
    Announcer.keep_ready = lambda *_: None
    ForkedApp.main()


class UnpreparedApp(ForkedApp):
    """Makes no stock lines in idle moments: eSpeak's samples depend on all that it has made before."""

    main = staticmethod(_unprepared)


class Onlooker(Loudspeaker):
    """Loads the big screen during each clip, when the app waits for it and so nothing moves."""

    def __init__(self, app):
        self.pages, self._app = [], app
        super().__init__(app)

    def look(self):
        self.pages.append(re.sub(r'data-clock="[^"]*"', "", self._app.get("/screen").text))

    def _note(self, name, data):
        if name == "clip":
            self.look()
        super()._note(name, data)


def exposed(app, **held):
    save_party(app.data, TWENTY[:4], cards(**held), options={"wait": 0})
    with app, Tablet(app) as tablet, Watcher(app) as screen, Onlooker(app) as onlooker:
        for step in GAME:
            make(tablet, step)
            onlooker.look()
        screen.announces(hail("Ana"))
    for card in map(card_named, held.values()):
        assert not re.search(rf"\b{card.name}\b|{card.title}", app.terminal.partition("Big screen")[2])
    assert len(onlooker.heard) > 20
    return onlooker.pages, onlooker.heard


def twin_of(app, folder):
    twin = UnpreparedApp(folder)
    twin.port, twin.url = app.port, app.url
    twin.data.mkdir()
    shutil.copy(app.data / "tonight.json", twin.data)  # The same code to join by.
    return twin


@pytest.mark.parametrize("app_class", [UnpreparedApp])
def test_twin_games_on_the_running_server_give_the_same_pages_and_sound(app, tmp_path):
    by_suit = exposed(app, Ana="KH", Ben="AC", Cleo="2D", Dev="AS")
    by_rank = exposed(twin_of(app, tmp_path / "twin"), Ana="KH", Ben="5S", Cleo="QH", Dev="3D")
    assert by_suit[0] == by_rank[0]
    assert by_suit[1] == by_rank[1]


def two_duels(app, *ways):
    save_party(app.data, TWENTY[:5], [])
    with app, Tablet(app) as tablet, Onlooker(app) as onlooker:
        for name in (name for way in ways for name in way):
            tablet.tap(name)
        tablet.sees(in_and_out(2, 3))
        onlooker.look()
    return onlooker.pages, onlooker.heard


@pytest.mark.parametrize("app_class", [UnpreparedApp])
def test_so_do_duels_by_eye_and_duels_for_which_the_host_enters_the_cards(app, tmp_path):
    by_eye = two_duels(app, ("Ana", "Ben", wins("Ana")), ("Cleo", "Dev", wins(None)))
    by_cards = two_duels(
        twin_of(app, tmp_path / "twin"),
        ("Ana", "Ben", BY_CARDS, "King of Hearts", "Ace of Clubs"),
        ("Cleo", "Dev", BY_CARDS, "9 of Spades", "9 of Diamonds"),
    )
    assert len(by_eye[1]) >= 6
    assert by_eye == by_cards


def test_pasted_names_stay_text_everywhere_and_a_latecomer_changes_no_card(app):
    odd = ["../../up", "<script>x</script>", "[red]{0}%s", "{{7*7}}"]
    names = [*odd, *TWENTY[4:12]]
    with app, Tablet(app) as tablet, Watcher(app) as screen:
        tablet.type(NAMES, ",\n\n".join(names) + ",")
        tablet.tap(add_names(12))
        tablet.sees("12 players")
        tablet.tap(SET_UP)
        tablet.sees("3♣ 3♦ 3♥ 3♠")
        tablet.tap("Players")
        tablet.type(NAMES, "Sam, sam , S\u200bam")
        tablet.tap(add_names(3))
        for remark in ("“sam” looks like", "“S\u200bam” looks like"):
            tablet.sees(remark)
            tablet.tap("Same person: skip")
        tablet.sees("13 players")
        tablet.tap(SET_UP)
        tablet.sees("4♣ 3♦ 3♥ 3♠")
        tablet.tap(ENTER_CARDS)
        held, in_turn = dict(zip(odd, ("KH", "AC", "9S", "9D"), strict=True)), in_order([*names, "Sam"])
        for name in in_turn:
            if name in held:
                make(tablet, move("card", name, card=held[name]))
            else:
                tablet.tap("Skip this card")
        tablet.sees(in_and_out(13, 0))
        dealt = saved(app.data).play.state.cards
        make(tablet, {"do": "start the clock"}, move("join", "<i>Late</i>"), duel(*odd[:2]), duel(*odd[2:]))
        screen.announces(f"{odd[2]} and {odd[3]} both fall")
        screen.until(lambda: all(escape(name) in screen.latest("stage") for name in (*names, "<i>Late</i>")))
        assert not re.search("<script|<i>|<b>Bo", "".join(data for _, data, _ in screen.events))

        tablet.tap(MENU, MORE, "Export the record")
        download = tablet.until(lambda: dict(tablet.calls).get("save_file"))
    assert saved(app.data).play.state.cards == dealt
    assert json.loads(download["src_bytes"])["players"] == [*in_turn]
    file_names = [download["file_name"], *(path.name for path in app.data.parent.rglob("*"))]
    for name in names:
        assert name not in " ".join([*file_names, app.terminal.partition("Big screen")[2]])


def test_odd_names_stay_text_on_the_console_and_the_big_screen_in_another_language(app):
    odd = ("{0} {n", "%s 5%", "<b>Bo</b>", "{winner}")
    held = cards(**dict(zip(odd, ("KH", "2S", "9S", "9D"), strict=True)))
    save_party(app.data, odd, held, language="de", muted=True)
    with app, Tablet(app, menu=in_language("de", MENU)) as tablet, Watcher(app) as screen:
        tablet.tap(*odd[:2], in_language("de", DUEL))
        screen.announces(odd[1])
        tablet.until(lambda: any(odd[1] in line and line != odd[1] for line in tablet.text.splitlines()))
        screen.until(lambda: all(escape(name) in screen.latest("stage") for name in odd))
        assert not any("<b>Bo" in data for _, data, _ in screen.events)
