"""The story of a game that is over, in less than a minute."""

from dataclasses import replace

from games.announcement import Beat, announce, line
from games.grand_emperor import episodes, showing
from games.grand_emperor.episodes import Episode
from games.grand_emperor.speech import cards
from games.grand_emperor.state import State
from games.protocol import Move, Step

_ORDER = ("caught", "draw", "luck", "waste", "trust", "favourite", "cost", "throne")
_MOST_EPISODES = 5
_MOST_LETTERS = 520
"""In English, with the names. A voice says about 15 a second, and another language may take a third more."""


def tell(state: State, move: Move) -> Step[State]:
    showing.require_over(state)
    counted = bool(state.rulers) and not showing.miscounted(state)
    found = [*episodes.of_duels(state), *(episodes.of_the_election(state) if counted else ())]
    chosen = sorted(_most_remarkable(found), key=lambda each: _ORDER.index(each.kind))
    after = showing.with_shown(state, (name for each in chosen for name in each.players), "story")
    beats = [Beat(each.said, f"story-{each.kind}", each.players, pause=0.8, fleeting=True) for each in chosen]
    opening = Beat(cards.STORY() if chosen else cards.NO_STORY, "story", sting="bell", reveals=True)
    tie = showing.tie_break(state) if counted else ()
    closing = [Beat(said, "story-throne", state.rulers, fleeting=True) for said in tie]
    told = announce("story", opening, *beats, *closing, *showing.slips_exposed(state, after))
    return Step(replace(after, scores_heard=counted or state.scores_heard), line("the story"), (told,))


def _most_remarkable(found: list[Episode]) -> list[Episode]:
    chosen: dict[str, Episode] = {}
    for episode in sorted(found, key=lambda each: -each.weight):
        letters = sum(len(each.said.text) for each in (*chosen.values(), episode))
        if len(chosen) < _MOST_EPISODES and letters <= _MOST_LETTERS:
            chosen.setdefault(episode.kind, episode)
    return [*chosen.values()]
