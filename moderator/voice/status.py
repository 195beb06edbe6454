"""What the host is told of the voice. It names an engine as speaking only once that engine has spoken."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.text import fill, joined, tr

Engine = Literal["espeak", "piper", "device", "none"]
Natural = Literal[
    "loading", "downloading", "ready", "absent", "not-fetched", "bad-library", "bad-model", "unnamed"
]
"""How far Piper has come."""


class Offer(NamedTuple):
    """A choice about the voice that is the host's to make, as a button."""

    label: str
    take: Callable[[], None]


@dataclass(frozen=True)
class VoiceStatus:
    engine: Engine
    progress: float | None
    """From 0 to 1 while Piper is downloading."""
    sentence: str
    warning: str = ""
    """A few words for the status strip, unless all is well."""
    offer: Offer | None = None

    @property
    def well(self) -> bool:
        return self.engine in ("piper", "device") and not self.warning


STARTING = VoiceStatus("espeak", None, tr("The voice is starting."), tr("The voice is starting"))
UNREADABLE = VoiceStatus(
    "none",
    None,
    tr(
        "The laptop has no voice that can read this language, so read the captions aloud. "
        "A tablet that hosts alone can use its own voice."
    ),
    tr("No voice: read aloud. Tap here for why"),
)
_RESTART = tr("If it goes on, stop the app and start it again: no game is lost.")
_NATURAL: dict[Natural, str] = {
    "loading": tr("The natural voice is loading."),
    "downloading": tr("The natural voice is downloading ({progress:.0%})."),
    "absent": tr("The natural voice, Piper, is not installed. It is not made for every laptop."),
    "not-fetched": tr(
        "The natural voice could not be downloaded. Start the app once with internet to get it."
    ),
    "unnamed": tr("There is no natural voice for this language."),
    "bad-library": tr("The natural voice would not load."),
    "bad-model": tr(
        "The natural voice would not load, as its files are damaged. "
        "Delete the folder {folder}, and start the app with internet."
    ),
}
_MODELS = tr("models--rhasspy--piper-voices from the Hugging Face cache (usually .cache/huggingface/hub)")


def describe(natural: Natural, progress: float | None, spoken_by: Sequence[Engine]) -> VoiceStatus:
    """`spoken_by` has the engine that made each of the latest sentences, the newest last."""
    if natural == "ready":
        return _with_piper(spoken_by)
    if not spoken_by:
        return STARTING
    about_piper = fill(_NATURAL[natural], progress=progress, folder=_MODELS)
    if "espeak" not in spoken_by:
        sentence = tr(
            "No voice can speak, so read the captions aloud. {about_natural_voice} {how_to_repair}",
            about_natural_voice=about_piper,
            how_to_repair=_repair(),
        )
        return VoiceStatus("none", progress, sentence, tr("No voice: read aloud. Tap here for why"))
    if "none" in spoken_by:
        return _unspoken(spoken_by[-1], progress)
    sentence = tr("A plain voice is speaking. {about_natural_voice}", about_natural_voice=about_piper)
    if natural == "bad-library":
        sentence = joined(sentence, _repair())
    warning = (
        tr("Plain voice: tap here for why")
        if progress is None
        else tr("Natural voice: {progress:.0%} downloaded", progress=progress)
    )
    return VoiceStatus("espeak", progress, sentence, warning)


def _with_piper(spoken_by: Sequence[Engine]) -> VoiceStatus:
    if "none" in spoken_by:
        return _unspoken(spoken_by[-1], None)
    if "espeak" in spoken_by:
        sentence = tr(
            "The natural voice failed on a sentence, and a plain voice stood in. {how_to_restart}",
            how_to_restart=_RESTART,
        )
        return VoiceStatus(spoken_by[-1], None, sentence, tr("The natural voice failed: tap here"))
    return VoiceStatus("piper", None, tr("The natural voice is ready."))


def _unspoken(engine: Engine, progress: float | None) -> VoiceStatus:
    sentence = tr(
        "No voice could say a recent sentence, so read the captions aloud. {how_to_restart}",
        how_to_restart=_RESTART,
    )
    return VoiceStatus(engine, progress, sentence, tr("The voice failed: read aloud. Tap here"))


def _repair() -> str:
    if sys.platform == "win32":
        return tr(
            "Install the latest Microsoft Visual C++ Redistributable, which both voices need, "
            "from microsoft.com. Then start the app again."
        )
    return tr("To repair the installation, run `uv sync --reinstall` in the app's folder.")
