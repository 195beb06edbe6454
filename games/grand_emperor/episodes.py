"""What was remarkable in a game that is over. Each episode rests on cards that were entered."""

from collections.abc import Iterator
from typing import NamedTuple

from games.announcement import Line, Slot, line
from games.grand_emperor import count
from games.grand_emperor.duel import contradiction
from games.grand_emperor.state import State, is_barbarian
from games.text import by_number, tr

_LOW, _HIGH = 7, 13


class Episode(NamedTuple):
    kind: str
    """Picks its heading. A story has at most one of each."""
    weight: float
    said: Line
    players: tuple[str, ...]
    """Whose cards it shows."""


def of_duels(state: State) -> Iterator[Episode]:
    """A duel that the cards contradict is left out."""
    for duel in state.duels:
        known = [name for name in duel.players if name in state.cards]
        if any(contradiction(state, name) for name in known):
            continue
        if duel.winner in known:
            yield from _won(state, str(duel.winner), duel.losers[0])
        elif len(known) == 2:
            wording = tr("{player} brought the {card}, {rival} brought the {rival_card}, and so both fell.")
            yield Episode("draw", 3, _about(state, wording, *known), duel.players)


def _won(state: State, winner: str, loser: str) -> Iterator[Episode]:
    card, beaten = state.cards[winner], state.cards.get(loser)
    if beaten is None:
        wording = tr("{player} dared to duel with only the {card}, and still beat {rival}.")
        if card.rank <= _LOW:
            said = line(wording, player=winner, card=card, rival=loser)
            yield Episode("luck", 5 - card.rank / 10, said, (winner,))
        return
    if beaten.rank > card.rank:
        wording = tr("{player} beat the {rival_card} with only the {card}, because {rival} was a barbarian.")
        weight = 7 + (beaten.rank - card.rank) / 10
    elif is_barbarian(beaten) != is_barbarian(card):
        wording, weight = (
            tr("With the {card}, {player} caught a barbarian: {rival} held the {rival_card}."),
            3,
        )
    elif card.rank == beaten.rank + 1:
        wording, weight = (
            tr("{player} beat {rival} by a single rank, with the {card} against the {rival_card}."),
            6,
        )
    elif card.rank <= _LOW:
        wording, weight = (
            tr("{player} dared to duel with only the {card}, and won, as {rival} had the {rival_card}."),
            5,
        )
    else:
        return
    kind = "caught" if weight == 3 else "luck"
    yield Episode(kind, weight, _about(state, wording, winner, loser), (winner, loser))


def of_the_election(state: State) -> Iterator[Episode]:
    yield from _trust(state)
    yield from _lost_points(state)
    for name in state.rulers[:1]:
        wording = by_number(
            "{player} took the throne with the {card}, and one point.",
            "{player} took the throne with the {card}, and {n} points.",
        )
        yield Episode("throne", 10, _about(state, wording, name, n=count.scores(state)[name]), (name,))
    highest = max(state.counted[name].rank for name in state.candidates)
    wording = tr("{player} held the {card}, higher than any candidate, and yet backed {candidate}.")
    for faction in state.factions:
        for name in faction.supporters:
            if (card := state.cards[name]).rank > highest and card.rank >= _HIGH:
                said = line(wording, player=name, card=card, candidate=faction.candidate)
                yield Episode("waste", 2 + card.rank / 10, said, (name,))


def _trust(state: State) -> Iterator[Episode]:
    for faction in state.factions:
        candidate, crowned = faction.candidate, faction.candidate in state.rulers
        barbarians = [name for name in faction.supporters if is_barbarian(state.cards[name])]
        fooled = len(faction.supporters) - len(barbarians)
        if is_barbarian(state.cards[candidate]) and fooled:
            wording = by_number(
                "One courtier trusted {player}, who was a barbarian all along, with the {card}.",
                "{n} courtiers trusted {player}, who was a barbarian all along, with the {card}.",
            )
            said = _about(state, wording, candidate, n=fooled)
            yield Episode("trust", 6 + 2 * crowned + fooled / 10, said, (candidate,))
        elif crowned and not is_barbarian(state.cards[candidate]):
            wording = tr("{player} swore loyalty to {emperor}, but was a barbarian, with the {card}.")
            for name in barbarians:
                said = line(wording, player=name, card=state.cards[name], emperor=candidate)
                yield Episode("trust", 4 + state.cards[name].rank / 20, said, (name,))


def _lost_points(state: State) -> Iterator[Episode]:
    """Why a candidate lost: one supporter's card, or the favourite's many."""
    scores = count.scores(state)
    for faction in state.factions:
        candidate = faction.candidate
        too_high = [name for name in faction.supporters if name not in count.scorers(state, faction)]
        if candidate in state.rulers or not too_high:
            continue
        others = (len(each.supporters) for each in state.factions if each is not faction)
        favourite = len(faction.supporters) > max(others)
        if candidate in count.rulers(state, scores | {candidate: scores[candidate] + 1}):
            culprit = max(too_high, key=lambda name: state.cards[name].rank)
            wording = tr(
                "{player}'s {card} was too high to score for the {rival_card}, "
                "and that one point cost {rival} the throne."
            )
            yield Episode(
                "cost", 9 + favourite, _about(state, wording, culprit, candidate), (culprit, candidate)
            )
        elif favourite:
            wording = by_number(
                "{player} had the most supporters, but one was too high to score for the {card}.",
                "{player} had the most supporters, but {n} were too high to score for the {card}.",
            )
            yield Episode("favourite", 9, _about(state, wording, candidate, n=len(too_high)), (candidate,))


def _about(state: State, wording: str, player: str, rival: str = "", **slots: Slot) -> Line:
    second: dict[str, Slot] = {"rival": rival, "rival_card": state.cards[rival]} if rival else {}
    return line(wording, player=player, card=state.cards[player], **second, **slots)
