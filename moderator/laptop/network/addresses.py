"""The laptop's addresses, and which of them a tablet is likeliest to reach."""

import asyncio
import re
import socket
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import psutil

from games.refusal import quoted, require
from games.text import tr
from moderator.common.changes import Changes
from moderator.edition.devices import Address

LOOPBACK = Address("127.0.0.1", tr("this laptop only"))
_LOOK_EVERY = 3
_OWN_ALONE = IPv4Network("192.0.0.0/29")
"""What a laptop gives itself on an IPv6-only hotspot (RFC 7335). No other device can reach it."""

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|podman|cni|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|tailscale|vpn|wireguard|vmware|virtualbox|hyper-v",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless", re.IGNORECASE)


def one_address(host: str | None) -> str | None:
    """What --host asks for, or None for each of the ways to say all."""
    return None if host in ("", "0.0.0.0") else host


def local_name() -> str | None:
    """The name that the laptop's system answers to on its network, such as anas-laptop.local."""
    name = socket.gethostname()
    if sys.platform == "darwin":  # There the host name may be the router's choice, and not Bonjour's.
        with suppress(OSError, subprocess.SubprocessError):
            name = subprocess.check_output(
                ["/usr/sbin/scutil", "--get", "LocalHostName"], text=True, timeout=2
            )
    name = name.strip().partition(".")[0].lower()
    return f"{name}.local" if re.fullmatch(r"[a-z0-9][a-z0-9-]*", name) else None


class Network:
    def __init__(self, host: str | None, changes: Changes) -> None:
        self._host = host
        self._changes = changes
        self._chosen: str | None = None
        self.addresses = self._look()

    @property
    def address(self) -> Address:
        return next((each for each in self.addresses if each.ip == self._chosen), self.addresses[0])

    def choose(self, ip: str) -> None:
        require(
            any(each.ip == ip for each in self.addresses),
            tr("The laptop has no address {ip_address} now.", ip_address=quoted(ip)),
        )
        self._chosen = ip
        self._changes.notify()

    async def follow(self) -> None:
        """Notices when the laptop joins or leaves a network."""
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            addresses = await asyncio.to_thread(self._look)
            if addresses != self.addresses:
                self.addresses = addresses
                self._changes.notify()

    def _look(self) -> tuple[Address, ...]:
        if self._host is not None:
            return (Address(self._host, tr("given with --host")),)
        down = _adapters_down()
        found = [
            Address(each.ip, adapter.nice_name)
            for adapter in ifaddr.get_adapters()
            for each in adapter.ips
            if isinstance(each.ip, str) and _is_shared(IPv4Address(each.ip)) and each.nice_name not in down
        ]
        return tuple(sorted(found, key=_unlikeliness)) or (LOOPBACK,)


def _adapters_down() -> set[str]:
    """The names of adapters that are down. ifaddr may still list their last addresses."""
    try:
        return {name for name, state in psutil.net_if_stats().items() if not state.isup}
    except OSError:  # An adapter has gone while it was asked.
        return set()


def _is_shared(ip: IPv4Address) -> bool:
    return not ip.is_loopback and ip not in _OWN_ALONE


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    ip = IPv4Address(address.ip)
    return (
        bool(_VIRTUAL.search(address.interface)),
        ip.is_link_local,
        not ip.is_private,
        not _WIRELESS.search(address.interface),
    )
