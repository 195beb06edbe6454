"""Which of a device's voices should announce."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

# Apple lists its joke voices and its oldest ones among the rest, and Albert comes first.
_ODD = (
    "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Eddy,Flo,Fred,Good News,Grandma,Grandpa,"
    "Hysterical,Jester,Junior,Kathy,Organ,Pipe Organ,Ralph,Reed,Rocko,Sandy,Shelley,Superstar,Trinoids,"
    "Whisper,Wobble,Zarvox"
)
# It translates those names, but not the ids. An old Mac's real voices have such ids too, in small letters.
_ODD_ID = re.compile(r"com\.apple\.(eloquence|speech\.synthesis\.voice\.[A-Z])")
_FINE = ("premium", "enhanced", "natural")


@dataclass(frozen=True)
class OfferedVoice:
    id: str
    name: str
    tag: str
    local: bool
    default: bool = False

    @property
    def odd(self) -> bool:
        """After a plus sign comes one of eSpeak's variants, such as a whisper."""
        named = self.name.partition(" (")[0] in _ODD.split(",")
        return named or "+" in self.name or bool(_ODD_ID.search(self.id))


def ranked(voices: Sequence[OfferedVoice], language: str, preferred: Sequence[str]) -> list[OfferedVoice]:
    """The best first, of one language's voices. `preferred` are the tags of the accents to choose from.

    A voice that needs the network sends the guests' names there, so it counts only if there is no other.
    """
    accents = [tag.lower() for tag in preferred]

    def rank(voice: OfferedVoice) -> tuple[int, ...]:
        tag = voice.tag.lower()
        return (
            voice.odd,
            not tag.startswith(language.lower()),
            tag not in accents,
            not any(word in voice.id.lower() for word in _FINE),
            accents.index(tag) if tag in accents else 0,
            not voice.default,
        )

    return sorted([voice for voice in voices if voice.local] or voices, key=rank)
