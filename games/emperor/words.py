"""What the room hears: each turn's score, a house's fall and the victory, but not every step."""

from collections.abc import Iterator
from dataclasses import replace

from games.announcement import Announcement, Beat, Line, Term, announce, line
from games.emperor import speech
from games.emperor.public import public
from games.emperor.state import State
from games.emperor.view import Trace, View
from games.protocol import Notice
from games.text import by_number, tr

STOCK = (*speech.OPENING.lines, *speech.CONSPIRACY.lines, *speech.VICTORY.lines)
REMARKABLE = 4
"""A rumour through so many pieces gets a drum roll."""
_NEARLY_THERE = by_number(
    "{player} has {total} influence, and needs only {n} more.",
    "{player} has {total} influence, and needs only {n} more.",
)


def notices(state: State) -> tuple[Notice, ...]:
    return (Notice(0, announce("opening", speech.OPENING(), speech.FIRST(player=state.players[0]))),)


def goad(view: View, played: float) -> Line | None:
    return None if view.turn is None else speech.GOADS(player=view.houses[view.turn].name)


def summary(state: State, trace: Trace) -> Line:
    way = {"start": Term(trace.start), "end": Term(trace.end)}
    if trace.house is None:
        return line("the move of the Emperor from {start} to {end}", **way)
    return line("the move of {player}'s pawn from {start} to {end}", player=state.players[trace.house], **way)


def told(before: State, after: State, passed: bool = False) -> tuple[Announcement, ...]:
    """Until the last of the news, each beat carries a view of as much as has been said."""
    then, now = before.position, after.position
    fallen = tuple(
        name for name, had, has in zip(before.players, then.pawns, now.pawns, strict=True) if had and not has
    )
    if now.waiting and not fallen:
        return ()
    shown, final, heard = _landed(public(before), after.trail), public(after), []
    if fallen:
        alarm = Beat(speech.CONSPIRACY(), "conspiracy", sting="gong", view=shown, flourish=True)
        houses = tuple(replace(house, out=house.out or house.name in fallen) for house in shown.houses)
        shown = replace(shown, houses=houses, pieces=final.pieces)
        out = line("{houses} are out.", houses=fallen) if fallen[1:] else speech.FALLEN(loser=fallen[0])
        heard.append(announce("conspiracy", alarm, Beat(out, "conspiracy", fallen, view=shown)))
    if not now.waiting and (beats := _turn_end(shown, final, passed)):
        heard.append(announce("score", *beats))
    if now.turn is None:
        heard.append(_ending(final))
    return tuple(heard)


def _landed(view: View, trail: tuple[Trace, ...]) -> View:
    """The piece has moved, and nothing has come of it yet."""
    ends = {trace.start: trace.end for trace in trail[-1:]}
    pieces = (
        replace(piece, space=ends[piece.space], flipped=True, waiting=False) if piece.space in ends else piece
        for piece in view.pieces
    )
    return replace(view, pieces=tuple(pieces), trail=trail)


def _turn_end(shown: View, final: View, passed: bool) -> list[Beat]:
    assert shown.turn is not None
    mover, beats = shown.houses[shown.turn].name, []
    if passed:
        beats.append(Beat(line("{player} cannot start a rumour, and passes.", player=mover), "score"))
    elif len(final.trail) >= REMARKABLE:
        said = speech.LONG_RUMOUR(n=len(final.trail))
        beats.append(Beat(said, "score", (mover,), "drums", view=shown, flourish=True))
    scores = [*_scores(shown, final)]
    if final.turn is None:
        return [*beats, *scores]
    *earlier, last = scores or [Beat(speech.NO_SCORE(), "score")]
    next_up = Beat(speech.TURN(next_player=final.houses[final.turn].name), flourish=True)
    return [*beats, *earlier, replace(last, reveals=True), next_up]


def _scores(shown: View, final: View) -> Iterator[Beat]:
    houses = list(shown.houses)

    def beat(said: Line, *names: str) -> Beat:
        return Beat(said, "score", names, view=replace(shown, houses=tuple(houses)))

    for seat, (was, now) in enumerate(zip(shown.houses, final.houses, strict=True)):
        if gain := now.influence - was.influence:
            houses[seat] = replace(was, influence=now.influence)
            yield beat(_influence(now.name, gain, now.influence, final.influence_goal), now.name)
    gains = [now.favor - was.favor for was, now in zip(shown.houses, final.houses, strict=True)]
    for points in sorted(set(gains) - {0}, reverse=True):
        seats = [seat for seat, gain in enumerate(gains) if gain == points]
        for seat in seats:
            houses[seat] = replace(houses[seat], favor=final.houses[seat].favor)
        names = tuple(houses[seat].name for seat in seats)
        said = (
            speech.SHARED_FAVOR(houses=names, n=points)
            if names[1:]
            else speech.FAVOR(player=names[0], n=points)
        )
        yield beat(said, *names)


def _influence(name: str, gain: int, total: int, goal: int) -> Line:
    near = line(_NEARLY_THERE, player=name, total=total, n=goal - total)
    return speech.INFLUENCE(
        player=name, apt=[near if 0 < goal - total <= goal // 6 else None], n=gain, total=total
    )


def _ending(view: View) -> Announcement:
    assert view.verdict
    if view.winner is None:
        return announce("ending", Beat(view.verdict, reveals=True), tr("Nobody wins."))
    suspense = Beat(speech.VICTORY(), sting="drums", flourish=True)
    return announce("victory", suspense, Beat(view.verdict, sting="fanfare", reveals=True))
