"""Emperor, after a prototype by Oakheart Games. docs/emperor.md has the rules."""

from dataclasses import replace
from random import Random

from games.emperor import computer, public, rumour, story, words
from games.emperor.board import NAMES, Space
from games.emperor.briefing import briefing
from games.emperor.position import Goals, opening
from games.emperor.state import State
from games.options import Option, Options
from games.protocol import NO_SECRETS, Automatic, Cue, Game, Move
from games.steps import Steps
from games.text import by_number, tr

INFLUENCE_GOAL = Option(
    "influence-goal",
    tr("Influence to win"),
    tr("Each piece flipped in your turn is a point, once your house has scored favor."),
    default=60,
    choices=((30, "30"), (60, "60"), (90, "90")),
    bounds=range(1, 1001),
    unit=tr("Points"),
    amount=by_number("{n} point", "{n} points"),
)
FAVOR_LEAD = Option(
    "favor-lead",
    tr("Lead in favor to win"),
    tr("The crown reaches a house's emblem when it leads every rival by this much."),
    default=6,
    choices=((4, "4"), (6, "6"), (12, "12")),
    bounds=range(1, 1001),
    unit=tr("Points"),
    amount=by_number("{n} point", "{n} points"),
)
START = Option(
    "start",
    tr("Where two houses start"),
    tr("From opposite edges, the second house wins most games. Three or four houses have one start only."),
    default="facing",
    choices=(("even", tr("An even start")), ("facing", tr("Opposite edges"))),
    suggested="even",
    house_rule=True,
)
RULINGS = (
    tr("The size of the board, the starting places and the lead that wins by favor are ours."),
    tr("A piece may pass beside a flipped piece, but never through a piece. It must end on a new space."),
    tr("Adjoined pieces flip at once, and move in any order. If none of them can move, they stay."),
    tr("Every house scores favor at the end of every turn, starting with the one that moved."),
    tr(
        "A house that puts itself out ends its turn, and nobody scores. "
        "If the last fall together, nobody wins."
    ),
)
# The rules and the records know them in plain English. The list of guests translates them.
COMPUTERS = tuple(
    map(str.__str__, (tr("Computer Livia"), tr("Computer Cato"), tr("Computer Octavia"), tr("Computer Nero")))
)
# Seconds. The first lets the voice tell the last turn's score.
BEFORE_TURN = 5.0
BETWEEN_PIECES = 1.5


def _start(players: tuple[str, ...], options: Options) -> State:
    goals = Goals(options["influence-goal"], options["favor-lead"])
    return State(players, opening(len(players), goals, even=options.get("start") == "even"))


def piece_move(piece: Space, to: Space) -> Move:
    return {"do": "move", "from": NAMES[piece], "to": NAMES[to]}


def _computers_due(state: State) -> bool:
    return state.active in (COMPUTERS if state.computers is None else state.computers)


def _computers_turn(state: State, rng: Random) -> Steps[list[Cue]]:
    chain = yield from computer.thinking(state.position, rng)
    first, *others = [piece_move(*move) for move in chain] or [{"do": "pass"}]
    pause = BETWEEN_PIECES if state.position.waiting else BEFORE_TURN
    return [Cue(first, pause), *(Cue(move, BETWEEN_PIECES) for move in others)]


GAME = Game(
    id="emperor",
    title=tr("Emperor"),
    about=tr("Spread rumours across a board, with nothing hidden."),
    length=tr("About 10 minutes a player"),
    credit=tr("After a prototype by Oakheart Games. The board and many rulings are ours."),
    seats=range(2, 5),
    options=(INFLUENCE_GOAL, FAVOR_LEAD, START),
    rulings=RULINGS,
    stock_lines=words.STOCK,
    briefing=briefing,
    moments=story.moments,
    goad=words.goad,
    computers=COMPUTERS,
    with_computers=lambda state, players: replace(state, computers=players),
    takes_turns=True,
    start=_start,
    moves={"move": rumour.move_piece, "pass": rumour.pass_turn},
    notices=words.notices,
    public=public.public,
    secrets=NO_SECRETS,
    result=public.result,
    automatic=Automatic(_computers_due, _computers_turn),
)
