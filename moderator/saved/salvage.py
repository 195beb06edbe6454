"""Keeping what can be kept of saved settings, so that one bad part costs no other."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from games.options import settle
from games.refusal import Refusal, quoted
from games.registry import GAMES, game_called
from games.text import tr
from moderator.guests.roster import Roster
from moderator.saved.settings import Settings


def readable(saved: Mapping[str, Any], troubles: list[str]) -> Settings:
    """The settings, less each guest, field or option that this version cannot read."""
    try:
        settings = Settings.model_validate(saved)
    except ValidationError as error:
        settings = Settings.model_validate(_without(saved, [each["loc"] for each in error.errors()]))
        troubles.append(tr("Part of the saved guest list or settings could not be read, and is left out."))
    if settings.game not in GAMES:
        troubles.append(
            tr("This version has no game {game}, so another is chosen.", game=quoted(settings.game))
        )
        settings = settings.model_copy(update={"game": Settings().game})
    # The options of an unknown game are never read here, and another version may want them.
    options = {
        game: {key: value for key, value in chosen.items() if _usable(game, key, value, troubles)}
        if game in GAMES
        else chosen
        for game, chosen in settings.options.items()
    }
    people = settings.people.mended
    usable = {"options": options, "guests": people.listed, "removed": people.removed}
    mended = settings.model_copy(update=usable).with_computers_named()
    return settings if dict(mended) == dict(settings) else mended


def guests_in(cut_short: Path) -> Roster:
    """The guests in a file that was cut short, but for a last one who may have lost their id."""
    try:
        saved = from_json(cut_short.read_bytes(), allow_partial=True)["head"]["1"]["content"]
        guests = saved["guests"]
        whole = guests if len(saved) > 1 else guests[:-1]
        return readable({"guests": whole}, []).guests
    except (OSError, ValueError, LookupError, TypeError):
        return ()


def _without(saved: Mapping[str, Any], places: list[tuple[int | str, ...]]) -> dict[str, Any]:
    """The settings without those `places`: each is a field, or one item of a list or a mapping."""
    bad = {place[:2] for place in places}

    def rest(field: str, value: Any) -> Any:
        if isinstance(value, list):
            return [item for index, item in enumerate(value) if (field, index) not in bad]
        if isinstance(value, dict):
            return {key: item for key, item in value.items() if (field, key) not in bad}
        return value

    return {field: rest(field, value) for field, value in saved.items() if (field,) not in bad}


def _usable(game_id: str, key: str, value: object, troubles: list[str]) -> bool:
    game = game_called(game_id)
    try:
        settle(game.options, {key: value})
    except Refusal:
        troubles.append(
            tr("One saved option of {title} is unknown to this version, and is ignored.", title=game.title)
        )
        return False
    return True
