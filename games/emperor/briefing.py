"""Emperor in a minute."""

from games.chapter import Chapter
from games.options import Options


def briefing(options: Options) -> tuple[Chapter, ...]:
    return (
        Chapter(
            "Moving",
            "moving",
            (
                "Each house has three pawns, and three ways to win. "
                "On your turn, start a rumour: flip one of your pawns, and move it.",
                "It has five movement from the Countryside, and one less from each ring further in, down to one.",
                "A step to a touching space costs one, or two if it climbs towards the Throne Room.",
            ),
            ("Spaces touch if they share a corner or a side.", "No piece may pass through another."),
        ),
        Chapter(
            "Rumours",
            "rumours",
            (
                "Stop side by side with any piece, even the Emperor, and it flips.",
                "You must move that piece too, whoever owns it, and so rumours run in chains.",
                "No piece may stop side by side with one that is already flipped.",
            ),
            (
                "Move the waiting pieces in any order. If none of them can move, they stay.",
                "All pieces turn back at the end of the turn.",
            ),
        ),
        Chapter(
            "Three ways to win",
            "winning",
            (
                "After every turn, each pawn that touches the Emperor scores favor. "
                f"Lead by {options['favor-lead']} to win.",
                "Once you have favor, each piece you flip scores influence. "
                f"Reach {options['influence-goal']} to win.",
                "Three pawns touching him are a conspiracy, and that house is out. The last house wins.",
            ),
            (
                "Influence is scored first, then favor, clockwise from the house that moved.",
                "A house that undoes itself ends its turn, and nobody scores.",
            ),
        ),
    )
