"""Two consoles, late taps, bugs, and devices that vanish."""

import ctypes
import socket
import struct
import sys
import time

import pytest

from moderator.console.session import UNEXPECTED
from moderator.laptop.network.silence import PING_SECONDS, PONG_SECONDS
from moderator.saved import saving
from moderator.sitting.entries import Clocked
from storage.folder import DataFolder
from tests.hosting import lead_up_to, make
from tests.labels import BACK, MENU, NAMES, SCREEN_WITH_SOUND, SKIP_REST, in_and_out
from tests.pairing import cookie_header
from tests.process.faulty import FaultyApp
from tests.seeding import TWENTY, cards, duel, save_party, saved
from tests.tablet import PATIENCE, Tablet
from tests.watching import Loudspeaker, Watcher

DEALT = cards(Ana="KH", Ben="AC", Cleo="2D", Dev="3S")


def test_a_redraw_in_the_middle_of_a_keystroke_takes_no_letter_back(console):
    tablet = console(TWENTY[:4])
    tablet.type(NAMES, "Bartho")

    def redraw():
        tablet.resize(768, 1024)
        tablet.settle()

    tablet.type(NAMES, "Barthol", meanwhile=redraw)
    assert tablet.field(NAMES)["value"] == "Barthol"


def test_two_consoles_stay_in_step_and_a_tap_from_an_old_screen_does_nothing(app, console, another):
    first, second = console(TWENTY[:4], DEALT), another()
    late = lead_up_to(second, duel("Cleo", "Dev"))
    make(first, duel("Ana", "Ben"))
    second.until(lambda: second.version == first.version)
    late()
    second.tap("Cancel")
    second.sees("Hand Ana's card back")
    assert in_and_out(3, 1) in second.text

    undos = [lead_up_to(tablet, {"do": "undo"}) for tablet in (first, second)]
    before = first.version
    for undo in undos:
        undo()
    first.until(lambda: first.version != before)
    make(third := another(), {"do": "pause"})
    for tablet in (first, second):
        tablet.sees("Paused")
        assert tablet.version == third.version
    assert len(saved(app.data).play.history) == len(DEALT)


def test_a_bug_costs_a_message_and_its_text_reaches_no_screen_or_terminal(tmp_path):
    app = FaultyApp(tmp_path)
    save_party(app.data, TWENTY[:4], DEALT)
    with app, Tablet(app) as tablet:
        for bug in ("In a tap", "In another handler", "In an effect", "In drawing"):
            tablet.tap(MENU, bug)
            tablet.sees(UNEXPECTED)
            assert "King" not in tablet.text
            tablet.tap(MENU)
            tablet.lacks(UNEXPECTED)

        reported = app.terminal.count("Unexpected ValueError at faulty.py")
        tablet.tap("In the background", BACK)
        tablet.find("Ana")
        make(tablet, duel("Ana", "Ben"))
        tablet.until(lambda: app.terminal.count("Unexpected ValueError at faulty.py") == reported + 4)

        # Nothing can be drawn after this one, so the page is made to reload.
        tablet.tap(MENU, "Within Flet")
        tablet.until(lambda: tablet.closed)
        with Tablet(app) as reloaded:
            reloaded.sees(in_and_out(3, 1))
    assert "King" not in app.terminal
    assert "Traceback" not in app.terminal


def deafen(own_socket):
    """The test's own end drops all that it is sent, unacknowledged, as if it had left the network."""
    drop_everything = ctypes.create_string_buffer(struct.pack("HBBI", 0x06, 0, 0, 0))
    attach_filter = 26
    program = struct.pack("HP", 1, ctypes.addressof(drop_everything))
    own_socket.setsockopt(socket.SOL_SOCKET, attach_filter, program)


@pytest.mark.skipif(sys.platform != "linux", reason="It silences its own sockets with a Linux filter.")
def test_devices_that_vanish_are_given_up_in_seconds_and_a_slow_upload_is_not(app):
    patience = PING_SECONDS + PONG_SECONDS + 3
    # The clock's notice is an announcement that needs no tap, which would choose the speaker by itself.
    save_party(app.data, TWENTY[:4], DEALT, elapsed=300 - patience)
    saving.save_entry(DataFolder(app.data), saved(app.data).id, Clocked(time=time.time(), running=False))
    with app, Tablet(app) as spare, Tablet(app) as lost, Watcher(app) as screen, uploading(app) as upload:
        spare.tap("Ana")
        spare.sees("The big screen's sound is off")
        # This tap is the last that the laptop hears of it, so the clock and the silence start together.
        resume = lead_up_to(lost, {"do": "resume"})
        deafen(lost.socket)
        deafen(screen.socket)
        resume()
        for _ in range(2 * patience):
            upload.sendall(b"\0")
            time.sleep(0.5)
        assert b"ping timeout" not in upload.recv(65536)

        spare.sees("The throne is open")
        spare.until(lambda: len(spare.heard) == 3)  # A sting, and two sentences.
        assert b"sound was refused" not in spare.received, "The lost console was tried first."
        spare.sees("No big screen is open")


def uploading(app):
    """A console's socket in the middle of a long message, behind which its pongs must wait."""
    link = socket.create_connection(("127.0.0.1", app.port), PATIENCE)
    headers = {
        "Host": "127.0.0.1",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": 13,
        "Sec-WebSocket-Key": "A" * 22 + "==",
        **cookie_header(app.cookie),
    }
    lines = ["GET /console/ws HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items()), "", ""]
    link.sendall("\r\n".join(lines).encode())
    assert link.recv(12) == b"HTTP/1.1 101"
    link.sendall(b"\x82\xfe\xff\xff" + bytes(4))  # A binary frame of 65,535 bytes begins.
    return link


def test_the_host_is_told_when_the_screen_has_no_sound_and_when_the_tablet_may_sleep(app, console):
    tablet = console(TWENTY[:4], DEALT, muted=False)
    # A browser lets go of its wake lock whenever the host switches to another app.
    tablet.sees("This screen may sleep")
    tablet.tell_page("app_lifecycle_state_change", state="resume")
    tablet.until(lambda: [name for name, _ in tablet.calls].count("enable") == 2)

    tablet.sees("No sound yet")
    make(tablet, {"do": "pause"})
    tablet.sees("No big screen is open")
    with Watcher(app) as screen:
        tablet.sees("The big screen's sound is off")
        make(tablet, duel("Ana", "Ben"))
        screen.announces("Ana wins")
        with Loudspeaker(app):
            tablet.sees(SCREEN_WITH_SOUND)


def test_the_host_is_told_of_a_big_screen_that_may_sleep_and_the_menu_keeps_their_place(app, console):
    tablet = console(TWENTY[:4], [], elapsed=None)
    tablet.tap(SKIP_REST)
    tablet.sees(in_and_out(4, 0))
    with Watcher(app, headers={"Host": f"laptop.local:{app.port}"}):
        tablet.sees("The big screen may sleep")
    tablet.lacks("The big screen may sleep")
    tablet.tap(MENU, BACK)
    tablet.sees(in_and_out(4, 0))
