"""Two consoles on two devices."""

import re
from copy import copy

import httpx

from tests.hurrying import BLANK_WALL
from tests.labels import CAMERA_OFF, DEVICES, MENU, READY
from tests.pairing import cookie_header, pair
from tests.tablet import Tablet, controls, words


def invitation(app, tablet):
    tablet.tap(MENU, DEVICES, "Pair another device")
    code = tablet.until(lambda: re.search(r"or type (\S+) at", tablet.text))[1]
    return f"{app.url}/pair#{code}"


def second_device(app, first, **arguments):
    for_another = copy(app)
    for_another.cookie = pair(link := invitation(app, first))
    first.lacks(link[-9:])  # A code that has been used leaves the screen.
    return Tablet(for_another, **arguments)


def test_a_dropped_device_loses_the_console_and_its_invitations_and_the_list_marks_this_device(app):
    with app, Tablet(app) as first, second_device(app, first) as second:
        kept, lost = invitation(app, first), invitation(app, second)
        rows = [line for line in second.text.splitlines() if "this device" in line or "Paired " in line]
        assert ["this device" in line for line in rows] == [False, False, True, False]
        drops = [each for each in controls(second.screen) if each.get("on_click") and words(each) == ["Drop"]]
        second.press(drops[1]["_i"])
        second.sees("(this device)?")
        second.tap("Drop it")
        second.until(lambda: second.closed)
        assert httpx.post(f"{app.url}/pair", data={"code": lost[-9:]}, trust_env=False).status_code == 403
        third = pair(kept)
        first.tap("Drop", "Drop it")
        first.until(lambda: first.closed)
        answers = [app.get("/console/", headers=cookie_header(cookie)) for cookie in (app.cookie, third)]
        assert [answer.status_code for answer in answers] == [403, 200]


def test_each_device_is_told_of_its_own_camera(app):
    with app, Tablet(app) as first, second_device(app, first, seeing=BLANK_WALL) as second:
        second.tap(MENU, READY, "Try the camera")
        second.sees("Camera allowed: yes")
        first.tap(MENU, READY)
        first.sees("Camera allowed: no\nNot tried yet.")
        first.tap("Try the camera")
        first.sees("Cards can also be entered by hand")
        second.tap(CAMERA_OFF)
        second.find("Try the camera")
        second.sees("Camera allowed: yes")
