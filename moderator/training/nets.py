"""The finder and the namer, and how wrong each is about a batch of lessons."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from moderator.indices.corners import GLYPHS, SUITS
from moderator.training.lessons import COVERED, PATCH_HEIGHT, PATCH_WIDTH, UNSAID


def _layer(before: int, after: int, stride: int = 1, size: int = 3, dilation: int = 1) -> nn.Sequential:
    padding = dilation * ((size - 1) // 2)
    convolution = nn.Conv2d(before, after, size, stride, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class _Residual(nn.Module):
    def __init__(self, channels: int, dilation: int = 1) -> None:
        super().__init__()
        self.layer = _layer(channels, channels, dilation=dilation)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.layer(features)


class Finder(nn.Module):
    """Says for each cell of a picture whether an index is there, at any angle, and where its line lies."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            _layer(3, 16, stride=2, size=4),
            _layer(16, 32, stride=2),
            _layer(32, 48, stride=2),
            _Residual(48),
            _Residual(48, dilation=2),
            _Residual(48),
            _Residual(48, dilation=2),
            _Residual(48),
        )
        self.head = nn.Conv2d(48, 6, 1)
        nn.init.constant_(self.head.bias[:1], -5)

    def forward(self, levels: Tensor) -> Tensor:
        return self.head(self.body(torch.log(levels + 8) - 4.5))  # So a dim card has a bright one's edges.

    @staticmethod
    def losses(said: Tensor, answers: Tensor) -> Tensor:
        nearness, counts, score = answers[:, 0], answers[:, 1], said[:, 0]
        likely = score.sigmoid()
        missed = -functional.logsigmoid(score) * (1 - likely) ** 2
        imagined = -functional.logsigmoid(-score) * likely**2 * (1 - nearness) ** 4 * counts
        astray = functional.smooth_l1_loss(said[:, 1:], answers[:, 2:], reduction="none", beta=0.1).sum(1)
        return (torch.where(nearness == 1, missed, imagined) + astray * nearness**2 * 0.7).sum((1, 2))


class Namer(nn.Module):
    """Says of a patch whether it is a whole index, of what glyph and suit, and how to mend its line."""

    PARTS = (3, len(GLYPHS), len(SUITS), 4)

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            _layer(3, 32, stride=2, size=4),
            _layer(32, 48, stride=2),
            _Residual(48),
            _Residual(48),
            _layer(48, 80, stride=2),
            _Residual(80),
            _Residual(80),
            _layer(80, 96, stride=2),
            nn.Flatten(),
            nn.Linear(96 * 3 * 3, 160, bias=False),
            nn.BatchNorm1d(160),
            nn.ReLU(inplace=True),
        )
        self.head = nn.Linear(160, sum(self.PARTS))

    def forward(self, patches: Tensor) -> Tensor:
        """The light's colour and strength are taken out, going by the middle of the patch."""
        middle = patches[:, :, 6 : PATCH_HEIGHT - 6, 11 : PATCH_WIDTH - 11]
        means = middle.mean((2, 3), keepdim=True)
        light = means + 0.25 * means.mean(1, keepdim=True) + 2
        spread = (((middle - means) / light) ** 2).mean((1, 2, 3), keepdim=True).sqrt() + 0.01
        return self.head(self.body(((patches - means) / (light * spread)).clamp(-4, 4)))

    @classmethod
    def losses(cls, said: Tensor, answers: Tensor) -> Tensor:
        *choices, slips = said.split(cls.PARTS, 1)
        right = answers[:, :3].long()
        wrong = sum(
            functional.cross_entropy(each, right[:, at], reduction="none") for at, each in enumerate(choices)
        )
        astray = functional.smooth_l1_loss(slips, answers[:, 3:], reduction="none", beta=0.03).sum(1)
        return wrong + astray * ((right[:, 1] != UNSAID) | (right[:, 0] == COVERED))
