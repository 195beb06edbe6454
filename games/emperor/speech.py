"""The voice's wordings in Emperor."""

from games.text import by_number, tr
from games.wordings import Wordings

OPENING = Wordings(
    "opening",
    tr("Rumours are stirring in the empire."),
    tr("The Emperor is listening, and every house has a story to tell."),
    tr("The great houses have gathered, and the whispering begins."),
    tr("Welcome to the empire, where nothing travels faster than gossip."),
    tr("The palace is quiet, but it will not be quiet for long."),
)
FIRST = Wordings(
    "first",
    tr("{player} starts the first rumour."),
    tr("The first move belongs to {player}."),
    tr("{player} has the honour of going first."),
    tr("We begin with the house of {player}."),
    tr("The first to play will be {player}."),
)
TURN = Wordings(
    "turn",
    tr("It is {next_player}'s turn."),
    tr("The next move belongs to {next_player}."),
    tr("Now it is time for {next_player} to play."),
    tr("The turn passes to {next_player}."),
    tr("The empire is waiting for {next_player}."),
)
LONG_RUMOUR = Wordings(
    "long rumour",
    by_number("The rumour has run through {n} piece.", "The rumour has run through {n} pieces."),
    by_number("That story was told {n} time over.", "That story was told {n} times over."),
    by_number(
        "The whole empire is talking, and {n} piece has moved.",
        "The whole empire is talking, and {n} pieces have moved.",
    ),
    by_number("One little whisper has moved {n} piece.", "One little whisper has moved {n} pieces."),
    by_number(
        "The gossip spreads like fire, through {n} piece.",
        "The gossip spreads like fire, through {n} pieces.",
    ),
)
# English gives these scores no unit, but other languages count them in points.
INFLUENCE = Wordings(
    "influence",
    by_number(
        "{player} gains {n} influence, and has {total}.", "{player} gains {n} influence, and has {total}."
    ),
    by_number(
        "{player} earns {n} influence, which makes {total}.",
        "{player} earns {n} influence, which makes {total}.",
    ),
    tr("That brings {player} up to {total} influence."),
    tr("The influence of {player} rises to {total}."),
    by_number(
        "With {n} more influence, {player} reaches {total}.",
        "With {n} more influence, {player} reaches {total}.",
    ),
)
FAVOR = Wordings(
    "favor",
    by_number("{player} gains {n} favor.", "{player} gains {n} favor."),
    by_number("The Emperor grants {n} favor to {player}.", "The Emperor grants {n} favor to {player}."),
    by_number(
        "{player} pleases the Emperor, and earns {n} favor.",
        "{player} pleases the Emperor, and earns {n} favor.",
    ),
    by_number(
        "The Emperor smiles on {player}, who gains {n} favor.",
        "The Emperor smiles on {player}, who gains {n} favor.",
    ),
    by_number(
        "A place beside the Emperor brings {player} {n} favor.",
        "A place beside the Emperor brings {player} {n} favor.",
    ),
)
SHARED_FAVOR = Wordings(
    "shared favor",
    by_number("{houses} each gain {n} favor.", "{houses} each gain {n} favor."),
    by_number(
        "The Emperor grants {n} favor each to {houses}.", "The Emperor grants {n} favor each to {houses}."
    ),
    by_number(
        "{houses} please the Emperor, and each earn {n} favor.",
        "{houses} please the Emperor, and each earn {n} favor.",
    ),
    by_number(
        "The Emperor smiles on {houses}, who each gain {n} favor.",
        "The Emperor smiles on {houses}, who each gain {n} favor.",
    ),
    by_number("There is {n} more favor each for {houses}.", "There is {n} more favor each for {houses}."),
)
NO_SCORE = Wordings(
    "no score",
    tr("Nobody scores this turn."),
    tr("The Emperor has not noticed a thing."),
    tr("That story earns nothing for anyone."),
    tr("The scores stay just as they were."),
    tr("There are no points for anyone this time."),
)
CONSPIRACY = Wordings(
    "conspiracy",
    tr("The Emperor has uncovered a conspiracy."),
    tr("The guards have discovered a plot against the Emperor."),
    tr("Somebody has come much too close to the Emperor."),
    tr("The Emperor is surrounded, and calls for the guards."),
    tr("There is treason in the palace, and the Emperor knows it."),
)
FALLEN = Wordings(
    "fallen",
    tr("{loser} is out of the game."),
    tr("The house of {loser} has fallen."),
    tr("{loser} is banished from the empire."),
    tr("The game is over for {loser}."),
    tr("{loser} is sent into exile, and is out of the game."),
)
VICTORY = Wordings(
    "victory",
    tr("The empire has a new master."),
    tr("One house now stands above all the others."),
    tr("The last story has been told, and we have a winner."),
    tr("The struggle for the empire is over."),
    tr("Let the whole empire hear the name of the winner."),
)
GOADS = Wordings(
    "goad",
    tr("The empire is still waiting for {player}."),
    tr("The Emperor is growing old while {player} thinks."),
    tr("Surely {player} has some gossip to share with us."),
    tr("This had better be a very good move, {player}."),
    tr("The whole palace is wondering what {player} will do."),
)
