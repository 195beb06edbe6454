"""One seat's share of a game: its private view, and its choices."""

import hashlib
import json

from games.names import known_as
from games.protocol import Move, Offer
from moderator.sitting.sitting import Sitting
from moderator.views.phone import Choice, Seated


def seated(sitting: Sitting, name: str, holding: bool) -> Seated:
    play, player = sitting.play, _player(sitting, name)
    if player is None or play.game.hands is None:
        return Seated(player or name, playing=player is not None, held=holding and play.automatic_due)
    choices = tuple(
        Choice(
            key,
            offer.label,
            offer.detail,
            offer.group,
            offer.secret,
            play.game.objection(play.state, {**offer.by(player), "at": play.at}),
            offer.move["do"],
        )
        for key, offer in _offers(sitting, player).items()
    )
    held = holding and (bool(choices) or play.automatic_due)
    private = play.game.hands.private(play.state, player)
    return Seated(player, True, private, choices, held, _hand(sitting, player) if private else "")


def chosen(sitting: Sitting, name: str, key: str) -> Move | None:
    """The move with that key, if it is still on offer to that seat."""
    player = _player(sitting, name)
    offer = _offers(sitting, player).get(key) if player else None
    return offer.by(player) if player and offer else None


def _player(sitting: Sitting, name: str) -> str | None:
    return known_as(name, sitting.play.result.players)


def _hand(sitting: Sitting, player: str) -> str:
    draws = sum(move.get("player") == player for _, move in sitting.play.dealings)
    return _key(json.dumps([sitting.id, player, sitting.retractions, draws]))


def _key(meaning: str) -> str:
    return hashlib.sha256(meaning.encode()).hexdigest()[:16]


def _offers(sitting: Sitting, player: str) -> dict[str, Offer]:
    """A key stands for a move after all that the room has heard.

    The journal's length would not do. It counts secret steps, and one player's pass would spoil the next's.
    """
    play = sitting.play
    offers = play.game.hands.offers(play.state, player) if play.game.hands else ()
    if not offers:
        return {}
    moment = json.dumps([sitting.version.game_id, player, play.heard, sitting.retractions])
    return {_key(moment + json.dumps(offer.move)): offer for offer in offers}
