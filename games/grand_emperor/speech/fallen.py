"""What is said to the fallen, and of their guesses."""

from games.announcement import Beat, line
from games.text import by_number, tr
from games.wordings import Wordings

REMINDER = Wordings(
    "reminder",
    tr("If you are out, keep silent, but you may guess in secret who will be crowned."),
    tr("Ghosts must keep silent, but they may guess in secret who will be crowned."),
    tr("The fallen stay silent, and may make a secret guess at the next Emperor."),
)


def reminder(duellists: tuple[str, str]) -> Beat:
    return Beat(REMINDER(), "verdict", duellists, flourish=True)


def honour(best: tuple[str, ...], points: int) -> Beat:
    if not best:
        return Beat(line("None of the fallen guessed right."), "bows", flourish=True, pause=1)
    wording = by_number(
        "Among the fallen, the prize for the best guess goes to {guessers}, with one point.",
        "Among the fallen, the prize for the best guess goes to {guessers}, with {n} points.",
    )
    return Beat(line(wording, guessers=best, n=points), "guessers", best, "bell", pause=1)
