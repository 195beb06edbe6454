"""Finds Piper's model in the Hugging Face cache, or fetches it. Prints JSON, a line for each step.

It runs as a process of its own: a download cannot be interrupted in a thread, and this one can be killed.
"""

import json
from typing import Any

from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.utils.tqdm import tqdm
from piper.phonemize_espeak import EspeakPhonemizer

REPOSITORY = "rhasspy/piper-voices"
MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"


class Progress(tqdm):
    def __init__(self, **options: Any) -> None:
        # Left to itself it would show nothing, as this is not a terminal.
        super().__init__(**{**options, "disable": False, "name": None})  # type: ignore[no-untyped-call]

    def display(self, *_: Any, **__: Any) -> None:
        if self.total:
            print(json.dumps({"progress": self.n / self.total}), flush=True)


def fetch(file: str, progress: type[Progress] | None = None) -> str:
    cached = try_to_load_from_cache(REPOSITORY, file)
    if isinstance(cached, str):
        return cached
    return hf_hub_download(REPOSITORY, file, token=False, tqdm_class=progress)


if __name__ == "__main__":
    # If this cannot read its data, as in a very deep folder, it ends the process. Better this one.
    EspeakPhonemizer()
    print(json.dumps({"config": fetch(f"{MODEL}.json"), "model": fetch(MODEL, Progress)}))
