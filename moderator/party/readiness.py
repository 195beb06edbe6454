"""Ready for tonight? What is so and what is not, each with its remedy. Nothing here is a secret."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from games.text import tr
from moderator.edition.checks import Finding
from moderator.edition.devices import Address, Devices
from moderator.views.public_state import PublicState
from moderator.voice import Announcer
from moderator.voice.status import VoiceStatus

VOICE = tr("Voice downloaded")
DEVICES_VOICE = tr("Voice ready")
LAPTOP_MAY_SLEEP = tr(
    "The app could not keep this laptop awake. In its power settings, turn off sleep and the screen saver."
)
UNTRIED = tr("Not tried yet. On the console, open the menu and then “Ready for tonight?”.")
_AUTO_LOCK = tr(
    "Turn off the device's auto-lock. An iPad has it in Settings, under Display & Brightness, "
    "and Android calls it Screen timeout."
)
_CAMERA_UNTRIED = Finding(tr("Camera allowed"), False, UNTRIED)


@dataclass
class Tablet:
    """What the consoles have last found out about the device that they run on."""

    camera: Finding = _CAMERA_UNTRIED
    awake: bool | None = None
    consoles: set[str] = field(default_factory=set)
    """The addresses that they came from."""


def findings(
    public_state: PublicState, announcer: Announcer, tablet: Tablet, devices: Devices
) -> list[Finding]:
    return [
        _big_screen(public_state, open_at(devices.screen_url)),
        sound(announcer),
        voice(announcer.voice.status),
        tablet.camera,
        _awake(tablet, tr("Use the full (https) console, or turn off the device's auto-lock.")),
        reach(devices.address, tablet.consoles),
    ]


def findings_alone(
    public_state: PublicState, announcer: Announcer, tablet: Tablet, how_to_open: str
) -> list[Finding]:
    """For a device that no other can reach, and that does its own speaking."""
    return [
        _big_screen(public_state, how_to_open),
        sound(announcer, alone=True),
        replace(voice(announcer.voice.status), what=DEVICES_VOICE),
        tablet.camera,
        _awake(tablet, _AUTO_LOCK),
    ]


def open_at(screen_url: str) -> str:
    return tr("Open {screen_url} on the projector or TV.", screen_url=screen_url)


def _big_screen(public_state: PublicState, remedy: str) -> Finding:
    return _finding(tr("Big screen linked"), public_state.screens > 0, tr("A big screen is open."), remedy)


def _awake(tablet: Tablet, remedy: str) -> Finding:
    remedy = UNTRIED if tablet.awake is None else remedy
    return _finding(
        tr("Screen kept awake"), bool(tablet.awake), tr("The console keeps its screen on."), remedy
    )


def voice(status: VoiceStatus) -> Finding:
    return Finding(VOICE, status.well, status.sentence)


def laptop_awake(kept: bool) -> Finding:
    return _finding(
        tr("Laptop kept awake"), kept, tr("It will not sleep while its lid is open."), LAPTOP_MAY_SLEEP
    )


def reach(address: Address, consoles: Iterable[str] = ()) -> Finding:
    """Only another device can prove an address, so the laptop never tries to reach itself."""
    elsewhere = any(ip not in (address.ip, "127.0.0.1") for ip in consoles)
    remedy = (
        tr(
            "Only this laptop can connect. For a tablet, join a Wi-Fi network or a hotspot, "
            "and leave out --host."
        )
        if address.ip.startswith("127.")
        else tr(
            "No console has come from another device yet. Put the tablet on the network of {ip_address}, and "
            "scan the code in the terminal. If it cannot connect, turn off its mobile data, or try a "
            "phone's hotspot.",
            ip_address=address.ip,
        )
    )
    return _finding(
        tr("Address reachable"), elsewhere, tr("A console has connected from another device."), remedy
    )


def sound(announcer: Announcer, alone: bool = False) -> Finding:
    if announcer.voice.status.engine == "none":
        return Finding(tr("Sound on"), False, tr("There is no voice to hear."))
    if announcer.muted:
        remedy = tr("Unmute the voice in the console's menu.")
    elif alone:
        remedy = tr("Allow this site to play sound in the browser's settings, and tap “Try the sound”.")
    elif "console" in announcer.refused:
        remedy = tr(
            "The console's browser did not play the last announcement. Allow this site to play sound in its "
            "settings and tap “Try the sound”, or click the big screen once."
        )
    elif "screen" in announcer.refused:
        remedy = tr(
            "The big screen's browser did not play an announcement. Click the big screen again. "
            "If that fails, allow this site to play sound in the browser's settings."
        )
    elif asking := announcer.remote.asking:
        remedy = tr(
            "If screen {number} is yours, give it the voice on the console, under “Screens and "
            "devices”. If not, click the big screen once.",
            number=asking[0].number,
        )
    else:
        remedy = tr("Click the big screen once. Until then, a console speaks once it has been tapped.")
    if alone:
        ready = announcer.place is not None and not (announcer.muted or announcer.refused)
        return _finding(tr("Sound on"), ready, tr("This device speaks."), remedy)
    ready = announcer.place == "screen" and not announcer.muted
    return _finding(tr("Sound on"), ready, tr("The big screen speaks."), remedy)


def _finding(what: str, ready: bool, confirmation: str, remedy: str) -> Finding:
    return Finding(what, ready, confirmation if ready else remedy)
