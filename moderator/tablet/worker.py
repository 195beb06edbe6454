"""The first Python that assets/scripts/tablet/worker.js runs. It can be imported under Pyodide alone."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import jsnull, to_js

from moderator.tablet.channel import Channel


def open_channel(post: Callable[[Any], None]) -> tuple[Channel, Callable[[Any], None]]:
    """The channel, and what the worker calls with each of the page's messages."""
    channel = Channel(lambda message: post(to_js(_for_page(message), create_pyproxies=False)))
    return channel, lambda message: channel.receive(_from_page(message.to_py()))


def _for_page(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _for_page(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_for_page(each) for each in value]
    return jsnull if value is None else value


def _from_page(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _from_page(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_from_page(each) for each in value]
    if isinstance(value, memoryview):
        return value.tobytes()
    return None if value is jsnull else value
