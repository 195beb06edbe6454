"""What is said at the end of the night."""

from dataclasses import replace

from games.announcement import Beat, Line, line
from games.text import by_number
from moderator.views.exhibits import Finale


def script(finale: Finale) -> list[tuple[Finale, Beat]]:
    """Each sentence, with what the big screen shows for it. The last picture is the one that stays."""
    opening = line("The night is nearly over, and it is time for the prizes.")
    said = [(replace(finale, at="opening"), Beat(opening, sting="gong"))] if finale.champions else []
    for prize in finale.prizes:
        wording = prize.award.wording
        beat = Beat(line(wording, holders=prize.holders, n=prize.times), sting="bell", pause=1)
        said.append((replace(finale, at=prize), beat))
    if finale.champions:
        question = Beat(line("And who is the champion of the night?"), sting="drums", pause=1)
        said += [
            (replace(finale, at="opening"), question),
            (replace(finale, at="champion"), Beat(_acclaim(finale), sting="fanfare", pause=1)),
        ]
    said = [(replace(shown, sentence=beat.line.text), beat) for shown, beat in said]
    farewell = line("Thank you all for coming to court, and good night.")
    return [*said, (finale, Beat(farewell, pause=3 if said else 0))]


def _acclaim(finale: Finale) -> Line:
    wording = by_number(
        "All hail {champions}, the champion of the night!",
        "All hail {champions}, the champions of the night!",
    )
    names = tuple(row.player for row in finale.champions)
    return line(wording, champions=names, n=len(names))
