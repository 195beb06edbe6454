import asyncio

import pytest

from games.announcement import announce, line
from moderator.common.changes import Changes
from moderator.voice import Announcer, Clip
from moderator.voice import announcer as module
from moderator.voice.status import VoiceStatus

pytestmark = pytest.mark.anyio


class Scribe:
    """A voice whose clips hold their own words, so that a test can read what was played."""

    def __init__(self):
        self.status = VoiceStatus("espeak", None, "")
        self.changes = Changes()
        self.asked = []

    async def say(self, text):
        self.asked.append(text)
        await asyncio.sleep(0)
        return None if text == "Unsayable." else Clip(text.encode(), 0)


class Device:
    def __init__(self, manner="plays"):
        self.manner, self.heard, self.stopped, self.closed = manner, [], [], False
        self.finish = asyncio.Event()

    async def play(self, clip):
        if self.manner == "refuses":
            return False
        self.heard.append(clip.wav.decode())
        if self.manner == "breaks":
            raise RuntimeError
        if self.manner == "waits":
            try:
                await self.finish.wait()
            except asyncio.CancelledError:
                self.stopped.append(clip.wav.decode())
                raise
        return True

    def close(self):
        self.closed = True


async def settle():
    for _ in range(100):
        await asyncio.sleep(0)


@pytest.fixture
async def announcer():
    announcer = Announcer(Scribe(), lambda name: {"Siobhan": "Shivawn"}.get(name, name))
    running = asyncio.create_task(announcer.run())
    yield announcer
    assert not running.done()
    running.cancel()


def attached(announcer, place, manner="plays", **options):
    device = Device(manner)
    device.detach = announcer.attach(device, place, **options)
    return device


async def tell(announcer, *sentences):
    announcer.announce(announce("duel", *sentences))
    await settle()


async def test_a_brisk_roll_call_is_heard_whole_in_order_once_on_one_device(announcer):
    console, screen = attached(announcer, "console"), attached(announcer, "screen", "waits")
    sentences = ["Same.", "Same.", *(f"Guest {number}." for number in range(8))]
    for sentence in sentences:
        announcer.announce(announce("support", sentence))
    screen.finish.set()
    await settle()
    assert (screen.heard, console.heard) == (sentences, [])


async def test_names_are_said_the_hosts_way_and_never_as_markup(announcer):
    screen = attached(announcer, "screen")
    await tell(announcer, line("{winner} beats {loser}.", winner="Siobhan", loser="<b>李雷</b>"))
    assert screen.heard == ["Shivawn beats Lee Lei."]


async def test_the_laptops_screen_comes_first_then_the_oldest_then_the_console_last_tapped(announcer):
    tapped, idle = attached(announcer, "console"), attached(announcer, "console")
    announcer.attach(tapped, "console")
    television, phone = attached(announcer, "screen"), attached(announcer, "screen")
    laptop = attached(announcer, "screen", on_laptop=True)
    for device in (laptop, television, phone, tapped, idle):
        await tell(announcer, "Yours.")
        assert device.heard == ["Yours."]
        device.detach()


async def test_listeners_are_told_when_the_place_changes_and_not_at_every_tap(announcer):
    places = []
    announcer.changes.listen(lambda: places.append(announcer.place))
    console = attached(announcer, "console")
    announcer.attach(console, "console")
    attached(announcer, "screen").detach()
    console.detach()
    console.detach()
    assert places == ["console", "screen", "console", None]


async def test_an_announcement_ends_on_the_device_where_it_began(announcer):
    console = attached(announcer, "console", "waits")
    await tell(announcer, "One.", "Two.")
    screen = attached(announcer, "screen")
    console.finish.set()
    await tell(announcer, "Three.")
    assert (console.heard, screen.heard) == (["One.", "Two."], ["Three."])


async def test_the_next_sentence_is_made_while_this_one_plays(announcer):
    screen = attached(announcer, "screen", "waits")
    await tell(announcer, "One.", "Two.")
    await tell(announcer, "Three.")
    assert screen.heard == ["One."]
    assert {"Two.", "Three."} <= set(announcer.voice.asked)


async def test_a_speaker_that_vanishes_hands_on_the_rest_without_a_repeat(announcer):
    console, screen = attached(announcer, "console"), attached(announcer, "screen", "waits")
    await tell(announcer, "One.", "Two.")
    screen.detach()
    await settle()
    assert (screen.heard, console.heard) == (["One."], ["Two."])


@pytest.mark.parametrize(
    ("manner", "handed_on"), [("waits", ["Two."]), ("breaks", ["Two."]), ("refuses", ["One.", "Two."])]
)
async def test_a_failing_speaker_is_given_up(announcer, monkeypatch, manner, handed_on):
    monkeypatch.setattr(module, "GRACE_SECONDS", 0.05)
    console, screen = attached(announcer, "console"), attached(announcer, "screen", manner)
    await tell(announcer, "One.", "Two.")
    await asyncio.sleep(0.06)
    await settle()
    assert (console.heard, screen.closed, announcer.place) == (handed_on, True, "console")


async def test_the_only_console_speaks_again_after_a_stall_without_a_tap(announcer):
    console = attached(announcer, "console", "refuses")
    await tell(announcer, "Lost.")
    console.manner = "plays"
    await tell(announcer, "The throne is open.")
    assert console.heard == ["The throne is open."]


async def test_a_sentence_that_cannot_be_made_is_passed_over(announcer):
    screen = attached(announcer, "screen")
    await tell(announcer, "Unsayable.", "Two.")
    assert screen.heard == ["Two."]


async def test_with_no_speaker_an_announcement_waits_a_little_and_then_lapses(announcer, monkeypatch):
    monkeypatch.setattr(module, "LAPSE_SECONDS", 0.02)
    await tell(announcer, "Old.")
    await asyncio.sleep(0.03)
    await settle()
    monkeypatch.undo()
    await tell(announcer, "New.")
    screen = attached(announcer, "screen")
    await settle()
    assert screen.heard == ["New."]


async def test_a_hush_stops_the_sentence_and_drops_the_queue_but_not_the_correction(announcer):
    screen = attached(announcer, "screen", "waits")
    await tell(announcer, "One.", "Two.")
    await tell(announcer, "Three.")
    announcer.hush()
    await tell(announcer, "Correction.")
    assert (screen.heard, screen.stopped, screen.closed) == (["One.", "Correction."], ["One."], False)


async def test_nothing_announced_while_muted_is_heard_later(announcer):
    screen = attached(announcer, "screen", "waits")
    await tell(announcer, "One.", "Two.")
    announcer.muted = True
    await tell(announcer, "Three.")
    assert screen.stopped == ["One."]
    announcer.muted = False
    await tell(announcer, "Four.")
    assert screen.heard == ["One.", "Four."]


async def test_stock_lines_give_way_to_an_announcement_and_are_made_again_for_piper(announcer):
    voice, stock = announcer.voice, [f"Stock {number}." for number in range(8)]
    screen = attached(announcer, "screen")
    announcer.prepare(map(line, stock))
    while not voice.asked:  # noqa: ASYNC110
        await asyncio.sleep(0)
    await tell(announcer, "Live.")
    assert voice.asked.index("Live.") <= 2
    assert (screen.heard, set(voice.asked)) == (["Live."], {"Live.", *stock})

    voice.asked.clear()
    voice.status = VoiceStatus("piper", None, "")
    voice.changes.notify()
    await settle()
    assert voice.asked == stock


async def test_a_recited_line_returns_at_its_end_with_the_next_made_ready(announcer):
    screen = attached(announcer, "screen", "waits")
    reciting = asyncio.create_task(announcer.recite(line("One."), [line("Two."), line("Three.")]))
    await settle()
    assert (screen.heard, reciting.done(), set(announcer.voice.asked)) == (["One."], False, {"One.", "Two."})
    screen.finish.set()
    assert await reciting is True


@pytest.mark.parametrize("mishap", ["muted", "detached"])
async def test_a_recited_line_that_is_cut_short_says_so(announcer, mishap):
    screen = attached(announcer, "screen", "waits")
    reciting = asyncio.create_task(announcer.recite(line("One.")))
    await settle()
    screen.detach() if mishap == "detached" else setattr(announcer, "muted", True)
    assert await reciting is False
    assert await announcer.recite(line("Two.")) is False
    assert screen.heard == ["One."]


async def test_a_line_that_a_console_may_not_play_was_not_heard(announcer):
    attached(announcer, "console", "refuses")
    assert await announcer.recite(line("One.")) is False


async def test_giving_up_a_recited_line_stops_it_and_spares_the_next_announcement(announcer):
    screen = attached(announcer, "screen", "waits")
    reciting = asyncio.create_task(announcer.recite(line("One.")))
    await settle()
    reciting.cancel()
    await tell(announcer, "A duel.")
    assert (screen.heard, screen.stopped) == (["One.", "A duel."], ["One."])
