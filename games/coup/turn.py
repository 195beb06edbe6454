"""Declaring an action, and the table's three answers to it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from games.announcement import Beat, Line, Term, announce, line
from games.coup import outcomes
from games.coup.actions import COUP, MUST_COUP, Action
from games.coup.characters import character_named, either
from games.coup.course import Course
from games.coup.speech import cards, turns
from games.coup.state import Attempt, Claim, Stage, State
from games.coup.words import awaited
from games.protocol import Move, Step
from games.refusal import require
from games.text import joined, plural, tr

Rule = Callable[[State, Move], Step[State]]


def declare(action: Action, state: State, move: Move) -> Step[State]:
    actor = state.survivor(move.get("player"))
    require(state.attempt is None, joined(tr("This turn is not over."), awaited(state)))
    require(
        actor == state.turn,
        tr("It is {player}'s turn, not {other_player}'s.", player=state.turn, other_player=actor),
    )
    require(
        action is COUP or not state.must_coup, tr("With {coins} coins, a player must coup.", coins=MUST_COUP)
    )
    require(state.coins[actor] >= action.cost, tr("Too few coins: that costs {cost}.", cost=action.cost))
    attempt = Attempt(action, actor, _target(action, state, move) if action.targeted else None)
    require(attempt.target != actor, tr("The target must be another player."))

    course = Course(state, "coup" if action is COUP else "claim" if action.claims else "coins")
    course = course.under_way(attempt).tell(turns.declared(attempt, state))
    if action.cost:
        course = course.pay(actor, -action.cost).chore(
            plural(
                "{player} pays {n} coin to the treasury.",
                "{player} pays {n} coins to the treasury.",
                action.cost,
                player=actor,
            )
        )
    if action.claims:
        course = course.claim(actor, action.claims)
    if not (action.claims or action.blocked_by):
        course = outcomes.take_effect(course)
    return course.step(line("{player}'s {action}", player=actor, action=Term(action.noun)))


def _target(action: Action, state: State, move: Move) -> str:
    require(move.get("target") is not None, tr("The {action} needs a target.", action=action.noun))
    return state.survivor(move["target"])


def challenge(state: State, move: Move) -> Step[State]:
    player = state.survivor(move.get("player"))
    attempt = _open(state, tr("There is nothing to challenge now."))
    _require_no_pass(state, player)
    require(
        attempt.claim,
        tr("{title} claims no character, so it cannot be challenged.", title=attempt.action.title),
    )
    assert attempt.claim
    require(attempt.stage is not Stage.PROVED, tr("That claim has already been proved."))
    require(player in state.challengers, tr("Nobody can challenge their own claim."))
    course = Course(state, "challenge").under_way(replace(attempt, stage=Stage.CHALLENGED, challenger=player))
    course = course.tell(cards.challenge(player, attempt.claim, state))
    return course.step(line("{player}'s challenge", player=player))


def block(state: State, move: Move) -> Step[State]:
    player, attempt = state.survivor(move.get("player")), _open(state, tr("There is nothing to block now."))
    _require_no_pass(state, player)
    action = attempt.action
    require(action.blocked_by, tr("The {action} cannot be blocked.", action=action.noun))
    require(not attempt.block, tr("An action gets one block at most."))
    require(player != attempt.actor, tr("Nobody can block their own action."))
    require(
        player in state.blockers,
        tr("Only {target}, the target, may block the {action}.", target=attempt.target, action=action.noun),
    )
    require(move.get("as") is not None, tr("A block must name its character."))
    character = character_named(move["as"])
    require(
        character in action.blocked_by,
        tr(
            "Only the {characters} blocks the {action}.",
            characters=either(action.blocked_by),
            action=action.noun,
        ),
    )
    _require_last_word(state, player)
    course = Course(state, "block").claim(player, character)
    course = course.under_way(replace(attempt, stage=Stage.BLOCKED, block=Claim(player, character)))
    return course.tell(turns.BLOCK(player=player, character=character.term)).step(
        line("{player}'s block", player=player)
    )


def allow(state: State, move: Move) -> Step[State]:
    attempt = _open(state, tr("There is nothing to allow now."))
    if attempt.block:
        summary = line("letting {player}'s block stand", player=attempt.block.player)
        return outcomes.blocked(Course(state, "block")).step(summary)
    course = Course(state, "coins" if attempt.action.takes else "claim")
    return outcomes.take_effect(course).step(
        line("allowing {player}'s {action}", player=attempt.actor, action=Term(attempt.action.noun))
    )


def pass_(state: State, move: Move) -> Step[State]:
    """On phones each player answers alone, and the last pass allows the claim."""
    require(state.app_deals, tr("With real cards nobody passes alone: the table allows a claim together."))
    player = state.survivor(move.get("player"))
    _open(state, tr("There is nothing to pass on now."))
    _require_no_pass(state, player)
    require(player in state.unanswered, tr("{player} has nothing to answer now.", player=player))
    # If a target could pass early, not doing so would give a coming block away.
    _require_last_word(state, player)
    return _passing(state, [player], line("{player}'s pass", player=player))


def silent(state: State) -> tuple[str, ...]:
    """Who may pass now. A target who waits for the others has a countdown of their own afterwards."""
    if not state.app_deals or state.dealing:
        return ()
    return tuple(name for name in state.unanswered if not _waits_for_others(state, name))


def time_up(state: State, move: Move) -> Step[State]:
    require(silent(state), tr("Nobody has anything to answer now."))
    return _passing(state, silent(state), line("the end of the countdown"))


def _passing(state: State, players: Iterable[str], summary: Line) -> Step[State]:
    after = replace(state, passed=state.passed.union(players))
    return Step(after, summary) if after.unanswered else replace(allow(state, {}), summary=summary)


def unopposed(make: Rule, state: State, move: Move) -> Step[State]:
    """Makes the move. If it is marked `unopposed`, it first allows the claim that is on the table.

    The room has seen that go through, so the voice tells only of the move itself.
    """
    if move.get("unopposed") is not True:
        return make(state, move)
    allowed = allow(state, move)
    step = make(allowed.state, move)
    (outcome,), (told,) = allowed.announcements, step.announcements
    captions = [Beat(beat.line, spoken=False) for beat in outcome.beats if not beat.flourish]
    news = announce(told.kind, *captions, *told.beats)
    return replace(step, announcements=(news,), advice=joined(allowed.advice, step.advice))


def _require_no_pass(state: State, player: str) -> None:
    require(player not in state.passed, tr("{player} has already passed.", player=player))


def _require_last_word(state: State, player: str) -> None:
    require(not _waits_for_others(state, player), tr("This waits for the others to pass."))


def _waits_for_others(state: State, player: str) -> bool:
    """A block ends the chance to challenge, so the quickest finger must not take it from the others."""
    return state.app_deals and player in state.blockers and any(name != player for name in state.challengers)


def _open(state: State, otherwise: str) -> Attempt:
    state.require_playing()
    require(state.attempt and state.attempt.open, joined(otherwise, awaited(state)))
    assert state.attempt
    return state.attempt
