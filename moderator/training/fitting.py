"""Teaching one net. Each of two processes draws its own lessons, and they average what they learn."""

import random
import time
from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, distributed, nn
from torch.nn.parallel import DistributedDataParallel

from moderator.training.lessons import Lesson
from moderator.training.muon import Muon
from moderator.training.nets import Finder, Namer

_KEPT = 20_000
_REPORTS = 40


def batch_of(lessons: list[Lesson]) -> tuple[Tensor, Tensor]:
    pictures, answers = (torch.from_numpy(np.stack(part)) for part in zip(*lessons, strict=True))
    return pictures.permute(0, 3, 1, 2).float(), answers


def fit(net: Finder | Namer, draw: Callable[[], list[Lesson]], steps: int, fresh: int, again: int) -> None:
    """Each step takes `fresh` new lessons and `again` earlier ones, which are those that it found harder."""
    shared = DistributedDataParallel(net.to(memory_format=torch.channels_last), forward_sync_buffers=False)
    layers = [weight for weight in net.body.parameters() if weight.dim() > 1]
    others = [weight for weight in net.parameters() if all(weight is not layer for layer in layers)]
    optimisers = [Muon(layers, lr=0.012), torch.optim.AdamW(others, lr=0.004, weight_decay=0.01)]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(
            each, lambda step: min((step + 1) / 50, 1, (1 - step / steps) / 0.7)
        )
        for each in optimisers
    ]
    hard: list[Lesson] = []
    recent, began = [], time.monotonic()
    for step in range(1, steps + 1):
        lessons: list[Lesson] = []
        while len(lessons) < fresh:
            lessons += draw()
        pictures, answers = batch_of(lessons + random.sample(hard, min(again, len(hard) // 10)))
        losses = net.losses(shared(pictures), answers)
        net.zero_grad()
        losses.mean().backward()
        nn.utils.clip_grad_norm_(net.parameters(), 5)
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
        new = losses[:fresh].detach()
        hard += [lessons[at] for at in new.topk(fresh // 2).indices.tolist()]
        del hard[:-_KEPT]
        recent.append(new.mean().item())
        if step % max(1, steps // _REPORTS) == 0 and distributed.get_rank() == 0:
            minutes = (time.monotonic() - began) / 60
            print(
                f"{type(net).__name__} {step}/{steps}: loss {np.mean(recent):.3f}, {minutes:.1f} min",
                flush=True,
            )
            recent.clear()
