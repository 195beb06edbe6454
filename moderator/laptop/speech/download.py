"""Finds Piper's model in the Hugging Face cache, or fetches it. Prints JSON, a line for each step.

It runs as a process of its own: a download cannot be interrupted in a thread, and this one can be killed.
"""

import json
import sys
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.utils.tqdm import tqdm
from piper.phonemize_espeak import EspeakPhonemizer

REPOSITORY = "rhasspy/piper-voices"
REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
"""Unpinned, a commit made between the two files' downloads would leave one of them missing offline."""


class Progress(tqdm):
    def __init__(self, **options: Any) -> None:
        # Left to itself it would show nothing, as this is not a terminal.
        super().__init__(**{**options, "disable": False, "name": None})  # type: ignore[no-untyped-call]

    def display(self, *_: Any, **__: Any) -> None:
        if self.total:
            print(json.dumps({"progress": self.n / self.total}), flush=True)


def fetch(file: str, progress: type[Progress] | None = None, revision: str = REVISION) -> str:
    return hf_hub_download(REPOSITORY, file, revision=revision, token=False, tqdm_class=progress)


def _files(voice: str) -> list[str]:
    """The configuration and the model, of one commit."""
    locale, name, quality = voice.split("-")
    model = f"{locale.partition('_')[0]}/{locale}/{name}/{quality}/{voice}.onnx"
    for revision in (REVISION, "main"):
        kept = [
            try_to_load_from_cache(REPOSITORY, file, revision=revision) for file in (f"{model}.json", model)
        ]
        if len(paths := [each for each in kept if isinstance(each, str)]) == len(kept):
            return paths
    try:
        config = fetch(f"{model}.json")
    except OSError:  # The repository's history may be rewritten, and a mirror may keep none.
        config = fetch(f"{model}.json", revision="main")
    commit = Path(config).parents[model.count("/")].name
    return [config, fetch(model, Progress, commit)]


if __name__ == "__main__":
    # If this cannot read its data, it ends the process. Better this one.
    EspeakPhonemizer(*sys.argv[2:])
    print(json.dumps({"started": True}), flush=True)
    print(json.dumps(dict(zip(("config", "model"), _files(sys.argv[1]), strict=True))))
