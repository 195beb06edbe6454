"""Where the game stands, in two sentences. The second is also why a move out of its time is refused."""

from games.announcement import announce
from games.coup.characters import either
from games.coup.state import Stage, State
from games.protocol import Notice
from games.text import fill, joined, listed, tr
from games.wordings import Wordings

OPENINGS = Wordings(
    "opening",
    tr("The struggle for the court begins."),
    tr("Welcome to a court where everybody lies."),
    tr("There is room for only one ruler at this court."),
    tr("Guard your cards, and believe nothing that you hear."),
    tr("The government is weak, and all of you have plans for it."),
)
FIRST = Wordings(
    "first",
    tr("{player} goes first."),
    tr("The first move belongs to {player}."),
    tr("{player} has the honour of going first."),
    tr("The court looks first to {player}."),
    tr("The first to play will be {player}."),
)


def notices(state: State) -> tuple[Notice, ...]:
    return (Notice(0, announce("opening", OPENINGS(), FIRST(player=state.players[0]))),)


def situation(state: State) -> str:
    attempt = state.attempt
    if attempt is None:
        return (
            tr("It is {player}'s turn.", player=state.turn)
            if state.turn
            else tr("{winner} rules the court.", winner=state.survivors[0])
        )
    if claim := attempt.claim:
        title, character = claim.character.title, claim.character.term.words
        match attempt.stage:
            case Stage.BLOCKED:
                return tr(
                    "{player} claims {character}, to block {rival}'s {action}.",
                    player=claim.player,
                    character=character,
                    rival=attempt.actor,
                    action=attempt.action.noun,
                )
            case Stage.CHALLENGED:
                return tr(
                    "{challenger} challenges {player}'s {title}.",
                    challenger=attempt.challenger,
                    player=claim.player,
                    title=title,
                )
            case Stage.PENALTY | Stage.PROVED:
                return tr("{player} did have {character}.", player=claim.player, character=character)
    return fill(attempt.action.declared, **attempt.parties)


def awaited(state: State) -> str:
    attempt = state.attempt
    if attempt is None and state.over:
        return tr("The game is over.")
    if state.dealing:
        return tr("Waiting for the app to deal.")
    if attempt is None:
        return fill(
            tr("{player} must launch a coup.") if state.must_coup else tr("{player} must choose an action."),
            player=state.turn,
        )
    if state.exchanger:
        return tr("{player} must choose which cards to keep.", player=state.exchanger)
    if attempt.showing:
        proving = attempt.stage is Stage.CHALLENGED
        return fill(
            tr("{player} must show a card.") if proving else tr("{player} must give up a card."),
            player=attempt.showing,
        )
    if state.app_deals:
        return tr("Waiting for {players}.", players=listed(state.unanswered))
    sentences = [tr("Anyone else may challenge.")] if state.challengers else []
    if state.blockers:
        if not attempt.target:
            wording = tr("Anyone else may block as {characters}.")
        elif attempt.stage is Stage.PROVED:
            wording = tr("{target} may still block as {characters}.")
        else:
            wording = tr("{target} may block as {characters}.")
        sentences.append(fill(wording, target=attempt.target, characters=either(attempt.action.blocked_by)))
    return joined(*sentences)
