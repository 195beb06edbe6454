"""Who is who in one game.

Its journal calls each player by a key that never changes: their name when they sat down. The rules run on
today's names, so no screen has a name to look up, and a rename is one replay.
"""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from games.names import folded
from games.options import Options
from games.play import Play
from games.protocol import Game, Move, Vocabulary
from games.registry import game_called
from moderator.guests import roster
from moderator.guests.people import People
from moderator.sitting.entries import Head, Moved


@dataclass(frozen=True)
class Cast:
    ids: Mapping[str, str] = field(default_factory=dict)
    """Each key's guest. A latecomer stays here even if their arrival is undone."""
    people: People = field(default_factory=People, compare=False, repr=False)
    vocabulary: Vocabulary = field(default_factory=Vocabulary, compare=False, repr=False)

    @classmethod
    def of(cls, head: Head, people: People) -> Self:
        # Before the names are made to differ, or a journal that has one twice would pass.
        game = game_called(head.game)
        game.set_up(head.players, head.options)
        unknown = [key for key in head.players if key not in head.guests]
        ids = {**head.guests, **people.match(unknown, head.guests.values())}
        return cls(_seated(ids, people), people, game.vocabulary)

    @cached_property
    def names(self) -> dict[str, str]:
        """Today's name for each guest's id."""
        return self.people.labels({guest_id: key for key, guest_id in self.ids.items()})

    @cached_property
    def rename_suffix(self) -> str:
        """Changes with any rename, and is empty while every name is its key."""
        changed = [f"{key}\0{name}" for key, name in self.by_key.items() if key != name]
        return " " + hashlib.sha256("\0".join(changed).encode()).hexdigest()[:16] if changed else ""

    @cached_property
    def by_key(self) -> dict[str, str]:
        return {key: self.names[guest_id] for key, guest_id in self.ids.items()}

    def begin(self, game: Game[Any], players: Sequence[str], options: Options) -> Play:
        """A computer player is known by its key, whatever it is called today."""
        play = Play.begin(game, tuple(players), options)
        computers = frozenset(name for key, name in self.by_key.items() if key in game.computers)
        if computers == frozenset(game.computers).intersection(players):
            return play
        return replace(play, opening=game.with_computers(play.opening, computers))

    def id_of(self, name: str) -> str | None:
        """The guest who is shown under that name."""
        return next((each for each, shown in self.names.items() if folded(shown) == folded(name)), None)

    def with_latecomer(self, entry: Moved) -> Self:
        key = self.vocabulary.latecomer(entry.move)
        if key is None or folded(key) in map(folded, self.ids):
            return self
        guest_id = entry.guest or self.people.match([key], self.ids.values())[key]
        return replace(self, ids=_seated({**self.ids, key: guest_id}, self.people))

    def shown(self, move: Move) -> Move:
        return self.relabelled(move, self.by_key)

    def entry(self, time: float, move: Move) -> Moved:
        """The move as the journal keeps it. A latecomer must be on the list by now."""
        keys, name = {name: key for key, name in self.by_key.items()}, self.vocabulary.latecomer(move)
        guest = roster.called(self.people.listed, name) if name and not self.id_of(name) else None
        if guest:
            keys[guest.name] = roster.numbered(guest.name, set(map(folded, self.ids)))
        return Moved(time=time, move=dict(self.relabelled(move, keys)), guest=guest.id if guest else None)

    def relabelled(self, move: Move, labels: Mapping[str, str]) -> Move:
        changed = {folded(old): new for old, new in labels.items() if old != new}
        if not changed:
            return move

        def label(value: object) -> object:
            if isinstance(value, list):
                return [label(each) for each in value]
            return changed.get(folded(value), value) if isinstance(value, str) else value

        fields = self.vocabulary.player_fields
        return {key: label(value) if key in fields else value for key, value in move.items()}


def _seated(ids: Mapping[str, str], people: People) -> dict[str, str]:
    """By this device's ids. If restores have taken two players for one guest, the second is a stranger."""
    seated: dict[str, str] = {}
    for key, saved in ids.items():
        guest_id = people.id_here(saved)
        seated[key] = roster.id_from(f"second\0{key}") if guest_id in seated.values() else guest_id
    return seated
