"""Coup, by Rikki Tahta, with ordinary cards and chips. docs/coup.md has the rules."""

from functools import partial

from games.coup import dealer, feats, goads, influence, private, public, secrecy, story, turn, words
from games.coup.actions import ACTIONS
from games.coup.briefing import briefing
from games.coup.rulings import Ruling
from games.coup.state import State
from games.dealing import COUNTDOWN, DEALER, app_deals
from games.options import Options
from games.protocol import Automatic, Game, Hands, Result, Vocabulary
from games.text import tr

PURSE = 2


def _start(players: tuple[str, ...], options: Options) -> State:
    return State(
        players,
        turn=players[0],
        coins=dict.fromkeys(players, PURSE),
        lost=dict.fromkeys(players, ()),
        claimed=dict.fromkeys(players, ()),
        app_deals=app_deals(options),
    )


def _result(state: State) -> Result:
    out = tuple(name for name in state.players if not state.influence(name))
    lost = {name: public.names(cards) for name, cards in state.lost.items()}
    details = {"turn": state.turn, "coins": dict(state.coins), "lost": lost}
    return Result(state.players, state.over, state.survivors if state.over else (), out, details)


GAME = Game(
    id="coup",
    title=tr("Coup"),
    about=tr("Lie about your cards round a table, until one player is left."),
    length=tr("About 15 minutes"),
    credit=tr("Designed by Rikki Tahta."),
    seats=range(2, 7),
    options=(DEALER, COUNTDOWN),
    rulings=tuple(ruling.words for ruling in Ruling),
    stock_lines=words.OPENINGS.lines,
    briefing=briefing,
    feats=feats.feats,
    moments=story.moments,
    goad=goads.goad,
    takes_turns=True,
    brisk=True,
    start=_start,
    moves={
        **{action.name: partial(turn.unopposed, partial(turn.declare, action)) for action in ACTIONS},
        "challenge": turn.challenge,
        "block": turn.block,
        "allow": turn.allow,
        "reveal": partial(turn.unopposed, influence.reveal),
        "leave": influence.leave,
        "deal": dealer.deal,
        "draw": dealer.draw,
        "pass": turn.pass_,
        "time-up": turn.time_up,
        "keep": dealer.keep,
    },
    vocabulary=Vocabulary(
        departure="leave", deal="deal", draw="draw", time_up="time-up", player_fields=("player", "target")
    ),
    notices=words.notices,
    public=public.public,
    secrets=secrecy.SECRETS,
    result=_result,
    automatic=Automatic(lambda state: state.dealing, dealer.moves),
    hands=Hands(private.private, private.offers, turn.silent),
)
