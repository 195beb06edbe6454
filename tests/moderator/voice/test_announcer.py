import asyncio

import pytest

from games.announcement import line
from games.text import tr
from moderator.language import language_called
from moderator.voice import Announcer
from moderator.voice.announcer import GRACE_SECONDS, RELOAD_SECONDS
from moderator.voice.status import VoiceStatus
from tests.moderator.voice.scribe import Scribe

pytestmark = pytest.mark.anyio

ONE, TWO = "One " * 20 + "ends here,", "and two " * 10 + "ends here."
LONG = f"{ONE} {TWO}"
"""A sentence that is said in two phrases."""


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


@pytest.fixture
async def announcer():
    announcer = Announcer(Scribe())
    running = asyncio.create_task(announcer.make_ahead())
    yield announcer
    assert not running.done()
    running.cancel()


def attached(announcer, place, manner="plays", **options):
    device = Device(manner)
    device.detach = announcer.attach(device, place, **options)
    return device


async def begin(announcer, sentence):
    """Returns the saying, once it has gone as far as it can at once."""
    saying = asyncio.create_task(announcer.say(line(sentence)))
    await asyncio.sleep(0.1)
    return saying


async def test_a_sentence_is_heard_whole_and_once_on_one_device(announcer):
    console, screen = attached(announcer, "console"), attached(announcer, "screen")
    assert await announcer.say(line(LONG))
    assert (screen.heard, console.heard) == ([ONE, TWO], [])


async def test_names_are_said_the_hosts_way_and_never_as_markup(announcer):
    screen = attached(announcer, "screen")
    announcer.say_as = lambda name: {"Siobhan": "Shivawn"}.get(name, name)
    await announcer.say(line("{winner} beats {loser}.", winner="Siobhan", loser="<b>李雷</b>"))
    assert screen.heard == ["Shivawn beats Lee Lei."]


async def test_the_laptops_screen_comes_first_then_the_oldest_then_the_console_last_tapped(announcer):
    tapped, idle = attached(announcer, "console"), attached(announcer, "console")
    announcer.attach(tapped, "console")
    television, phone = attached(announcer, "screen"), attached(announcer, "screen")
    laptop = attached(announcer, "screen", on_laptop=True)
    for device in (laptop, television, phone, tapped, idle):
        await announcer.say(line("Yours."))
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


async def test_a_sentence_ends_on_the_device_where_it_began(announcer):
    console = attached(announcer, "console", "waits")
    await begin(announcer, LONG)
    screen = attached(announcer, "screen")
    console.finish.set()
    await announcer.say(line("Three."))
    assert (console.heard, screen.heard) == ([ONE, TWO], ["Three."])


async def test_a_speaker_that_vanishes_hands_on_the_rest_without_a_repeat(announcer):
    console, screen = attached(announcer, "console"), attached(announcer, "screen", "waits")
    saying = await begin(announcer, LONG)
    screen.detach()
    assert (await saying, screen.heard, console.heard) == (False, [ONE], [TWO])


@pytest.mark.parametrize(
    ("manner", "handed_on"), [("waits", [TWO]), ("breaks", [TWO]), ("refuses", [ONE, TWO])]
)
async def test_a_failing_speaker_is_given_up(announcer, manner, handed_on):
    console, screen = attached(announcer, "console"), attached(announcer, "screen", manner)
    await asyncio.wait_for(announcer.say(line(LONG)), GRACE_SECONDS + 0.1)
    assert (console.heard, screen.closed, announcer.place) == (handed_on, True, "console")


async def test_the_only_console_speaks_again_after_a_stall_without_a_tap(announcer):
    console = attached(announcer, "console", "refuses")
    assert not await announcer.say(line("Lost."))
    console.manner = "plays"
    assert await announcer.say(line("The throne is open."))
    assert console.heard == ["The throne is open."]


async def test_a_sentence_that_cannot_be_made_was_not_heard(announcer):
    screen = attached(announcer, "screen")
    assert (await announcer.say(line("Unsayable.")), screen.heard) == (False, [])


@pytest.mark.parametrize(("away", "heard"), [(RELOAD_SECONDS - 1, ["One."]), (RELOAD_SECONDS + 1, [])])
async def test_a_sentence_waits_a_little_for_a_speaker_but_only_if_one_has_just_left(announcer, away, heard):
    assert (await begin(announcer, "Nobody has come yet.")).result() is False
    attached(announcer, "screen").detach()
    saying = await begin(announcer, "One.")
    await asyncio.sleep(away)
    screen = attached(announcer, "screen")
    assert (await saying, screen.heard) == (bool(heard), heard)


async def test_giving_up_a_sentence_stops_it_and_spares_the_next(announcer):
    screen = attached(announcer, "screen", "waits")
    (await begin(announcer, LONG)).cancel()
    await begin(announcer, "Correction.")
    assert (screen.heard, screen.stopped, screen.closed) == ([ONE, "Correction."], [ONE], False)


async def test_muting_stops_the_sentence_and_nothing_said_meanwhile_is_heard_later(announcer):
    screen = attached(announcer, "screen", "waits")
    saying = await begin(announcer, LONG)
    announcer.muted = True
    await announcer.play_sting("bell")
    assert (await saying, await announcer.say(line("Three.")), screen.stopped) == (False, False, [ONE])
    announcer.muted = False
    await begin(announcer, "Four.")
    assert screen.heard == [ONE, "Four."]


async def test_stock_lines_give_way_to_expected_ones_and_are_made_again_for_piper(announcer):
    voice, stock = announcer.voice, [f"Stock {number}." for number in range(8)]
    attached(announcer, "screen")
    announcer.keep_ready([*map(line, stock)])
    while not voice.asked:  # noqa: ASYNC110
        await asyncio.sleep(0)
    announcer.expect([line("Live.")])
    await asyncio.sleep(1)
    assert voice.asked == [stock[0], "Live.", *stock]

    voice.asked.clear()
    voice.status = VoiceStatus("piper", None, "")
    voice.changes.notify()
    await asyncio.sleep(1)
    assert voice.asked == ["Live.", *stock]


async def test_a_new_language_cuts_the_sentence_off_and_has_the_stock_made_again(announcer):
    screen = attached(announcer, "screen", "waits")
    announcer.keep_ready([line(tr("Stock."))])
    saying = await begin(announcer, LONG)
    announcer.use_language(language_called("en-XA"))
    assert not await saying
    await begin(announcer, tr("Stock, said."))
    assert (announcer.voice.languages, screen.heard) == (["en-XA"], [ONE, "Stôôçk, sààïïd."])
    assert "Stôôçk." in announcer.voice.asked
