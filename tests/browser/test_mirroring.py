"""What a TV would show of a mirrored console: twin games, the same to the pixel."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.driving import film, until
from tests.browser.party import open_console
from tests.labels import CAMERA_OFF, DUEL, SKIP_REST, UNDO, USE_CAMERA, card_is_in, is_out
from tests.mirrored import NeverIdleApp, save_mirrored
from tests.printed import showing
from tests.seeding import saved

FOUR = ("Ana", "Ben", "Cleo", "Dev")
STRAY_PIXELS = 24
"""Chromium may smooth a corner differently. The smallest letter has more pixels than this."""


class Finger:
    """A mouse would leave its own trace, as a hover."""

    def __init__(self, host):
        self.host, self._browser = host, host.page.context.new_cdp_session(host.page)

    def down(self, name):
        self._send("touchStart", self._middle(name))

    def lift(self):
        self._send("touchEnd")

    def tap(self, name):
        self.host.page.touchscreen.tap(**self._middle(name))

    def _middle(self, name):
        box = self.host.box(name)
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def _send(self, kind, *points):
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


def picture(host):
    """Without the big screen's join code, since each app has its own port."""
    code = host.page.frame_locator("#mirror[data-showing=scene] iframe").locator(
        "svg[shape-rendering=crispEdges]"
    )
    return Image.open(io.BytesIO(host.page.screenshot(mask=[code]))).convert("RGB")


@pytest.mark.long
def test_twin_games_look_the_same_at_every_step(launch, tmp_path):
    apps = [NeverIdleApp(tmp_path / name) for name in ("one", "other")]
    for app in apps:
        save_mirrored(app.data, FOUR, [], elapsed=None, camera=True, muted=True)
    films = [film(tmp_path / f"{name}.y4m", [(showing(name), 1)]) for name in ("KH", "AS")]
    seen = []

    def alike(saying=""):
        for host in hosts if saying else ():
            host.sees(saying)

        def same():
            one, other = map(picture, hosts)
            one.save(tmp_path / "one.bmp")
            other.save(tmp_path / "other.bmp")
            same_pixels = ImageChops.difference(one, other).convert("L").histogram()[0]
            return one.width * one.height - same_pixels <= STRAY_PIXELS and one.tobytes()

        seen.append(until(hosts[0].page, same))

    def touch(one, other=None, then=""):
        aims = list(zip(fingers, (one, other or one), strict=True))
        for finger, name in aims:
            (finger.down if other else finger.tap)(name)
        if other:  # Keys that differ are held for a picture.
            alike()
            for finger in fingers:
                finger.lift()
        alike(then)

    def cover_is(showing):
        for host in hosts:
            expect(host.page.locator("#mirror")).to_have_attribute("data-showing", showing)

    def uncover(then):
        """The touch falls over Undo, which it must not open."""
        cover_is("scene")
        alike()
        for finger in fingers:
            finger.tap(UNDO)
        cover_is("controls")
        alike(then)

    with apps[0], apps[1]:
        browsers = [launch(painted=True, camera=each) for each in films]
        hosts = [open_console(*each, has_touch=True) for each in zip(browsers, apps, strict=True)]
        fingers = [Finger(host) for host in hosts]
        for host in hosts:
            host.sees(card_is_in("Ana"))
        alike("A card is in view")
        touch(CAMERA_OFF, then=USE_CAMERA)
        touch("Ace of Clubs", "2 of Hearts", then=card_is_in("Ben"))
        # In the second game, this is Ben's card again.
        touch("9 of Diamonds", "2 of Hearts", then=card_is_in("Cleo"))
        touch(SKIP_REST, then="4 in")
        touch("Ana")
        touch("Ben", then="Do both agree?")
        touch(DUEL)
        cover_is("scene")
        for host in hosts:
            expect(host.page.frame_locator("#mirror iframe").locator("#captions")).to_contain_text(
                is_out("Ben")
            )
        uncover("Hand Ana's card back")
        touch(UNDO, then="The entry of Cleo's card")

    assert len(set(seen)) >= 10
    held = [[card.name for card in saved(app.data).play.state.cards.values()] for app in apps]
    assert held == [["KH", "AC", "9D"], ["AS", "2H", "2H"]]
