"""Grand Emperor in a minute."""

from games.chapter import Chapter
from games.grand_emperor.words import duration
from games.options import Options
from games.text import tr

TIES = {
    "play-on": tr(
        "The first tie elects nobody, and play goes on. A later tie goes to the higher rank. "
        "Between equal ranks, the earlier candidate takes it."
    ),
    "high-card": tr("A tie goes to the higher rank. Between equal ranks, the earlier candidate takes it."),
    "shared": tr("Tied candidates share the throne, and whoever would have won under any of them wins."),
}
TIPS = (
    Chapter(
        tr("How to play well"),
        "advice",
        (
            tr("Back someone high and loyal, or run for Emperor if you are high yourself."),
            tr("Duels give proof, but cost the court good people."),
            tr("A barbarian who declares should ask likely rivals last."),
            tr("Now bargain, heckle and bluff!"),
        ),
        (tr("A barbarian who leaves every rival until last will be noticed."),),
    ),
)
IN_SHORT = (
    Chapter(
        tr("For a latecomer"),
        "short",
        (
            tr("Keep your card hidden: Clubs are barbarians, and Aces are high."),
            tr("Mingle, and find out whom you can trust."),
            tr("If two of you agree to a duel, bring your cards to the Moderator."),
            tr("In the election, back someone of your own side with a high card, or run for Emperor."),
        ),
    ),
)


def briefing(options: Options) -> tuple[Chapter, ...]:
    declaring = (
        tr("After {time}, anyone who is still in may claim the throne.", time=duration(options["wait"]))
        if options["wait"]
        else tr("At any time, anyone who is still in may claim the throne.")
    )
    return (
        Chapter(
            tr("The goal"),
            "goal",
            (
                tr("The courtiers want to crown a courtier, and be on the winning side."),
                tr("The barbarians hide among them, and want to crown a barbarian."),
            ),
        ),
        Chapter(
            tr("Your card"),
            "card",
            (
                tr("Never show your card, but mingle, and say what you like about it."),
                tr("Clubs are barbarians, and everyone else is a courtier."),
                tr("Aces are high."),
            ),
            (tr("About one player in four is a barbarian."),),
        ),
        Chapter(
            tr("Duels"),
            "duel",
            (
                tr("If two of you agree to a duel, bring your cards to the Moderator."),
                tr("A courtier always beats a barbarian."),
                tr("Otherwise the higher card wins, and if they are equal, both lose."),
                tr("Losers are out, and must keep silent."),
            ),
            (
                tr("The room hears who won, but never the cards or the reason."),
                tr(
                    "Whoever has lost a duel may guess who will be crowned, and name one barbarian. "
                    "Guess on your phone, or whisper it to the Moderator, before the election."
                ),
            ),
        ),
        Chapter(
            tr("The election"),
            "election",
            (
                declaring,
                tr("Then each of you backs a candidate, or runs for Emperor."),
                tr("Each supporter scores a point, unless their card is higher than the candidate's."),
                tr("The candidate with most points is crowned."),
            ),
            (
                tr("The declarer chooses the order, and every choice is final."),
                tr("The count is secret. Suits play no part, and candidates do not score for themselves."),
                TIES[options["tie"]],
            ),
        ),
        Chapter(
            tr("Who wins"),
            "winners",
            (
                tr("A courtier Emperor wins with the courtiers who backed them."),
                tr("A barbarian Emperor wins with every barbarian still in."),
            ),
            (tr("A supporter need not have scored a point to win."), tr("Whoever is out has lost.")),
        ),
    )
