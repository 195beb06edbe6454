"""The console while an exhibit has the big screen. It shows the same, for a party that has none."""

from functools import partial
from typing import assert_never

import flet as ft

from games.registry import game_called
from games.text import fill, plural, tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button, choice, play_button
from moderator.console.kit.layout import screen
from moderator.console.kit.widgets import box, flow, grid, heading, note, picture, text
from moderator.console.screens import showings
from moderator.console.screens.panels.night import NightsEnd, end_the_night
from moderator.look import drawing, palette
from moderator.views.exhibits import Exhibit, Finale, Milestone, Slide, Standings, StandingsRow, Timeline


def remote(ctx: ScreenContext, exhibit: Exhibit) -> ft.Control:
    exhibit_player = ctx.table.stage.exhibit_player

    def leave_up() -> None:
        ctx.session.left_up = exhibit_player.number

    leave = button(ctx, tr("Keep on screen"), leave_up)
    back = button(ctx, tr("Back"), exhibit_player.take_down, "primary", icon=ft.Icons.ARROW_BACK)
    match exhibit:
        case Slide():
            skip = button(ctx, tr("Stop the briefing"), exhibit_player.take_down, icon=ft.Icons.CLOSE)
            step = partial(exhibit_player.turn_to, exhibit.chapter + 1)
            label = tr("Finish") if exhibit.chapter == len(exhibit.chapters) - 1 else tr("Next")
            on = button(ctx, label, step, "plain" if exhibit.paused else "primary", icon=ft.Icons.SKIP_NEXT)
            hint = tr("The briefing is paused.") if exhibit.paused else tr("The briefing moves on by itself.")
            actions = [*_tips(ctx, exhibit), leave, skip, _pause(ctx, exhibit), on]
            return screen(ctx, _briefing(ctx, exhibit), hint, actions)
        case Timeline():
            return screen(ctx, _timeline(ctx, exhibit), actions=[leave, showings.standings(ctx), back])
        case Standings():
            hint = tr("A crown is for taking the game. A win is for being among its winners.")
            return screen(ctx, _standings(ctx, exhibit), hint, [leave, *_beyond(ctx, exhibit), back])
        case Finale():
            return NightsEnd(ctx, exhibit)
        case _:
            assert_never(exhibit)


def _tips(ctx: ScreenContext, slide: Slide) -> list[ft.Control]:
    tips = game_called(slide.game).tips
    start = partial(ctx.table.stage.brief, tips)
    return [button(ctx, tr("Tips for a second game"), start)] if tips and tips != slide.chapters else []


def _beyond(ctx: ScreenContext, standings: Standings) -> list[ft.Control]:
    end = button(ctx, tr("End the night"), partial(end_the_night, ctx), icon=ft.Icons.NIGHTLIGHT)
    return [showings.hall_of_fame(ctx), end] if standings.nights is None else []


def _pause(ctx: ScreenContext, slide: Slide) -> ft.Control:
    switch = partial(ctx.table.stage.exhibit_player.pause, not slide.paused)
    if slide.paused:
        return play_button(ctx, tr("Carry on"), switch)
    return button(ctx, tr("Questions"), switch, icon=ft.Icons.PAUSE)


def _briefing(ctx: ScreenContext, slide: Slide) -> list[ft.Control]:
    def row(sentence: str) -> ft.Control:
        now = sentence == slide.text
        words = text(sentence, 18 if ctx.phone else 24, palette.IVORY if now else palette.MUTED, expand=True)
        return ft.Row([ft.Icon(ft.Icons.PLAY_ARROW, color=palette.GOLD if now else palette.PANEL), words])

    turn_to = ctx.table.stage.exhibit_player.turn_to
    chapters = [
        choice(ctx, chapter.title, partial(turn_to, number), number == slide.chapter)
        for number, chapter in enumerate(slide.chapters)
    ]
    title = heading(tr("How to play {title}", title=slide.title), 19 if ctx.phone else 24)
    return [title, flow(chapters), box(*map(row, slide.chapters[slide.chapter].sentences))]


def _timeline(ctx: ScreenContext, timeline: Timeline) -> list[ft.Control]:
    def row(each: Milestone) -> ft.Control:
        colour = palette.GOLD if timeline.over and each is timeline.milestones[-1] else palette.IVORY
        time = [ft.Container(text(each.time, size, palette.MUTED), width=3 * size)] if each.time else []
        words = text(each.moment.text, size, colour, expand=True)
        return ft.Row([*time, words], vertical_alignment=ft.CrossAxisAlignment.START)

    size = 16 if ctx.phone else 20
    rows = [row(each) for each in timeline.milestones]
    title = tr("{game}: how it went") if timeline.over else tr("{game}: the story so far")
    story = box(*rows or [text(tr("Nothing has happened yet."))])
    more = plural("{n} more moment would not fit.", "{n} more moments would not fit.", timeline.left_out)
    left_out = [note(more)] if timeline.left_out else []
    return [heading(fill(title, game=timeline.title), size + 3), story, *left_out]


def _standings(ctx: ScreenContext, standings: Standings) -> list[ft.Control]:
    def row(each: StandingsRow) -> ft.Control:
        score = plural(
            "{crowns}, {wins} in {n} game",
            "{crowns}, {wins} in {n} games",
            each.games,
            crowns=plural("{n} crown", "{n} crowns", each.crowns),
            wins=plural("{n} win", "{n} wins", each.wins),
        )
        name = ft.Column([text(each.player, 18), note(score)], spacing=0, tight=True, expand=True)
        crown = [picture(drawing.crown(), 30)] if each.crowns else []
        edge = palette.GOLD if each.place == 1 else palette.RAISED
        return box(ft.Row([heading(str(each.place), 28), name, *crown], spacing=14), edge=edge)

    rows = grid([row(each) for each in standings.placed], ctx.width, 360)
    if standings.nights is not None:
        return [
            heading(tr("Hall of fame")),
            rows if standings.placed else text(tr("The first crown is still to be won")),
        ]
    nothing = tr("Nobody has won a game tonight.") if standings.games else tr("No game has ended tonight.")
    return [heading(tr("Tonight's standings")), rows if standings.placed else text(nothing)]
