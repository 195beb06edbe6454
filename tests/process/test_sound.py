"""Who gets the voice, and what the host is told when nobody plays it."""

from tests.labels import BACK, DEVICES, MENU, READY, SCREEN_WITH_SOUND
from tests.seeding import TWENTY, save_party
from tests.strangers import ELSEWHERE, from_elsewhere, scanned
from tests.tablet import Tablet
from tests.waiting import until
from tests.watching import Loudspeaker, Watcher


def as_check_has_it(app):
    return next(each for each in app.get("/ready").json() if each["what"] == "Sound on")


def try_the_sound(tablet, listener):
    before = len(listener.heard)
    tablet.tap(MENU, READY, "Try the sound")
    listener.until(lambda: len(listener.heard) > before)
    tablet.tap(BACK)


@from_elsewhere
def test_a_screen_elsewhere_is_silent_until_it_is_given_the_voice_and_then_keeps_it(app):
    save_party(app.data, TWENTY[:4])
    with app, Tablet(app) as tablet, Loudspeaker(app, source=ELSEWHERE, headers=scanned(app)) as tv:
        asks = f"Screen {tv.latest('beat')} asks for the voice: tap here"
        try_the_sound(tablet, tablet)
        tablet.sees(asks)
        assert tv.heard == []
        assert f"If screen {tv.latest('beat')} is yours" in as_check_has_it(app)["detail"]

        with Loudspeaker(app) as laptop:
            tablet.tap(MENU, DEVICES, "Give it the voice")
            tv.until(lambda: tv.latest("beat") == "on")
            try_the_sound(tablet, tv)
            assert laptop.heard == []
        until((app.data / "voice.json").exists)

    with (
        app,
        Tablet(app) as tablet,
        Loudspeaker(app, source=ELSEWHERE, headers=scanned(app)) as guest,
        Loudspeaker(
            app, source=ELSEWHERE, headers={"Cookie": f"{tv.cookie}; {scanned(app)['Cookie']}"}
        ) as tv,
    ):
        try_the_sound(tablet, tv)
        tablet.tap(MENU, DEVICES, "Take the voice back")
        tablet.sees("asks for the voice")
        try_the_sound(tablet, tablet)
        assert guest.heard == []


def test_the_strip_and_check_say_when_the_big_screen_refuses_to_play(app):
    save_party(app.data, TWENTY[:4])
    with app, Tablet(app) as tablet, Watcher(app), Loudspeaker(app, "refused"):
        try_the_sound(tablet, tablet)
        tablet.sees("The big screen's sound was refused: click it again")
        assert "Click the big screen again" in as_check_has_it(app)["detail"]
        with Loudspeaker(app):
            tablet.sees(SCREEN_WITH_SOUND)
        tablet.sees("The big screen's sound is off")
