"""A mirrored console is sent the same screens, whatever the hidden cards are."""

import re
from contextlib import ExitStack
from functools import partial

import pytest

from games.cards import card_named
from tests import ordinary
from tests.forking import ForkedApp
from tests.hosting import finish, lead_up_to, make
from tests.hurrying import Walker
from tests.labels import (
    BACK,
    GUEST_PEEK,
    MENU,
    MORE,
    READY,
    SET_UP,
    SKIP_REST,
    START_GAME,
    TRY_CAMERA,
    UNDO,
    card_is_in,
)
from tests.mirrored import NeverIdleApp, SoonIdleApp, save_mirrored
from tests.printed import showing
from tests.process.phones import seated_phone
from tests.process.test_ordinary_pack import entered
from tests.process.test_scanning import look_again
from tests.running import ROOT
from tests.seeding import backs, cards, duel, judge, move, save_party, saved
from tests.tablet import Tablet, controls, words
from tests.waiting import until

FIVE = ("Ana", "Ben", "Cleo", "Dev", "Eve")
TELLTALES = (b"already entered", b"recipe has", b"would have differed", b"Something went wrong")


class Twins:
    """Two apps, tapped in step. After each step their consoles must come to hold the same controls."""

    def __init__(self, apps, tablets):
        self.apps, self.tablets = apps, tablets
        self._ids = [saved(app.data).id for app in apps]

    def each(self, act, *arguments):
        for tablet, *own in zip(self.tablets, *arguments, strict=True):
            act(tablet, *own)
        one, other = self.tablets
        until(lambda: self._drawn(0) == self._drawn(1), lambda: f"{one.text}\n-----\n{other.text}")
        assert told(one)[-1:] != ["off"] != told(other)[-1:]
        assert [each for each in TELLTALES if each in one.received + other.received] == []

    def tap(self, *names, then=""):
        for name in names:
            self.each(lambda tablet, name=name: tablet.tap(name))
        if then:
            self.each(lambda tablet: tablet.sees(then))

    def make(self, *steps):
        for step in steps:
            self.each(make, [step, step])

    def enter(self, player, *names):
        held = [card_named(name) for name in names]
        self.each(lambda tablet: tablet.sees(player))
        self.each(lambda tablet, card: finish(tablet, partial(tablet.tap, card.title)), held)

    def open_the_whole_menu(self):
        """So that a panel which is added later is compared too."""
        opened = 0
        for way_in in ([MENU], [MENU, MORE]):
            self.tap(*way_in)
            names = [words(each)[0] for each in controls(self.tablets[0].screen) if each.get("on_click")]
            for name in names[names.index("Skip") + 1 : names.index(BACK)]:
                if name not in ("Briefing", "Unmute the voice", "Tease a quiet room"):  # These act at once.
                    self.tap(name, *[BACK] * (name in ("Timeline", "Standings", "Hall of fame")), *way_in)
                    opened += 1
        assert opened > 15
        self.tap(BACK, BACK)

    def _drawn(self, twin):
        app = self.apps[twin]
        drawn = repr(self.tablets[twin].screen).replace(self._ids[twin], "").replace(str(app.port), "")
        # Flet's own numbers, objects' and devices' ids, the time of day and the join link's QR code.
        drawn = re.sub(
            r"'(_i|service_id)': \d+|panel-\d+|'[0-9a-f]{8}'|\d+:\d\d|b'<svg[^']*crispEdges[^']*'", "", drawn
        )
        return drawn.split(", ")


def told(tablet):
    """What the page has been told to show."""
    return [re.match(r"mirror:(\w+)", args["url"])[1] for name, args in tablet.calls if name == "launch_url"]


@pytest.fixture
def twins(tmp_path):
    with ExitStack() as stack:

        def start(players, *moves, **settings):
            apps = [ForkedApp(tmp_path / name) for name in ("one", "other")]
            for app, own in zip(apps, moves, strict=True):
                save_mirrored(app.data, players, own, muted=True, **settings)
            return Twins(apps, [stack.enter_context(Walker(stack.enter_context(app))) for app in apps])

        yield start


@pytest.mark.long
def test_twin_games_with_real_cards_are_the_same_through_a_duplicate_and_a_wrong_card(twins):
    both = twins(FIVE, [], [], options={"wait": 0}, elapsed=None)
    # In the second, Ben's 3♥ is entered as Cleo's Q♥, and there are more Hearts than the recipe has.
    for player, *pair in (
        ("Ana", "KH", "AH"),
        ("Ben", "AC", "QH"),
        ("Cleo", "2D", "QH"),
        ("Dev", "9S", "5S"),
    ):
        both.enter(player, *pair)
    both.tap(SKIP_REST, then="5 in")
    both.make(duel("Ana", "Ben"))
    both.tap(UNDO, then="The entry of Ben's card")
    # The first is corrected to a card that would have won the duel; the second, to a harmless one.
    both.tap("Check a card", "Ben", then="No card is shown while")
    both.tap("Correct it")
    both.enter("Ben", "AS", "3H")
    # The first is corrected to what it was; the second, to Ana's.
    both.tap(MENU, "Check a card", "Dev", "Correct it")
    both.enter("Dev", "9S", "AH")
    both.tap(UNDO, "The duel between Ana and Ben", "Undo 3 steps", then="Ben is back")
    assert [saved(app.data).play.state.cards["Ben"].name for app in both.apps] == ["AS", "3H"]
    both.open_the_whole_menu()
    both.make(move("declare", "Ana"), *backs("Ana", "Ben", "Cleo", "Dev", "Eve"))
    both.enter("Eve", "4C", "KC")
    both.each(lambda tablet: tablet.sees("Every card is in"))
    both.make(move("count"))
    assert all(saved(app.data).play.result.over for app in both.apps)
    assert not any(name == "save_file" for tablet in both.tablets for name, _ in tablet.calls)


@pytest.mark.parametrize("game", ["grand-emperor", "coup"])
def test_twin_games_that_the_app_has_dealt_are_the_same_and_lend_no_tablet(twins, game):
    if game == "coup":
        hands = [["duke", "duke"], ["captain", "contessa"]], [["assassin", "captain"], ["duke", "ambassador"]]
        players, rest = FIVE[:2], [move("tax", "Ana"), move("challenge", "Ben")]
    else:
        hands = ["2C", "KD", "9H", "AS"], ["AH", "3S", "JC", "4D"]
        players, rest = FIVE[:4], []
    deals = ([move("deal", cards=each), *rest] for each in hands)
    both = twins(players, *deals, game=game, options={"dealer": "app"}, elapsed=None)
    both.tap(GUEST_PEEK, then="The TV would show the cards")
    if game == "coup":
        both.tap("Choose for Ana", then="The TV would show the cards")
    else:
        both.tap("Ana", "Card", then="No card is shown while")
    both.tap(UNDO, then="The deal")


def test_twin_whispers_are_the_same_whoever_is_named(twins):
    fall = [judge("Ana", "Ben", winner="Ana")]
    both = twins(FIVE, fall, fall, options={"wait": 0})
    both.tap("Ben", then="Who will be crowned?")
    for names in (["Ana", "Dev"], ["Eve", "No guess"]):
        both.each(Tablet.tap, names)
    both.tap(UNDO)
    guesses = [tuple(saved(app.data).play.state.guesses["Ben"]) for app in both.apps]
    assert guesses == [("Ana", "Eve"), ("Dev", None)]


def test_twin_cameras_are_the_same_for_any_ordinary_card_at_the_deal_and_when_tried(twins):
    both = twins(FIVE, [], [], elapsed=None, camera=True)
    both.each(Tablet.show, [ordinary.showing("KH"), ordinary.showing("3S")])
    both.each(lambda tablet: tablet.sees(card_is_in("Ana")))
    both.each(lambda tablet: tablet.sees("A card is in view."))
    both.tap(MENU, READY, TRY_CAMERA, then="A card is in view.")
    both.each(look_again)
    assert [entered(app) for app in both.apps] == [{"Ana": "KH"}, {"Ana": "3S"}]
    assert "King of Hearts" not in both.tablets[0].text


@pytest.mark.parametrize(("game", "start"), [("coup", START_GAME), ("grand-emperor", "Start the clock")])
def test_the_app_deals_no_card_that_a_player_could_not_see_and_offers_real_ones(app, game, start):
    save_mirrored(app.data, FIVE, game=game, options={"dealer": "app"}, muted=True)
    with app, Tablet(app) as tablet:
        tablet.tap(SET_UP)
        tablet.sees("a player with no phone cannot see")
        assert "Deal the cards" not in tablet.text
        tablet.tap("Use real cards", start)
    assert saved(app.data).play.options["dealer"] == "table"


def test_it_deals_to_a_table_of_phones_and_warns_before_a_dealt_game_without_them_is_mirrored(app):
    save_party(app.data, FIVE[:2], game="coup", options={"dealer": "app"}, muted=True)
    with app, Tablet(app) as tablet:
        tablet.tap(SET_UP, "Deal the cards", MENU, "Mirror to a TV")
        tablet.sees("a player with no phone cannot see")
        for name in FIVE[:2]:
            seated_phone(app, tablet, name)
        tablet.tap(MENU, "Mirror to a TV")
        tablet.lacks("a player with no phone cannot see")
        tablet.tap("Start mirroring", MENU, "Abandon the game", "Abandon it", SET_UP)
        tablet.find("Deal the cards")


@pytest.mark.parametrize("app_class", [NeverIdleApp])
def test_it_outlives_a_restart_and_leaving_warns_first_and_then_tells_of_a_duplicate(app):
    save_party(app.data, FIVE, cards(Ana="KH"), elapsed=None, muted=True)
    with app:
        with Walker(app) as tablet:
            tablet.tap(MENU, "Mirror to a TV", "Start mirroring")
            make(tablet, *cards(Ben="KH", Cleo="2C"))
            tablet.tap(SKIP_REST)
            tablet.sees("5 in")
            before = told(tablet).count("scene")
            make(tablet, duel("Ana", "Cleo"))
            tablet.until(lambda: told(tablet).count("scene") > before)
        app.restart()
        with Walker(app) as tablet:
            tablet.tap(MENU, "Stop mirroring")
            tablet.sees("Disconnect the TV first")
            assert "off" not in told(tablet)
            assert b"One card is entered" not in tablet.received
            tablet.tap("The TV is disconnected")
            tablet.sees("One card is entered for Ana and Ben")
            tablet.until(lambda: told(tablet)[-1] == "off")


def test_the_big_screen_takes_an_idle_console_and_a_result_is_not_drawn_before_it_is_told(tmp_path):
    app = SoonIdleApp(tmp_path)
    save_mirrored(app.data, FIVE, cards(Ana="KH", Ben="2C"), muted=True)
    app.set_pace(0.3)
    with app, Tablet(app) as tablet:
        tablet.until(lambda: told(tablet).count("scene") > 2)
        lead_up_to(tablet, duel("Ana", "Ben"))()
        assert tablet.was_sent("The controls come back once") < tablet.was_sent("Hand Ana's card back")
        tablet.sees("Hand Ana's card back")


def files_with(pattern):
    files = (ROOT / "moderator" / "console").rglob("*.py")
    return {path.stem for path in files if re.search(pattern, path.read_text("utf-8"))}


def test_no_other_screen_goes_round_its_context_to_the_true_cards_or_asks_about_the_tv():
    assert files_with(r"(?<!moderator\.)(table\.sitting|beat_player\.shown)\b") == {
        "mirror",
        "undoing",
        "lending",
    }
    asking = {"mirror", "services", "keypad", "card", "hold", "lending", "scanner", "mirroring"}
    assert files_with(r"mirror(ing)?\.on\b") == asking


def test_a_scanned_card_that_strays_back_is_not_taken_for_the_next_and_no_photo_is_offered(app):
    save_mirrored(app.data, FIVE, [], elapsed=None, camera=True)
    with app, Tablet(app, seeing=showing("KH")) as tablet:
        tablet.sees(card_is_in("Ana"))
        for picture in (showing(), showing("KH")):
            tablet.show(picture)
            look_again(tablet)
        tablet.show(showing("2C"))
        tablet.sees(card_is_in("Ben"))
        assert b"Take a photo" not in tablet.received
    assert [card.name for card in saved(app.data).play.state.cards.values()] == ["KH", "2C"]


def test_the_room_is_shown_no_sharp_picture_while_cards_are_about(app):
    save_mirrored(app.data, FIVE, [])
    with app, Tablet(app) as tablet:
        tablet.tap(MENU, "Names", "Ana")
        tablet.sees("Choose a picture")
        assert "Take a portrait" not in tablet.text
