"""Kills Chromium in the middle of saves, again and again: uv run python -m tests.tablet_alone.kills [KILLS]

The table and its store run here under CPython, and save through the real store.js into a real profile. That
spares each kill the start of Pyodide and Flutter. test_losses.py kills the whole app.
"""

import asyncio
import sys
import tempfile
from base64 import b64decode, b64encode
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil
from playwright.async_api import Error, async_playwright

from games.cards import PACK
from moderator.common.paths import ASSETS
from moderator.guests.roster import Guest
from moderator.tablet.main import tablet_party
from tests.browser.driving import FLAGS, find_chromium
from tests.process.kills import PLAYERS, choose
from tests.processes import started_with
from tests.seeding import cards
from tests.tablet_alone.mock_page import MockPage
from tests.tablet_alone.site import served

_PAGE = """<script>
  const handlers = {}, python = { on: (name, handler) => (handlers[name] = handler) };
</script><script src="store.js"></script>"""
_READ = """async () => {
  return (await handlers["store-read"]()).map((file) => ({ ...file, content: file.content.toBase64() }));
}"""
_WRITE = """(batch) => {
  for (const file of batch.changed) file.content = Uint8Array.fromBase64(file.content);
  return handlers["store-write"](batch);
}"""


def browser_processes(profile):
    """The browser that this process started on that profile, and all of its own."""
    found = started_with(f"--user-data-dir={profile}")
    assert found, "The browser is not running."
    return [found[0], *found[0].children(recursive=True)]


def kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


class _RealStore(MockPage):
    def __init__(self, page):
        super().__init__()
        self._page = page

    async def handle(self, name, data):
        if name == "store-read":
            return [
                file | {"content": b64decode(file["content"])} for file in await self._page.evaluate(_READ)
            ]
        if name == "store-write":
            changed = [file | {"content": b64encode(file["content"]).decode()} for file in data["changed"]]
            return await self._page.evaluate(_WRITE, data | {"changed": changed})
        return await super().handle(name, data)


async def _step(table, chance):
    sitting = table.sitting
    if not sitting:
        guests, options = [Guest(name=name) for name in PLAYERS], {"grand-emperor": {"wait": 0}}
        await table.change(lambda settings: settings.changed(guests=guests, options=options))
        return await table.begin(start_clock=True)
    if sitting.play.result.over:
        return await table.clear(sitting.version)
    if (dealt := len(sitting.play.history)) < len(PLAYERS):
        return await table.move(sitting.version, cards(**{PLAYERS[dealt]: PACK[5 * dealt].name})[0])
    step = choose(sitting, chance)
    if step["do"] in ("pause", "resume"):
        return await table.run_clock(sitting.version, step["do"] == "resume")
    return await (table.undo(sitting.version) if step["do"] == "undo" else table.move(sitting.version, step))


async def _play_until_killed(table, processes, chance):
    """Returns what the screens were last given. They hear of a step by `table.changes`."""
    shown = [table.sitting]
    table.changes.listen(lambda: shown.append(table.sitting))
    await _step(table, chance)
    step = asyncio.ensure_future(_step(table, chance))
    # Half fall in the middle of a step, and half in the instant after the screens are told of one.
    await asyncio.wait([step], timeout=chance.choice([None, 10 ** chance.uniform(-3, -1.5)]))
    kill(processes)
    await asyncio.gather(step, return_exceptions=True)
    return shown[-1]


def _fate(folder, shown, found):
    if shown is None or found is None or found.id != shown.id:
        assert shown is None or (shown.play.result.over and shown.id in folder.game_ids())
        return "between games"
    assert found.length - shown.length in (0, 1), "A confirmed step was lost."
    if found.length > shown.length:
        return "one step ahead: saved, but not yet shown"
    assert (found.play.state, found.clock) == (shown.play.state, shown.clock)
    return "exactly as last shown"


async def kill_repeatedly(scratch, kills, seed=0):
    chance, fates, shown = Random(seed), Counter(), None
    profile = scratch / "profile"
    with served(ASSETS / "scripts/tablet") as site:
        site.replaced["index.html"] = _PAGE.encode()
        async with async_playwright() as playwright:
            for number in range(kills + 1):
                context = await playwright.chromium.launch_persistent_context(
                    profile, executable_path=find_chromium(), args=[*FLAGS, "--disable-gpu"]
                )
                page = context.pages[0]
                await page.goto(site.url)
                async with tablet_party(_RealStore(page).channel, scratch / str(number)) as services:
                    table = services.table
                    assert table.troubles == []
                    if number:
                        fates[_fate(table.folder, shown, table.sitting)] += 1
                    if number < kills:
                        shown = await _play_until_killed(table, browser_processes(profile), chance)
                with suppress(Error):
                    await context.close()
    return fates


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        outcomes = asyncio.run(kill_repeatedly(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 100))
    print(f"{outcomes.total()} kills lost nothing that was confirmed. The game came back:")
    for outcome, count in outcomes.most_common():
        print(f"  {count:4} {outcome}")
