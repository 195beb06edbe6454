"""The taps that make each step of Grand Emperor, on a `Tablet`."""

import re
from functools import partial

from games.cards import card_named
from tests.labels import DECLARE, DUEL, PROCLAIM, UNDO, UNDO_STEP, asking_for, supports, wins


def lead_up_to(tablet, step):
    """Makes all the taps but the last, and returns that one, ready to be called.

    A step is a move, {"do": "undo"}, or a button such as {"do": "pause"}. A card must be the one asked for.
    """
    player, do = step.get("player"), step["do"]
    if do == "card":
        tablet.sees(asking_for(player))
        last = card_named(step["card"]).title
    elif do in ("duel", "judge"):
        tablet.tap(step["players"][0])
        tablet.sees(f"Tap {step['players'][0]}'s opponent")
        tablet.tap(step["players"][1])
        last = DUEL if do == "duel" else wins(step["winner"])
    elif do == "declare":
        tablet.tap(player)
        last = DECLARE
    elif do in ("stand", "support"):
        tablet.tap(player)
        tablet.sees(f"Whom does {player} support?")
        last = "Runs for Emperor" if do == "stand" else supports(step["candidate"])
    elif do == "join":
        tablet.tap("Latecomer")
        tablet.type("Name", player)
        last = "Joins the game"
    elif do == "count" and step.get("aloud"):
        last = "Count aloud"
    elif do == "undo":
        tablet.tap(UNDO)
        last = UNDO_STEP
    else:
        last = {"count": PROCLAIM, "open": "Open the throne now"}.get(do, do.capitalize())
    return partial(tablet.press, tablet.find(last))


def finish(tablet, last_tap):
    """Returns once the console shows the step as made."""
    before = tablet.version
    last_tap()
    tablet.settle()
    tablet.until(lambda: tablet.version != before)
    # A panel closes, and picked names are let go, a moment later.
    tablet.until(lambda: not re.search("^Back$|'s opponent", tablet.text, re.MULTILINE))


def make(tablet, *steps):
    for step in steps:
        finish(tablet, lead_up_to(tablet, step))
