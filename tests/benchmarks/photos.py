"""Each edition's reader on a folder of photographs, whose labels.json is like {"pack/1.jpg": ["KC"]}."""

import asyncio
import json
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median
from time import monotonic

from moderator.laptop.scanning.reader import laptop_reader
from moderator.tablet.scanning.reader import tablet_reader
from tests.benchmarks.figures import Figure, duration
from tests.benchmarks.scanning import readers_page

LEAST = 0.95


def run(folder):
    labels = json.loads(Path(folder, "labels.json").read_bytes())
    editions = {"with a laptop": lambda _: laptop_reader(), "on a tablet alone": tablet_reader}
    with readers_page() as page:
        for edition, reader in editions.items():
            packs, seconds = page.run(lambda channel, of=reader: tallied(of(channel), folder, labels), 3600)
            yield from (figure(f"{edition}: {pack}", tally) for pack, tally in packs.items())
            yield Figure(f"{edition}: the time for a photograph", duration(median(seconds)))


async def tallied(reader, folder, labels):
    """By the folder that each is in."""
    packs, seconds = defaultdict(Counter), []
    for name, cards in labels.items():
        picture, began = await asyncio.to_thread(Path(folder, name).read_bytes), monotonic()
        read = {card.name for card in (await reader.photo(picture)).cards}
        seconds.append(monotonic() - began)
        counts = {"cards": len(cards), "named": len(read & {*cards}), "wrong": len(read - {*cards})}
        packs[Path(name).parent.as_posix()].update(counts, photos=1)
    return packs, seconds


def figure(what, tally):
    if not tally["cards"]:
        return Figure(
            what, f"{tally['wrong']} cards in {tally['photos']} photographs", "none", not tally["wrong"]
        )
    measured = f"{tally['named']} of {tally['cards']} named, and {tally['wrong']} wrong"
    holds = tally["named"] >= LEAST * tally["cards"] and not tally["wrong"]
    return Figure(what, measured, f"{LEAST:.0%}, and none wrong", holds)
