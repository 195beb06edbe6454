"""A game's story, cut down to what one screen holds."""

from collections.abc import Iterator, Sequence

from games.play import Play
from moderator.views.clock import digits
from moderator.views.exhibits import Milestone, Timeline

MOST_MILESTONES = 10


def timeline(play: Play) -> Timeline:
    """It makes the public view of every step, so keep it off the event loop."""
    every, result = list(_milestones(play)), play.result
    kept = _heaviest(every)
    return Timeline(play.game.title, len(result.players), result.over, kept, len(every) - len(kept))


def _milestones(play: Play) -> Iterator[Milestone]:
    game = play.game
    public = [played for played in play.history if not played.step.secret]
    timed = any(played.move["at"] for played in public)
    before = game.public(play.opening)
    shown = game.shown_cards(play.public)
    for played in public:
        after = game.public(played.step.state)
        told = {announcement.kind: announcement for announcement in played.step.announcements}
        for moment in game.moments(before, after, told):
            time = digits(int(played.move["at"])) if timed else ""
            cards = tuple(shown.get(name, "") for name in moment.players)
            yield Milestone(time, moment, cards if any(cards) else ())
        before = after


def _heaviest(every: Sequence[Milestone]) -> tuple[Milestone, ...]:
    """The last milestone and the weightiest others. Equals that do not all fit are sampled evenly."""
    earlier = range(len(every) - 1)
    kept = [len(earlier)] if every else []
    for weight in sorted({every[at].moment.weight for at in earlier}, reverse=True):
        equals = [at for at in earlier if every[at].moment.weight == weight]
        room = min(MOST_MILESTONES - len(kept), len(equals))
        kept += [equals[share * len(equals) // room] for share in range(room)]
    return tuple(every[at] for at in sorted(kept))
