"""Before the guests come: the list, the checks and the demo."""

import subprocess
import sys

from PIL import Image

from tests.browser.driving import film
from tests.browser.party import open_console, open_screen
from tests.running import ROOT, App


def check(app):
    command = [sys.executable, ROOT / "main.py", "check", "--host", "127.0.0.1", "--port", str(app.port)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=app.environment, timeout=60)
    assert (done.returncode, done.stderr) == (1, "")
    return done.stdout


def test_a_list_is_shown_before_anyone_is_added_and_look_alikes_are_told_apart(app, browser, tmp_path):
    host = open_console(browser, app.start())
    sheet = tmp_path / "list.csv"
    sheet.write_bytes(
        "Party\r\n\r\nGuest;Friend\r\nSam;Bo\r\nZoë;Li\r\nsam ;Al\r\nKit;Jo\r\n".encode("cp1252")
    )
    with host.page.expect_file_chooser() as chooser:
        host.tap("Open a list")
    chooser.value.set_files(sheet)
    host.sees("It is not clear which column holds the names.")
    host.tap("Guest: Sam, …")
    host.sees("Line 1 was taken for a title")
    host.tap("Kit", "Add 3 names")
    host.sees("“sam” looks like “Sam”")
    host.tap("Add this name")
    host.sees("Sam is already here")
    host.type("Name", "Sam B")
    host.tap("Add this name")
    host.sees("and you have 3")

    host.tap("Edit Zoë")
    host.type("Say it as", "Zo-ee")
    host.tap("Listen")
    assert host.sound.heard(1)
    host.type("Name", "Zoë H")
    host.tap("Save", "Edit Sam B", "Remove")
    host.sees("and you have 2")
    app.restart()
    host.page.reload()
    host.tap("Edit Zoë H", "Listen")
    assert len({round(clip.seconds, 1) for clip in host.sound.heard(2)}) == 1


def test_the_console_and_the_command_agree_on_what_is_ready(app, launch, tmp_path):
    assert "NOT READY  App running. Start it" in check(app)
    browser = launch(camera=film(tmp_path / "camera.y4m", [(Image.new("L", (64, 48), 90), 1)]))
    host = open_console(browser, app.start())
    host.tap("Menu", "Ready for tonight?")
    host.sees(f"Open {app.url}/screen on the projector")
    screen = open_screen(browser, app)
    host.sees("Big screen linked: yes")
    host.sees("Sound on: no")
    screen.page.get_by_role("button", name="Click anywhere for sound").click()
    host.sees("Sound on: yes")
    host.tap("Try the sound", "Try the camera")
    host.sees("Camera allowed: yes")
    assert screen.sound.heard(1)
    host.sees("the court is ready")
    screen.announces("the court is ready")
    host.tap("Back")

    report = check(app)
    for line in (
        "ready      Sound on",
        "ready      Camera allowed",
        "NOT READY  Voice downloaded",
        "NOT READY  Address reachable",
    ):
        assert line in report


def test_the_demo_is_seen_and_heard_and_leaves_nothing_behind(browser, tmp_path):
    app = App(tmp_path / "laptop", command=["demo"])
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    app.environment |= {name: str(scratch) for name in ("TMPDIR", "TEMP", "XDG_DATA_HOME")}
    with app:
        screen = open_screen(browser, app)
        screen.page.get_by_role("button", name="Click anywhere for sound").click()
        screen.announces("Augusta wins the duel, and Brutus is out.")
        assert screen.sound.heard(2)
        app.process.terminate()
        assert app.process.wait(20) == 0
    assert list(scratch.iterdir()) == []
