"""Grand Emperor, by Dom Camus. docs/grand-emperor.md has the rules."""

from games.cards import PACK
from games.dealing import DEALER, app_deals
from games.grand_emperor import (
    attendance,
    correction,
    count,
    deal,
    dealer,
    duel,
    election,
    feats,
    goads,
    guessing,
    private,
    public,
    race,
    secrecy,
    showing,
    story,
    telling,
    words,
)
from games.grand_emperor.briefing import IN_SHORT, TIES, TIPS, briefing
from games.grand_emperor.state import State
from games.options import Option, Options
from games.protocol import Automatic, Game, Hands, Result, Vocabulary
from games.text import by_number, plural, tr

WAIT = Option(
    "wait",
    tr("The throne opens after"),
    tr("Nobody may declare before then. The game does not end when the time is up."),
    default=300,
    choices=tuple((60 * each, plural("{n} minute", "{n} minutes", each)) for each in (3, 5, 7)),
    bounds=range(86_401),
    unit=tr("Seconds"),
    amount=by_number("{n} second", "{n} seconds"),
)
TIE = Option(
    "tie",
    tr("A tied count"),
    TIES,
    default="play-on",
    choices=(("play-on", tr("Play on")), ("high-card", tr("High card")), ("shared", tr("Shared"))),
    house_rule=True,
)
RULINGS = (
    tr("The Ace is high, in duels and in the count."),
    tr("The room never hears whether rank or suit decided a duel."),
    tr("A choice in an election is final, unless the Moderator misheard it."),
    tr("There are no duels or arrivals during an election."),
    tr("A player who leaves is out. A leaving candidate's supporters choose again."),
    tr("A latecomer draws at random from all the unused cards."),
    tr("A lone survivor still declares. If nobody survives, nobody wins."),
)


def _start(players: tuple[str, ...], options: Options) -> State:
    return State(
        players, dealt=len(players), wait=options["wait"], tie=options["tie"], app_deals=app_deals(options)
    )


def _result(state: State) -> Result:
    survivors = state.survivors
    out = tuple(name for name in state.players if name not in survivors)
    details = {"emperor": state.emperor, "guesses": guessing.points(state)}
    return Result(state.players, state.over, count.winners(state), out, details)


GAME = Game(
    id="grand-emperor",
    title=tr("Grand Emperor"),
    about=tr("Bluff, duel and vote on your feet. It is best with 10 to 20."),
    length=tr("About 10 minutes"),
    credit=tr("Designed by Dom Camus. Creative Commons Attribution-NonCommercial."),
    seats=range(4, len(PACK) + 1),
    options=(DEALER, WAIT, TIE),
    rulings=RULINGS,
    timed=True,
    stock_lines=words.STOCK,
    briefing=briefing,
    tips=TIPS,
    in_short=IN_SHORT,
    feats=feats.feats,
    moments=story.moments,
    goad=goads.goad,
    shown_cards=story.shown_cards,
    crowned=lambda result: result.details["emperor"],
    start=_start,
    vocabulary=Vocabulary(
        arrival="join",
        departure="leave",
        correction="correct",
        aside="guess",
        deal="deal",
        draw="draw",
        player_fields=("player", "players", "candidate", "winner", "emperor", "barbarian"),
        variants={"judge": "duel"},
    ),
    moves={
        "card": deal.enter_card,
        "correct": correction.correct,
        "deal": dealer.deal,
        "draw": dealer.draw,
        "challenge": duel.challenge,
        "withdraw": duel.withdraw,
        "duel": duel.duel,
        "judge": duel.judge,
        "open": election.open_throne,
        "declare": election.declare,
        "stand": election.stand,
        "support": election.support,
        "ask-again": election.ask_again,
        "call-off": election.call_off,
        "count": race.counted,
        "guess": guessing.guess,
        "leave": attendance.leave,
        "join": attendance.join,
        "show": showing.show,
        "unmask": showing.unmask,
        "show-all": showing.show_all,
        "recall": showing.recall,
        "explain": showing.explain,
        "tell": telling.tell,
    },
    notices=words.notices,
    public=public.public,
    secrets=secrecy.SECRETS,
    result=_result,
    automatic=Automatic(dealer.due, dealer.moves),
    hands=Hands(private.private, guessing.offers),
)
