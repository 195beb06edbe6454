"""What a frame of an ordinary pack costs each edition, beside what its reader of codes spends on it."""

from collections import defaultdict
from statistics import median
from time import perf_counter

from games.cards import PACK
from moderator.indices.corners import Corner
from moderator.indices.naming import indices
from moderator.laptop.scanning.nets import run_nets
from moderator.laptop.scanning.reader import Codes
from moderator.tablet.scanning.nets import BrowserNets
from moderator.tablet.scanning.reader import BrowserReader
from tests.benchmarks.figures import Figure
from tests.benchmarks.scanning import readers_page
from tests.moderator.laptop.scanning.scenes import saved
from tests.ordinary import FRAME, PLAIN, held

CODES, SEARCH, FOLLOW = "zxing, with its retouching", "searching the frame", "following the last corners"


def run():
    frames = [saved(held(PLAIN.face(card.name), turn=47 * at), quality=90) for at, card in enumerate(PACK)]
    with readers_page() as page:

        async def in_python(work):
            began = perf_counter()
            return await work, 1000 * (perf_counter() - began)

        async def in_page(work):
            return await work, sum(call["ms"] for call in await page.value("calls.splice(0)"))

        editions = {
            "with a laptop": lambda _: costs(Codes(), run_nets, in_python, frames),
            "on a tablet alone": lambda to: costs(BrowserReader(to), BrowserNets(to), in_page, frames),
        }
        for edition, work in editions.items():
            ms = page.run(work, seconds=300)
            yield Figure(f"{edition}: {CODES}", f"{ms[CODES]:.1f} ms")
            for job in (SEARCH, FOLLOW):
                yield Figure(f"{edition}: {job}", f"{ms[job]:.1f} ms, or {ms[job] / ms[CODES]:.1f}× zxing's")


async def costs(codes, nets, timed, frames):
    read, ms = codes.live(), defaultdict(list)
    for frame in frames:
        _, for_codes = await timed(read(frame))
        (rows,), for_search = await timed(nets(frame, [max(FRAME)], 8))
        near = [corner.line for corner in indices(map(Corner.of, rows))]
        _, for_following = await timed(nets(frame, [max(FRAME)], 8, near))
        for job, cost in ((CODES, for_codes), (SEARCH, for_search), (FOLLOW, for_following)):
            ms[job].append(cost)
    return {job: median(each) for job, each in ms.items()}
