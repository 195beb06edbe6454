import asyncio

from moderator.common.changes import Changes
from moderator.voice import Clip
from moderator.voice.status import VoiceStatus


class Scribe:
    """A voice whose clips hold their own words, so that a test can read what was played."""

    def __init__(self):
        self.status = VoiceStatus("espeak", None, "")
        self.changes = Changes()
        self.asked, self.languages = [], []

    def use_language(self, tag):
        self.languages.append(tag)

    async def say(self, text):
        self.asked.append(text)
        await asyncio.sleep(0)
        return None if text == "Unsayable." else Clip(text.encode(), 0)
