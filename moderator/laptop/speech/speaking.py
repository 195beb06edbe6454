"""Speaks with one of Piper's models: takes pickled sentences, and gives their samples and rate, or None.

It runs as a process of its own: ONNX Runtime holds Python's lock for the seconds that a model takes to load,
so in a thread it would stall every page. It ends when its input does, and so never outlives the app.
"""

import json
import os
import pickle
import sys
from pathlib import Path

import onnxruntime
from piper import PiperConfig, PiperVoice


def _loaded(model: str, config: str, espeak_data: str) -> PiperVoice:
    options = onnxruntime.SessionOptions()
    # The arena would keep all that the longest sentence ever needed.
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    # Spinning threads would take the cores from the camera and the screens.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return PiperVoice(
        session=onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(json.loads(Path(config).read_bytes())),
        espeak_data_dir=Path(espeak_data),
    )


def _spoken(voice: PiperVoice, text: str) -> tuple[bytes, int] | None:
    try:
        return b"".join(each.audio_int16_bytes for each in voice.synthesize(text)), voice.config.sample_rate
    except Exception:
        return None


if __name__ == "__main__":
    with os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)  # Whatever a library prints stays out of the answers.
        pickle.dump("started", answers)
        answers.flush()
        natural = _loaded(*sys.argv[1:])
        while True:
            pickle.dump(_spoken(natural, pickle.load(sys.stdin.buffer)), answers)
            answers.flush()
