"""What the host is told of the device's voice, and what would help on this kind of device."""

from collections.abc import Callable
from typing import Literal

from games.text import joined, tr
from moderator.tablet.speech.choice import OfferedVoice
from moderator.voice.status import Offer, VoiceStatus

System = Literal["apple", "android", "other"]

LOOKING = VoiceStatus("none", None, tr("Looking for this device's voices."), tr("The voice is starting"))
UNSPOKEN = VoiceStatus(
    "device",
    None,
    tr(
        "This device's voice did not say the last sentence, so read the captions aloud. Tap “Try the sound” "
        "under “Ready for tonight?”. If it stays silent, close the app and open it again: no game is lost."
    ),
    tr("The voice failed: read aloud. Tap here"),
)


def _another_voice(system: System) -> str:
    if system == "apple":
        return tr("Safari offers only Apple's built-in voices, so downloading one will not help.")
    return tr("You can add a voice in the device's settings, under Text-to-speech or Speech.")


def no_voice(system: System) -> VoiceStatus:
    sentence = tr("This browser has no voice for the party's language, so read the captions aloud.")
    warning = tr("No voice: read aloud. Tap here for why")
    return VoiceStatus("none", None, joined(sentence, _another_voice(system)), warning)


def not_agreed(voice: OfferedVoice, system: System, agree: Callable[[], None]) -> VoiceStatus:
    sentence = tr(
        "This browser's only voice, {name}, would send the guests' names and every announcement over the "
        "internet. It is off, so read the captions aloud.",
        name=voice.name,
    )
    offer = Offer(tr("Send the names, and use this voice"), agree)
    warning = tr("The voice is off: read aloud, or tap here")
    return VoiceStatus("none", None, joined(sentence, _another_voice(system)), warning, offer)


def agreed(voice: OfferedVoice, failed: bool, withdraw: Callable[[], None]) -> VoiceStatus:
    sentence = tr(
        "This browser's voice, {name}, sends the guests' names and every announcement over the internet, "
        "and is silent without it.",
        name=voice.name,
    )
    warning = UNSPOKEN.warning if failed else tr("The voice needs the internet: tap here")
    return VoiceStatus("device", None, sentence, warning, Offer(tr("Stop using this voice"), withdraw))


def local(voice: OfferedVoice, system: System, spoken: bool) -> VoiceStatus:
    sentence = (
        tr("This device's voice, {name}, has spoken. If you heard nothing, turn it up.", name=voice.name)
        if spoken
        else tr("This device has a voice, {name}. It has not spoken yet.", name=voice.name)
    )
    if system == "android":
        doubt = tr(
            "Android does not say whether a voice needs the internet, so try the sound in airplane mode. "
            "If it is silent, install the language in the device's settings, under Text-to-speech."
        )
        sentence = joined(sentence, doubt)
    return VoiceStatus("device", None, sentence)
