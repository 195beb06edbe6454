"""Keller Jordan's Muon, written from its description. PyTorch's own takes no convolutions."""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.9
_DECAY = 0.03


class Muon(torch.optim.Optimizer):
    """Steps as far along a layer's rare directions as along its common ones, and so needs fewer lessons."""

    def __init__(self, weights: Iterable[Tensor], lr: float) -> None:
        super().__init__(weights, {"lr": lr})

    def step(self) -> None:
        (group,) = self.param_groups
        with torch.no_grad():
            for weight in group["params"]:
                velocity = self.state[weight].setdefault("velocity", torch.zeros_like(weight))
                velocity.mul_(_MOMENTUM).add_(weight.grad)
                direction = _orthogonal((weight.grad + _MOMENTUM * velocity).flatten(1))
                weight.mul_(1 - group["lr"] * _DECAY).sub_(direction.view_as(weight), alpha=group["lr"])


def _orthogonal(matrix: Tensor) -> Tensor:
    """Nearly, by Newton and Schulz's iteration."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
