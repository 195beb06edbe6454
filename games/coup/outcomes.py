"""How an action ends: it takes effect, is blocked or is dropped, and the turn passes."""

from dataclasses import replace

from games.announcement import line
from games.coup.actions import ASSASSINATE, EXCHANGE, INCOME, STEAL
from games.coup.course import Course
from games.coup.rulings import Ruling
from games.coup.speech import cards, turns
from games.coup.state import Stage
from games.text import plural, tr


def claim_stands(course: Course) -> Course:
    """After a proof, once the wrong challenger has paid."""
    attempt = course.attempt
    if _decided(course) or not course.state.influence(attempt.actor):
        return end_turn(course.cite(Ruling.LAST_IN, _decided(course)))
    if attempt.block:
        return blocked(course)
    proved = course.under_way(replace(attempt, stage=Stage.PROVED, challenger=None))
    if not proved.state.blockers:
        return take_effect(course)
    return proved.prompt(turns.MAY_BLOCK(player=attempt.target)) if attempt.target else proved


def claim_fails(course: Course) -> Course:
    """Once the bluffer has paid."""
    attempt = course.attempt
    if not attempt.block:
        return end_turn(refunded(course).cite(Ruling.FEE, attempt.action is ASSASSINATE))
    return end_turn(course.cite(Ruling.LAST_IN)) if _decided(course) else take_effect(course)


def take_effect(course: Course) -> Course:
    action, actor, target = course.attempt.action, course.attempt.actor, course.attempt.target
    if action is EXCHANGE:
        course = course.change_hand(actor).tell(turns.EXCHANGED(player=actor))
        if course.state.app_deals:
            return course.owe(actor, 2).awaiting(Stage.EXCHANGE)
        keep = course.state.influence(actor)
        return end_turn(
            course.chore(
                tr(
                    "{player} draws 2 cards, keeps {number} in all, and shuffles 2 back in.",
                    player=actor,
                    number=keep,
                )
            )
        )
    if target is None:
        course = course.pay(actor, action.takes).chore(
            plural(
                "{player} takes {n} coin from the treasury.",
                "{player} takes {n} coins from the treasury.",
                action.takes,
                player=actor,
            )
        )
        return end_turn(course if action is INCOME else course.tell(turns.PAID(player=actor, n=action.takes)))
    return _rob(course, actor, target) if action is STEAL else _strike(course, target)


def _rob(course: Course, thief: str, target: str) -> Course:
    taken = min(STEAL.takes, course.state.coins[target])
    course = course.cite(Ruling.SPOILS, taken < STEAL.takes or not course.state.influence(target))
    if not taken:
        return end_turn(course.tell(line("{player} has nothing to steal.", player=target)))
    course = course.pay(target, -taken).pay(thief, taken).tell(turns.robbed(thief, target, taken))
    return end_turn(
        course.chore(
            plural(
                "{target} hands {n} coin to {thief}.",
                "{target} hands {n} coins to {thief}.",
                taken,
                target=target,
                thief=thief,
            )
        )
    )


def _strike(course: Course, target: str) -> Course:
    attempt = course.attempt
    course = course.cite(Ruling.DOUBLE_LOSS, bool(attempt.block) or attempt.challenger == target)
    if not course.state.influence(target):
        return end_turn(course)
    course = course.under_way(replace(attempt, stage=Stage.BLOW, block=None, challenger=None))
    return course.prompt(cards.OWED(player=target)) if attempt.action is ASSASSINATE else course


def blocked(course: Course) -> Course:
    action = course.attempt.action
    course = course.tell(turns.BLOCKED(player=course.attempt.actor))
    if action.cost:
        course = course.chore(
            plural("The coin stays in the treasury.", "The {n} coins stay in the treasury.", action.cost)
        ).cite(Ruling.FEE)
    return end_turn(course)


def refunded(course: Course) -> Course:
    cost, actor = course.attempt.action.cost, course.attempt.actor
    if not (cost and course.state.influence(actor)):
        return course
    return course.pay(actor, cost).chore(
        plural("{player} takes the coin back.", "{player} takes the {n} coins back.", cost, player=actor)
    )


def end_turn(course: Course) -> Course:
    state = course.state
    for name, coins in state.coins.items():
        if coins and not state.influence(name):
            course = course.pay(name, -coins).chore(
                plural("{player} returns {n} coin.", "{player} returns {n} coins.", coins, player=name)
            )
    if _decided(course):
        course = course.to(replace(course.state, turn=None, attempt=None, drawn=()))
        return replace(course, kind="victory").tell(cards.victory(state))
    seat = state.players.index(state.turn) + 1
    turn = next(name for name in state.players[seat:] + state.players if state.influence(name))
    course = course.to(replace(course.state, turn=turn, attempt=None, drawn=()))
    return course.prompt(turns.MUST_COUP(player=turn)) if course.state.must_coup else course


def _decided(course: Course) -> bool:
    return len(course.state.survivors) == 1
