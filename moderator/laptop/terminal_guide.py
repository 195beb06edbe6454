"""What the terminal tells the host.

It may be on the projector, so a code is printed unasked only at the start and while no device is paired.
"""

import asyncio
from dataclasses import dataclass

from moderator.edition.devices import Devices
from moderator.laptop import terminal
from moderator.laptop.admission.codes import MINUTES, Codes, PairingCode
from moderator.laptop.network.addresses import LOOPBACK

_AGAIN = "Press Enter here for a code to pair another device."


@dataclass(frozen=True)
class Links:
    host: str
    port: int

    @property
    def screen(self) -> str:
        return f"http://{self.host}:{self.port}/screen"

    @property
    def join(self) -> str:
        return f"http://{self.host}:{self.port}/join"

    @property
    def pairing(self) -> str:
        return f"http://{self.host}:{self.port}/pair"

    def invitation(self, pairing_code: PairingCode) -> str:
        """The pairing link. A browser does not send what follows the #, so opening it gives nothing away."""
        return f"{self.pairing}#{pairing_code.key}"


class TerminalGuide:
    def __init__(self, devices: Devices, codes: Codes, laptop: Links) -> None:
        self._devices = devices
        self._codes = codes
        self._laptop = laptop
        self._pairing_code: PairingCode | None = None
        self._asked_for = False
        self._paired = devices.paired
        self._address = devices.address

    async def run(self) -> None:
        self._offer(asked_for=False)
        terminal.listen(self._heard)
        stop = self._devices.changes.listen(self._review)
        try:
            while True:
                await asyncio.sleep(1)
                self._review()
        finally:
            stop()

    def console_opened(self) -> None:
        """Withdraws a code that nobody asked for, since with the console back it could only tempt a guest."""
        if self._pairing_code and not self._asked_for:
            self._withdraw()
            terminal.say("", f"A paired console is back, so the code above no longer works. {_AGAIN}")

    def _heard(self, line: str) -> None:
        numbered = {str(number): each for number, each in enumerate(self._devices.addresses, 1)}
        if line in numbered:
            self._address = numbered[line]
            self._devices.choose(self._address.ip)
        self._offer(asked_for=True)

    def _review(self) -> None:
        newcomers = [device for device in self._devices.paired if device not in self._paired]
        moved = self._devices.address != self._address
        self._paired, self._address = self._devices.paired, self._devices.address
        for device in newcomers:
            terminal.say("", f"Paired: {device.name}, at {device.ip}. {_AGAIN}")
        if self._pairing_code and not self._codes.find(self._pairing_code.key):
            self._pairing_code = None
            if not newcomers:
                terminal.say("", f"The code above has expired. {_AGAIN}")
        if (moved and self._pairing_code) or not (self._pairing_code or self._paired):
            self._offer(asked_for=self._asked_for)
        elif moved:
            terminal.say("", f"The address has changed. {_AGAIN}", f"Big screen: {self._devices.screen_url}")

    def _withdraw(self) -> None:
        if self._pairing_code:
            self._codes.withdraw(self._codes.find(self._pairing_code.key))
        self._pairing_code = None

    def _offer(self, *, asked_for: bool) -> None:
        self._withdraw()
        self._pairing_code, self._asked_for = self._codes.issue(), asked_for
        links = Links(self._address.ip, self._laptop.port)
        terminal.say("", "Scan this with the Moderator's tablet, and keep it from the guests.")
        terminal.draw_qr(links.invitation(self._pairing_code))
        lines = [
            f"Pair the console: {links.invitation(self._pairing_code)}",
            f"  or type {self._pairing_code.code} at {links.pairing}",
        ]
        if self._laptop.host != links.host:
            lines.append(f"  or use this laptop: {self._laptop.invitation(self._pairing_code)}")
        terminal.say(
            *lines,
            f"Big screen: {links.screen}",
            *self._about_addresses(),
            "If an Android device cannot open a link, turn off its mobile data.",
            f"The code works once, for {MINUTES} minutes. Enter gives a new one; Ctrl-C stops.",
        )

    def _about_addresses(self) -> list[str]:
        if self._address == LOOPBACK:
            return [
                "This laptop is on no network that a tablet can reach. Join a Wi-Fi network or a hotspot.",
                "If it is on one already, that one gives out no IPv4 addresses: try another hotspot.",
            ]
        others = [
            f"  {number}  {each.ip} ({each.interface})"
            for number, each in enumerate(self._devices.addresses, 1)
            if each != self._address
        ]
        return ["If the tablet cannot connect, type another address's number:", *others] if others else []
