"""The whole training, as each of its processes goes through it."""

import random
from pathlib import Path

import cv2
import torch
from torch import distributed

from moderator.training import graphs
from moderator.training.fitting import fit
from moderator.training.lessons import finder_lessons, namer_lessons
from moderator.training.nets import Finder, Namer

PROCESSES = 2
_FINDER_STEPS, _NAMER_STEPS = 6_000, 12_000


def follow(rank: int, work: Path, out: Path, seed: int, share: float) -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(seed)
    random.seed(seed * PROCESSES + rank)
    cv2.setRNGSeed(seed * PROCESSES + rank)
    distributed.init_process_group("gloo", (work / "meeting").as_uri(), world_size=PROCESSES, rank=rank)
    finder, namer = Finder(), Namer()
    fit(finder, finder_lessons, round(_FINDER_STEPS * share), fresh=16, again=16)
    fit(namer, namer_lessons, round(_NAMER_STEPS * share), fresh=48, again=32)
    if rank == 0:
        # Not quantised: in eight bits they were a fifth quicker in a browser, but misread real cards.
        graphs.write(finder, namer, out)
    distributed.destroy_process_group()
