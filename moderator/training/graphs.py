"""The nets as ONNX graphs, with all the work on pixels inside, so that no edition has to do any."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from moderator.training.lessons import PATCH_HEIGHT, PATCH_LINE, PATCH_WIDTH, STRIDE
from moderator.training.nets import Finder, Namer

_SHRUNK = 2 / 3
_FAINTEST = 0.12


def _levels(pixels: Tensor) -> Tensor:
    """From rows of red, green, blue and a fourth byte, as a browser's canvas gives them."""
    return pixels.permute(2, 0, 1)[None, :3].float()


class Finding(nn.Module):
    """From pixels to the lines of the `most` likeliest indices. There is always one, however unlikely."""

    def __init__(self, finder: Finder) -> None:
        super().__init__()
        self.finder = finder

    def forward(self, pixels: Tensor, most: Tensor) -> Tensor:
        levels = functional.pad(_levels(pixels), (0, 2, 0, 2))  # Or a picture one pixel thin would vanish.
        said = self.finder(functional.interpolate(levels, scale_factor=_SHRUNK, mode="bilinear"))
        scores = said[:, :1].sigmoid()
        peaks = (scores * (scores == functional.max_pool2d(scores, 3, 1, 1))).flatten()
        best, cells = peaks.sort(descending=True)
        cells = cells[:most][best[:most] >= best[0].clamp(max=_FAINTEST)]
        found = said[0].flatten(1).T[cells]
        places = torch.stack([cells % said.shape[3], cells // said.shape[3]], 1)
        middles = (places + 0.5 + found[:, 1:3]) * STRIDE / _SHRUNK - 0.5
        halves = functional.normalize(found[:, 3:5]) * found[:, 5:].exp() * PATCH_LINE / _SHRUNK / 2
        return torch.cat([middles - halves, middles + halves], 1)


class Naming(nn.Module):
    """From pixels and lines to the rows of `Corner.of`. It mends each line, then looks both ways round."""

    def __init__(self, namer: Namer) -> None:
        super().__init__()
        self.namer = namer
        self.across = ((torch.arange(2 * PATCH_WIDTH) + 0.5 - PATCH_WIDTH) / PATCH_LINE / 2).view(1, 1, -1, 1)
        self.down = ((torch.arange(2 * PATCH_HEIGHT) + 0.5 - PATCH_HEIGHT) / PATCH_LINE / 2).view(1, -1, 1, 1)

    def forward(self, pixels: Tensor, lines: Tensor) -> Tensor:
        levels = _levels(pixels)
        lines = _mended(lines, self.namer(self._patches(levels, lines))[:, -4:])
        patches = self._patches(levels, lines)
        looks = self.namer(torch.cat([patches, patches.flip(3)])).view(2, -1, sum(Namer.PARTS))
        choices = looks.mean(0).split(Namer.PARTS, 1)[:3]
        return torch.cat([_mended(lines, looks[0, :, -4:]), *(each.softmax(1) for each in choices)], 1)

    def _patches(self, levels: Tensor, lines: Tensor) -> Tensor:
        """Cut at twice the size and averaged, or a near card's thin strokes would fall between points."""
        ends = lines.view(-1, 1, 1, 4)
        middle, down = (ends[..., :2] + ends[..., 2:]) / 2, ends[..., 2:] - ends[..., :2]
        points = 2 * (middle + down * self.down - _turned(down) * self.across) + 1
        shares = torch.cat([points[..., :1] / levels.shape[3], points[..., 1:] / levels.shape[2]], -1)
        grid = (shares - 1).reshape(1, -1, 2 * PATCH_WIDTH, 2)
        strip = functional.avg_pool2d(functional.grid_sample(levels, grid, align_corners=False), 2)
        return strip.view(3, -1, PATCH_HEIGHT, PATCH_WIDTH).transpose(0, 1)


def _turned(vectors: Tensor) -> Tensor:
    """Multiplied by i."""
    return torch.cat([-vectors[..., 1:], vectors[..., :1]], -1)


def _mended(lines: Tensor, slips: Tensor) -> Tensor:
    down, slips = (lines[:, 2:] - lines[:, :2])[:, None], slips.reshape(-1, 2, 2)
    return lines + (down * slips[..., :1] + _turned(down) * slips[..., 1:]).reshape(-1, 4)


def write(finder: Finder, namer: Namer, folder: Path) -> None:
    pixels = torch.zeros((480, 720, 4), dtype=torch.uint8)
    free = {"pixels": {0: "height", 1: "width"}, "lines": {0: "count"}, "corners": {0: "count"}}
    graphs: dict[str, tuple[nn.Module, Tensor, tuple[str, ...]]] = {
        "finder": (Finding(finder), torch.tensor(8), ("pixels", "most", "lines")),
        "namer": (Naming(namer), torch.tensor([[9.0, 9, 9, 29]] * 3), ("pixels", "lines", "corners")),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, (graph, example, names) in graphs.items():
        torch.onnx.export(
            graph.to(memory_format=torch.contiguous_format).eval(),
            (pixels, example),
            folder / f"{name}.onnx",
            input_names=names[:2],
            output_names=names[2:],
            dynamic_axes={each: free[each] for each in names if each in free},
            opset_version=17,
            dynamo=False,  # The newer exporter writes the paths of this computer into the file.
        )
