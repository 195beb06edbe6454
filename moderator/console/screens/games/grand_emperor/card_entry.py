"""Asking for one player's card, by camera or by hand."""

from dataclasses import replace
from functools import partial

import flet as ft

from games.dealing import call_up
from games.grand_emperor.speech.elections import call_for_card
from games.text import fill, tr
from moderator.console.camera.scanner import camera_switch, scanner, width_beside_scanner
from moderator.console.kit.buttons import button, icon_button
from moderator.console.kit.call_up import CallUp
from moderator.console.kit.card_pad import card_pad, keys_across
from moderator.console.kit.layout import screen
from moderator.console.kit.widgets import plain_text, text
from moderator.console.screens.games.ceremony import banner
from moderator.console.screens.games.grand_emperor.checking import check_key
from moderator.console.screens.games.grand_emperor.duelling import cancel
from moderator.console.screens.games.grand_emperor.entering import enter, scanned
from moderator.console.screens.games.grand_emperor.focus import Focus
from moderator.console.screens.games.grand_emperor.places import room_for_keys
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.console.screens.games.grand_emperor.verdicts import declaring_button
from moderator.look import palette


def card_entry(scene: Scene, player: str) -> ft.Control:
    ctx, focus, round_ = scene.ctx, scene.focus, scene.round
    earlier = round_[: round_.index(player)] if player in round_ else []
    entered = scene.just_made("card")
    # A tick for a card that was entered before this round of asking would be taken for this card's.
    just_in = [entered["player"]] if entered and entered["player"] in round_ and not focus.again else []
    width, height = width_beside_scanner(ctx), room_for_keys(ctx)

    duel, count = tr("For the duel: card {number} of {total}"), tr("For the count: card {number} of {total}")
    wording = duel if focus.for_duel else count if scene.counting else tr("Card {number} of {total}")
    why = fill(wording, number=len(earlier) + 1, total=len(round_)) if player in round_ else ""
    # Of one height for every name, so that the keys stay put from one card to the next.
    whose = ft.Column(
        [
            text(why, 17, palette.MUTED, centred=True),
            banner(tr("{player}'s card", player=player), width, 26 if ctx.phone else 44),
        ],
        height=68 if ctx.phone else 88,
        spacing=0,
        alignment=ft.MainAxisAlignment.CENTER,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    pad = card_pad(ctx, player, width, height, partial(enter, scene, player))

    warning = scene.advice if entered else ""
    return screen(
        ctx,
        [whose, pad, *(_tick(scene, name) for name in just_in), *_calling(scene, player, just_in)],
        warning or _how(scene, player, whole_pack=bool(keys_across(width, height))),
        [*(mend_buttons(scene) or [camera_switch(ctx)]), *_ways_on(scene, player, earlier)],
        advice=bool(warning),
        aside=scanner(ctx, partial(scanned, scene)),
    )


def _how(scene: Scene, player: str, whole_pack: bool) -> str:
    if scene.scanning:
        one_tap = tr("Hold the card's face to the camera, or tap {player}'s card.")
        two_taps = tr("Hold the card's face to the camera, or tap {player}'s suit and then the rank.")
    else:
        one_tap = tr("Shield the tablet, and tap {player}'s card.")
        two_taps = tr("Shield the tablet, and tap {player}'s suit and then the rank.")
    return fill(one_tap if whole_pack else two_taps, player=player)


def _calling(scene: Scene, player: str, just_in: list[str]) -> list[ft.Control]:
    """At the deal and for the count, the voice calls the player up."""
    if scene.focus.again or scene.focus.for_duel or not (scene.dealing or scene.counting):
        return []
    call = call_up(player)
    if scene.counting:
        faction = scene.state.backed_by(player)
        call = call_for_card(player, None if faction in map(scene.state.backed_by, just_in) else faction)
    return [CallUp(scene.ctx, call)]


def mend_buttons(scene: Scene) -> list[ft.Control]:
    """The way from a refused card to correcting the entry that stands in its way."""
    if not (clash := scene.clash):
        return []
    label, width = tr("Correct {holder}'s card", holder=clash.holder), 150 if scene.ctx.phone else 280
    return [button(scene.ctx, label, partial(scene.mend, clash), "primary", width=width)]


def _ways_on(scene: Scene, player: str, earlier: list[str]) -> list[ft.Control]:
    ctx, focus = scene.ctx, scene.focus
    buttons: list[ft.Control] = []
    if scene.missing and earlier:
        back, arrow = partial(scene.set_focus, replace(focus, again=earlier[-1])), ft.Icons.ARROW_BACK
        buttons.append(
            icon_button(ctx, arrow, tr("Go back"), back)
            if ctx.phone
            else button(ctx, tr("Go back"), back, icon=arrow)
        )
    if focus.for_duel:
        return [declaring_button(scene), *buttons, button(ctx, tr("Cancel"), partial(cancel, scene))]
    if scene.missing:
        skip = partial(scene.set_focus, replace(focus, again=None, skipped=(*focus.skipped, player)))
        buttons.append(button(ctx, tr("Skip this card"), skip, icon=ft.Icons.SKIP_NEXT))
    if scene.missing and scene.dealing:
        return [*buttons, button(ctx, tr("Skip the rest"), scene.clear_selection, icon=ft.Icons.FAST_FORWARD)]
    if scene.counting:
        votes = partial(scene.set_focus, Focus(voting=True))
        return [*buttons, button(ctx, tr("The votes"), votes, icon=ft.Icons.HOW_TO_VOTE)]
    return [*buttons, button(ctx, tr("Done"), scene.clear_selection)]


def _tick(scene: Scene, name: str) -> ft.Control:
    """The same for every card."""
    words = plain_text(
        tr("{name}'s card is in", name=name), size=18, color=palette.GOLD, expand=True, expand_loose=True
    )
    return ft.Row(
        [ft.Icon(ft.Icons.CHECK_CIRCLE, color=palette.GOLD, size=28), words, *check_key(scene)],
        alignment=ft.MainAxisAlignment.CENTER,
    )
