"""The big screen's address, who may see the party, and who else has the console."""

from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import button, choice
from moderator.console.kit.layout import confirm, panel
from moderator.console.kit.widgets import box, flow, grid, heading, note, picture, text
from moderator.console.screens.door import at_the_door
from moderator.console.screens.panels.giving_voice import remote_screens
from moderator.edition.devices import Device, Devices, Invitation, device_title
from moderator.language import said
from moderator.language.dates import date_and_time
from moderator.look import drawing, palette


@component
def DevicesPanel(ctx: ScreenContext) -> ft.Control:
    devices = ctx.edition.devices
    assert devices, "The menu offers this panel only where there are devices."
    invitations, set_invitations = ft.use_state(list[Invitation]())
    # A code that has been used has no business on the screen.
    ft.use_effect(lambda: set_invitations([]), [devices.paired])

    def invite() -> None:
        ctx.session.mirror.require_privacy(tr("Stop mirroring first: any guest could use a code on the TV."))
        set_invitations([devices.invite(ctx.session.device)])

    change_code = partial(
        confirm,
        ctx,
        tr("Change tonight's code?"),
        tr("Every phone and TV is shut out until it scans the new code or you let it in. Seats are kept."),
        tr("Change the code"),
        devices.change_code,
        back=DevicesPanel,
    )
    big_screen = [
        heading(tr("The big screen"), 20),
        text(tr("Open this in a browser on the projector or TV, then click it once for sound.")),
        text(devices.screen_url, 19 if ctx.phone else 22, palette.GOLD),
        note(tr("A TV shows a number at first. Let it in here.")),
        *remote_screens(ctx),
    ]
    addresses = [
        choice(
            ctx,
            f"{each.ip} ({said(each.interface)})",
            partial(devices.choose, each.ip),
            each == devices.address,
        )
        for each in devices.addresses
    ]
    network = [
        note(tr("If a device cannot connect, try another of the laptop's addresses.")),
        flow(addresses),
    ]
    consoles: list[ft.Control] = [
        heading(tr("Paired consoles"), 20),
        *(_device(ctx, devices, device) for device in devices.paired),
    ]
    for invitation in invitations:
        consoles += [
            picture(drawing.qr_code(invitation.url), 220, tr("Pairing code")),
            text(
                tr(
                    "Scan this, or type {code} at {address}. It works once: keep it from the guests.",
                    code=invitation.code,
                    address=invitation.typed_at,
                )
            ),
        ]
    consoles.append(button(ctx, tr("Pair another device"), invite, icon=ft.Icons.ADD))
    boxes = [
        box(*big_screen, *(network if len(addresses) > 1 else [])),
        box(*consoles),
    ]
    body = [*at_the_door(ctx), grid(boxes, ctx.width, 400)]
    return panel(
        ctx, tr("Screens and devices"), body, actions=[button(ctx, tr("Change the code"), change_code)]
    )


def _device(ctx: ScreenContext, devices: Devices, device: Device) -> ft.Control:
    title = device_title(device.name)
    name = tr("{device} (this device)", device=title) if device.id == ctx.session.device else title
    when = date_and_time(device.paired_at)
    drop = partial(devices.drop, device.id)
    ask = partial(
        confirm,
        ctx,
        tr("Drop {name}?", name=name),
        tr("It loses the console at once, and needs a new code. Any code that it made stops working."),
        tr("Drop it"),
        drop,
        back=DevicesPanel,
    )
    lines = [text(name), note(tr("Paired {when}, from {ip_address}", when=when, ip_address=device.ip))]
    if device.ends_at:
        ends = tr("Not encrypted, so it ends {when}", when=date_and_time(device.ends_at))
        lines.append(text(ends, 15, palette.GOLD))
    about = ft.Column(list[ft.Control](lines), spacing=0, expand=True)
    return ft.Row([about, button(ctx, tr("Drop"), ask)], key=device.id)
