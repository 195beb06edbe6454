"""Showing a card, to prove a claim or to lose it; and leaving the table."""

from dataclasses import replace

from games.announcement import line
from games.coup import outcomes
from games.coup.characters import SUITS, Character, character_named
from games.coup.course import Course
from games.coup.rulings import Ruling
from games.coup.speech import cards
from games.coup.state import Stage, State
from games.coup.words import awaited
from games.protocol import Move, Step
from games.refusal import require
from games.text import joined, tr


def reveal(state: State, move: Move) -> Step[State]:
    player, attempt = state.survivor(move.get("player")), state.attempt
    require(
        attempt and attempt.showing == player,
        joined(tr("{player} has no card to show now.", player=player), awaited(state)),
    )
    assert attempt
    require(move.get("card") is not None, tr("The move must name the character that was shown."))
    shown = character_named(move["card"])
    require(
        state.face_up(shown) < len(SUITS), tr("All three {title}s already lie face up.", title=shown.title)
    )
    if state.app_deals:
        hand = list(state.hands[player])
        require(shown in hand, tr("{player} does not hold that card.", player=player))
        hand.remove(shown)
        state = state.with_hand(player, hand)

    if attempt.stage is Stage.BLOW:
        course = outcomes.end_turn(_lose(Course(state, "loss"), player, shown))
    elif attempt.stage is Stage.PENALTY:
        course = outcomes.claim_stands(_lose(Course(state, "loss"), player, shown))
    elif attempt.claim and attempt.claim.character == shown:
        course = _prove(Course(state, "proof"), player, shown)
    else:
        course = outcomes.claim_fails(_lose(Course(state, "bluff"), player, shown))
    return course.step(line("{player}'s showing of {character}", player=player, character=shown.term))


def _prove(course: Course, player: str, shown: Character) -> Course:
    challenger = course.attempt.challenger
    assert challenger
    course = course.tell(cards.proof(player, shown)).prompt(cards.OWED(player=challenger))
    course = course.chore(
        tr(
            "{player} shuffles that {character} back in and draws another.",
            player=player,
            character=shown.rank_title,
        )
    )
    if course.state.app_deals:
        course = course.owe(player, 1)
    return course.change_hand(player).awaiting(Stage.PENALTY)


def _lose(course: Course, player: str, shown: Character) -> Course:
    lost = course.state.lost
    course = course.to(replace(course.state, lost={**lost, player: (*lost[player], shown)}))
    claim = course.attempt.claim if course.kind == "bluff" else None
    told = cards.loss(
        player, shown, claimed=claim.character if claim else None, out=not course.state.influence(player)
    )
    return (
        course.change_hand(player)
        .tell(told)
        .chore(tr("{player} leaves that {character} face up.", player=player, character=shown.rank_title))
    )


def leave(state: State, move: Move) -> Step[State]:
    player = state.survivor(move.get("player"))
    course = Course(replace(state, left=state.left | {player}), "leave")
    course = course.tell(line("{player} has left the court.", player=player))
    course = course.change_hand(player).pay(player, -state.coins[player]).cite(Ruling.LEAVING)
    course = course.chore(
        tr("Set {player}'s hidden cards aside unseen, and return any coins.", player=player)
    )
    return _go_on_without(course, player).step(line("{player}'s departure", player=player))


def _go_on_without(course: Course, leaver: str) -> Course:
    state, attempt = course.state, course.state.attempt
    if attempt and leaver in attempt.parties.values():
        return outcomes.end_turn(outcomes.refunded(course.tell(line("The action under way is dropped."))))
    if leaver == state.turn or len(state.survivors) == 1:
        return outcomes.end_turn(course)
    if attempt is None:
        return course
    if attempt.block and attempt.block.player == leaver:
        course = course.tell(line("The block is withdrawn."))
        if attempt.stage is Stage.PENALTY:
            return course.under_way(replace(attempt, block=None))
        return course.under_way(replace(attempt, stage=Stage.DECLARED, block=None, challenger=None))
    if attempt.challenger != leaver:
        return course
    if attempt.stage is Stage.PENALTY:
        return outcomes.claim_stands(course)
    stage = Stage.BLOCKED if attempt.block else Stage.DECLARED
    return course.tell(line("The challenge is withdrawn.")).under_way(
        replace(attempt, stage=stage, challenger=None)
    )
