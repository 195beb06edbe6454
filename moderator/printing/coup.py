"""Coup's fifteen cards, with the ordinary deck's codes, and a crib for each player."""

from games.cards import Card
from games.coup import GAME
from games.coup.actions import ACTIONS, MUST_COUP, Action
from games.coup.characters import CHARACTERS, character_of, either
from games.text import tr
from moderator.language import said
from moderator.look import palette, shapes
from moderator.look.art.coup import ARMS
from moderator.printing.card_sheets import border, card_sheets
from moderator.printing.faces import BOLD, DISPLAY, ITALIC, ROMAN
from moderator.printing.paper import Paper
from moderator.printing.pen import OLD_GOLD, WHITE, Pen, ink

_LINE_MM = 54
CODE_MM = 39


def pdf(paper: Paper, backs: bool) -> bytes:
    cards: list[Card | None] = [card for character in CHARACTERS for card in character.cards]
    cribs = [None] * GAME.seats[-1]
    return card_sheets(tr("Coup"), [*cards, *cribs], _card_or_crib, paper, backs)


def _card_or_crib(pen: Pen, card: Card | None) -> None:
    border(pen, double=card is not None)
    if card:
        _face(pen, card)
    else:
        _crib(pen)


def _face(pen: Pen, card: Card) -> None:
    character = character_of(card)
    arms = ARMS[character.name]
    for turn in (0, 180):
        with pen.at(0, 0, turn):
            pen.text(card.index, -23.6, 34, 7, ink(card.suit), BOLD)
            pen.shape(shapes.SUITS[card.suit], -23.6, 30, 4.4, ink(card.suit))
    with pen.at(0, 27):
        pen.disc(0, 0, 11, arms.colour)
        pen.frame(23.6, 23.6, 11.8, OLD_GOLD, 0.4)
        pen.shape(arms.outline, 0, 0, 15, WHITE)
    pen.text(said(character.title).upper(), 0, 8.6, 6.2, arms.colour, DISPLAY, _LINE_MM)
    for number, power in enumerate(character.powers):
        pen.text(power, 0, 4 - 3.9 * number, 3.7, room=_LINE_MM)
    pen.code(card.code, 0, -20.4, CODE_MM)


def _crib(pen: Pen) -> None:
    pen.text(said(tr("One action a turn")).upper(), 0, 36, 4, palette.CRIMSON, DISPLAY, _LINE_MM)
    for number, action in enumerate(ACTIONS):
        with pen.at(0, 34.2 - 8.9 * number):
            _crib_row(pen, action)
    pen.line(-26.5, -28.1, 26.5, -28.1, OLD_GOLD)
    pen.text(tr("Challenge any claim: whoever is wrong loses a card."), 0, -31.4, 2.4, room=_LINE_MM)
    pen.text(
        tr("With {coins} coins you must coup.", coins=MUST_COUP), 0, -34.6, 2.5, font=BOLD, room=_LINE_MM
    )
    pen.text(tr("Coup was designed by Rikki Tahta."), 0, -38.8, 2.2, font=ITALIC, room=_LINE_MM)


def _crib_row(pen: Pen, action: Action) -> None:
    pen.line(-26.5, 0, 26.5, 0, OLD_GOLD)
    colour, claim = palette.INK, action.title
    if character := action.claims:
        colour, claim = (
            ARMS[character.name].colour,
            tr(
                "{action}, as {title} ({rank})",
                action=action.title,
                title=character.title,
                rank=character.index,
            ),
        )
        pen.shape(ARMS[character.name].outline, -23.6, -4.4, 5.6, colour)
    lines = [(claim, BOLD, colour), (action.effect, ROMAN, palette.INK)]
    if action.blocked_by:
        ranks = ", ".join(said(character.index) for character in action.blocked_by)
        lines.append(
            (
                tr("Blocked by {characters} ({ranks})", characters=either(action.blocked_by), ranks=ranks),
                ITALIC,
                palette.INK,
            )
        )
    for number, (words, font, tint) in enumerate(lines):
        pen.text(
            words, 3, -6.7 + 1.3 * len(lines) - 2.6 * number, 2.4 if font == ITALIC else 2.7, tint, font, 47
        )
