"""The settings as they stand, and their file. Only the table changes them."""

from contextlib import suppress

from moderator.edition import blocking
from moderator.saved import attendance, saving
from moderator.saved.settings import Settings
from moderator.sitting.sitting import Sitting
from storage.errors import StorageError
from storage.folder import DataFolder


class SavedSettings:
    def __init__(self, folder: DataFolder, troubles: list[str]) -> None:
        self._folder = folder
        self._troubles = troubles
        self.value = saving.load_settings(folder, troubles)

    def resume(self) -> Sitting | None:
        """At the start: opens the game that was on the table, and learns of its players."""
        if not self.value.current:
            return None
        try:
            sitting = saving.load_game(self._folder, self.value.current, self.value.people)
        except StorageError as error:
            self._troubles.append(str(error))
            return None
        # Format 1 listed a latecomer only once the game was put away, and so may a crash.
        first_time = self.value.previous != sitting.id and not sitting.imported
        self.value = attendance.register_missing_players(self.value, sitting, invite=first_time)
        return sitting.with_current_names(self.value.people)

    async def save(self, settings: Settings) -> None:
        await blocking.save(saving.save_settings, self._folder, settings)
        self.value = settings

    async def follow_step(self, settings: Settings) -> None:
        """Takes the settings that follow from a saved step. If this write fails, the next one saves them."""
        if settings is not self.value:
            with suppress(StorageError):
                await self.save(settings)
            self.value = settings
