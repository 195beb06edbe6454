"""Piper: the natural voice, which has to be downloaded once."""

import asyncio
import json
import os
import pickle
import sys
import weakref
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

from moderator.laptop.speech.espeak_data import readable
from moderator.voice.clip import Clip

# Hugging Face and ONNX Runtime would report to their makers, and Xet reports its progress in leaps.
_SETTINGS = {"HF_HUB_DISABLE_TELEMETRY": "1", "ORT_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_XET": "1"}


def is_installed() -> bool:
    return find_spec("piper") is not None


def _espeak_data() -> Path:
    """Found without importing Piper, which is slow and may fail."""
    spec = find_spec("piper")
    try:
        return readable(Path((spec and spec.origin) or "").parent / "espeak-ng-data")
    except OSError as error:
        raise ImportError("Piper's data could not be copied.") from error


def _command(script: str, *arguments: str | Path) -> list[str | Path]:
    # -P, or this file would be imported in place of the piper package.
    return [sys.executable, "-P", Path(__file__).with_name(script), *arguments]


async def download(on_progress: Callable[[float], None], voice: str) -> tuple[Path, Path]:
    """The model and its configuration. Cancelling this ends the download.

    Raises ImportError if Piper itself cannot run, and OSError if the model cannot be had.
    """
    data = await asyncio.to_thread(_espeak_data)
    process = await asyncio.create_subprocess_exec(
        *_command("download.py", voice, data),
        env=os.environ | _SETTINGS,
        stdin=DEVNULL,
        stdout=PIPE,
        stderr=DEVNULL,
    )
    assert process.stdout
    step = {}
    try:
        async for line in process.stdout:
            step = json.loads(line)
            if "progress" in step:
                on_progress(step["progress"])
    except BaseException:
        if process.returncode is None:
            process.kill()
        raise
    finally:
        await process.wait()
    if not step:
        raise ImportError("Piper could not start.")
    if "model" not in step:
        raise OSError("Piper's model could not be fetched.")
    return Path(step["model"]), Path(step["config"])


class Piper:
    """A model in a process of its own, which ends with this object. Making one blocks, and so does `speak`.

    Raises ImportError if Piper itself cannot run, and OSError if the model cannot.
    """

    def __init__(self, model: Path, config: Path) -> None:
        command = _command("speaking.py", model, config, _espeak_data())
        # Piper logs what it is asked to say.
        self._process = Popen(command, env=os.environ | _SETTINGS, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        weakref.finalize(self, _end, self._process)
        if not self._answer():
            raise ImportError("Piper could not start.")
        self.speak("Ready.")  # The first sentence is the slowest, and proves the model.

    def speak(self, text: str) -> Clip:
        assert self._process.stdin
        pickle.dump(text, self._process.stdin)
        self._process.stdin.flush()
        if not (sound := self._answer()):
            raise OSError("Piper could not speak.")
        return Clip.trimmed(*sound)

    def _answer(self) -> Any:
        assert self._process.stdout
        with suppress(EOFError):
            return pickle.load(self._process.stdout)


def _end(process: Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()
