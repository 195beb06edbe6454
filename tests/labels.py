"""The English of the buttons and sentences that many tests need, so that a rewording is one change here."""

# Everywhere
MENU = "Menu"
MORE = "More"
BACK = "Back"
DONE = "Done"
UNDO = "Undo"
UNDO_STEP = "Undo this step"

# The lobby
NAMES = "Names"
OPEN_LIST = "Open a list"
SET_UP = "Next: set up"
START_GAME = "Start the game"
REMATCH = "Next game"

# The menu
READY = "Ready for tonight?"
DEVICES = "Screens and devices"
PRINT = "Print"
THE_EVENING = "The evening"
GUEST_PEEK = "Let a guest peek"
USE_PIN = "Use this PIN"
ABANDON = "Abandon the game"

# Cards
ENTER_CARDS = "Enter the cards now"
SKIP_REST = "Skip the rest"
USE_CAMERA = "Use the camera"
CAMERA_OFF = "Camera off"
TAKE_PHOTO = "Take a photo"
TRY_CAMERA = "Try the camera"
PEEK = "Hold to peek"
CHECK = "Hold to check"
SEE_COURT = "Hold to see the court"
SHOW_CARDS = "Show the cards"

# Grand Emperor
START_CLOCK = "Start the clock"
DUEL = "Duel"
BY_CARDS = "Enter the cards"
DECLARE = "Declares for the throne"
PROCLAIM = "Proclaim"

# The big screen
SCREEN_LINKED = "Big screen linked"
SCREEN_WITH_SOUND = "Big screen linked, with sound"


def add_names(count):
    return f"Add {count} names"


def deck_for(count):
    return f"The deck for {count} players"


def phones_waiting(count):
    return f"{count} phone{'s' * (count != 1)} waiting"


def admit(name):
    return f"Admit {name}"


def seated(count):
    return f"Seated: {count}"


def asking_for(name):
    return f"tap {name}'s card"


def wins(name):
    return f"{name} wins" if name else "Both fall"


def card_is_in(name):
    return f"{name}'s card is in"


def in_and_out(survivors, out):
    return f"{survivors} in, {out} out"


def wins_duel(name):
    return f"{name} wins the duel"


def is_out(name):
    return f"{name} is out"


def duel_result(winner, loser):
    return f"{wins_duel(winner)}, and {is_out(loser)}."


def supports(name):
    return f"Supports {name}"


def hail(name=""):
    return f"All hail {name}".strip()


def turn_of(name):
    return f"It is {name}'s turn"
