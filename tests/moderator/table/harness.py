"""A table on real files, with a wall clock that the test moves and a voice that keeps what it is given."""

from moderator.stage.publisher import Publisher
from moderator.table.table import Table
from moderator.views.public_state import PublicState
from storage.folder import DataFolder


class TableHarness:
    def __init__(self, data, now=1_000_000.0):
        self.data, self.now = data, now
        self.muted, self.heard = False, []
        self.public_state = PublicState()
        self.table = Table(DataFolder(data), Publisher(self.public_state, self), lambda: self.now)

    def restarted(self):
        return TableHarness(self.data, self.now)

    @property
    def version(self):
        return self.table.sitting.version

    @property
    def elapsed(self):
        return self.public_state.clock.elapsed(self.now)

    async def play(self, *moves):
        for move in moves:
            await self.table.move(self.version, move)

    def announce(self, announcement):
        self.heard.append(announcement.text)

    async def recite(self, line, following):
        if not self.muted:
            self.heard.append(line.text)
        return not self.muted

    def prepare(self, lines):
        self.prepared = [line.text for line in lines]

    def hush(self):
        pass
