"""Running the two nets with onnxruntime. assets/scripts/tablet/indices/worker.js does it in a browser."""

import os
from collections.abc import Sequence
from functools import cache
from typing import Any

from PIL.Image import Image

from games.refusal import Refusal
from games.text import tr
from moderator.common.paths import NETS
from moderator.edition import blocking
from moderator.indices.corners import Line, Rows
from moderator.laptop.scanning.pictures import colour_picture
from moderator.laptop.scanning.retouch import resized

NO_RUNTIME = tr("This laptop can read printed codes, but not an ordinary pack.")


async def run_nets(picture: bytes, sides: Sequence[int], most: int, near: Sequence[Line] = ()) -> list[Rows]:
    return await blocking.run(_corners, picture, sides, most, near)


def _corners(picture: bytes, sides: Sequence[int], most: int, near: Sequence[Line]) -> list[Rows]:
    whole = colour_picture(picture, max(sides))
    try:
        return [_look(resized(whole, side), most, near) for side in sides]
    except ImportError as error:  # pyproject.toml says which laptops have no wheel of onnxruntime.
        raise Refusal(NO_RUNTIME) from error


def _look(picture: Image, most: int, near: Sequence[Line]) -> Rows:
    import numpy as np

    pixels, lines = np.asarray(picture.convert("RGBA")), np.array(near, np.float32)
    if not near:
        (lines,) = _net("finder").run(None, {"pixels": pixels, "most": np.array(most, np.int64)})
    rows: Rows = _net("namer").run(None, {"pixels": pixels, "lines": lines})[0].tolist()
    return rows


@cache
def _net(name: str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # The other cores are for the taps and the voice.
    options.enable_cpu_mem_arena = False  # It would keep a large photo's memory all evening.
    return onnxruntime.InferenceSession((NETS / f"{name}.onnx").read_bytes(), options)
