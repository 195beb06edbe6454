"""The voice: sentences into sound, and announcements to one speaker at a time."""

from moderator.voice.announcer import Announcer
from moderator.voice.clip import Clip
from moderator.voice.names import speakable
from moderator.voice.speakers import Place, Speaker
from moderator.voice.voice import Voice, VoiceStatus

__all__ = ["Announcer", "Clip", "Place", "Speaker", "Voice", "VoiceStatus", "speakable"]
