"""The voice: what both editions need to say a sentence on one speaker."""

from moderator.voice.announcer import Announcer
from moderator.voice.clip import Clip
from moderator.voice.names import speakable
from moderator.voice.speakers import Place, Speaker

__all__ = ["Announcer", "Clip", "Place", "Speaker", "speakable"]
