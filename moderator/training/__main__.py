"""`uv run --group training python -m moderator.training` writes the two nets in assets/nets/."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import cv2
import torch
import typer
from torch import distributed, multiprocessing

from moderator.common.paths import ASSETS
from moderator.training import graphs
from moderator.training.fitting import fit
from moderator.training.lessons import finder_lessons, namer_lessons
from moderator.training.nets import Finder, Namer

_PROCESSES = 2
_FINDER_STEPS, _NAMER_STEPS = 6_000, 20_000


def train(
    out: Annotated[Path, typer.Option(help="The folder to write the nets in.")] = ASSETS / "nets",
    seed: int = 1,
    share: Annotated[float, typer.Option(min=0.001, help="How much of the full training to do.")] = 1,
) -> None:
    """Draw cards, and train the nets that read them."""
    with TemporaryDirectory() as work:
        multiprocessing.spawn(_process, (Path(work, "meeting"), out, seed, share), _PROCESSES)


def _process(rank: int, meeting: Path, out: Path, seed: int, share: float) -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(seed)
    random.seed(seed * _PROCESSES + rank)
    cv2.setRNGSeed(seed * _PROCESSES + rank)
    distributed.init_process_group("gloo", meeting.as_uri(), world_size=_PROCESSES, rank=rank)
    finder, namer = Finder(), Namer()
    fit(finder, finder_lessons, round(_FINDER_STEPS * share), fresh=16, again=16)
    fit(namer, namer_lessons, round(_NAMER_STEPS * share), fresh=48, again=32)
    if rank == 0:
        graphs.write(finder, namer, out)
    distributed.destroy_process_group()


if __name__ == "__main__":
    typer.run(train)
