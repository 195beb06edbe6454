"""Rounding the nets to eight bits, which makes them a third of the size, and quicker in a browser."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnx
from onnxruntime import InferenceSession
from onnxruntime.quantization import CalibrationDataReader, QuantType, quantize_static

from moderator.training.drawing.chance import scale
from moderator.training.drawing.scenes import any_scene

_SCENES = 200
Inputs = dict[str, Any]


class _Examples(CalibrationDataReader):
    def __init__(self, examples: Iterable[Inputs]) -> None:
        self._rest = iter(examples)

    def get_next(self) -> Inputs | None:
        return next(self._rest, None)


def quantise(exact: Path, out: Path) -> None:
    """From one folder of graphs to another. Drawn scenes show how large each layer's numbers grow."""
    scenes = (any_scene(200, scale(10, 60), 50, on_index=True).picture for _ in range(_SCENES))
    to_find = [{"pixels": cv2.cvtColor(each, cv2.COLOR_RGB2RGBA), "most": np.array(4)} for each in scenes]
    finder = InferenceSession(exact / "finder.onnx")
    to_name = [{"pixels": each["pixels"], "lines": finder.run(None, each)[0]} for each in to_find]
    out.mkdir(parents=True, exist_ok=True)
    for name, examples in (("finder.onnx", to_find), ("namer.onnx", to_name)):
        quantize_static(
            exact / name,
            out / name,
            _Examples(examples),
            nodes_to_quantize=[
                node.name for node in onnx.load(exact / name).graph.node if "/body" in node.name
            ],
            activation_type=QuantType.QUInt8,
            per_channel=True,
            reduce_range=True,  # Or the sums overflow on an older Intel processor.
        )
