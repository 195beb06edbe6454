"""Choosing the party's language."""

from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import choice
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import flow, note
from moderator.console.screens.panels.giving_voice import voice_offer
from moderator.language import current, known
from moderator.party.language import choose_language


def languages(ctx: ScreenContext) -> ft.Control:
    """Each goes by its own name, so that a host who cannot read this one finds the way back."""
    choices = [
        choice(ctx, name, partial(choose_language, ctx.table, code), code == current().code)
        for code, name in known().items()
    ]
    notes = [tr("The console, the big screen, the voice and the printed sheets follow this choice.")]
    if ctx.edition.devices:
        notes.append(tr("Each guest's phone has a language of its own."))
    notes += [
        tr("The translations are model-made, and no native speaker has checked them."),
        ctx.edition.voice.status.sentence,
    ]
    return panel(ctx, tr("Language"), [flow(choices), *map(note, notes), *voice_offer(ctx)])
