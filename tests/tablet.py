"""The console without a browser: a small client of the real app's Flet socket."""

import io
import threading
import time
from contextlib import contextmanager, suppress
from copy import deepcopy
from types import MappingProxyType

import msgpack
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from moderator.console.taps import NEW_PLACE, SAME_PLACE
from tests.labels import MENU
from tests.pairing import cookie_header
from tests.settling import SETTLE
from tests.waiting import PATIENCE

_GLANCE = 0.5
"""Seconds to wait for a tap to show, on an app that does not say when it has settled."""

_REGISTER, _PATCH, _EVENT, _UPDATE, _INVOKE, _CRASH = range(1, 7)
_REPLACE, _ADD, _REMOVE, _MOVE = range(4)


def controls(node):
    """Every control in a tree, in reading order."""
    if isinstance(node, dict) and "_i" in node:
        yield node
    for child in node.values() if isinstance(node, dict) else node:
        if isinstance(child, dict | list):
            yield from controls(child)


def words(node):
    keys = ("value", "content", "label", "semantics_label")
    return [each[key] for each in controls(node) for key in keys if isinstance(each.get(key), str)]


def name_of(button):
    """Its first words, as a screen reader says them."""
    first = next((each for each in controls(button) if "value" in each), {})
    return first.get("semantics_label") or next(iter(words(button)), "")


class Tablet:
    """A button's name is its first words, matched whole. A text is matched in part.

    It plays each clip in no time and cannot keep itself awake. It does not reconnect: make another.
    """

    answers = MappingProxyType({"is_enabled": False})
    """What the device says when the app calls each method."""

    def __init__(self, app, port=None, seeing=None, menu=MENU):
        if seeing:
            self.show(seeing)
        self.heard = []
        """The WAV of each clip that it played."""
        self.calls = []
        """Each (method, arguments) that the app called on the device, such as `save_file`."""
        self.received = bytearray()
        """Every frame that it was sent."""
        self._page, self._by_id, self._loaded, self._crash = {}, {}, {}, None
        self._changed = threading.Condition()
        self._drawings, self._receipts = 0, []
        self._settles = getattr(app, "settles", False)
        self._socket = connect(
            f"ws://127.0.0.1:{port or app.port}/console/ws",
            additional_headers=cookie_header(app.cookie),
            max_size=None,
            proxy=None,
            open_timeout=PATIENCE,
            close_timeout=1,
            ping_interval=None,
        ).__enter__()
        page = {"route": "/", "width": 1024, "height": 768, "web": True}
        self._send(_REGISTER, {"session_id": "", "page_name": "console", "page": page})
        self._start_reading()
        self.find(menu)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._socket.close()
        self._reader.join(PATIENCE)

    @property
    def socket(self):
        return self._socket.socket

    @property
    def text(self):
        with self._changed:
            return "\n".join(words(self._page))

    @property
    def screen(self):
        """A copy of the tree of controls."""
        with self._changed:
            return deepcopy(self._page["views"])

    @property
    def version(self):
        """Changes with each step of the game that this screen has been shown. None in the lobby."""
        with self._changed:
            return (self._button("Repeat") or {}).get("key")

    def until(self, condition, seconds=PATIENCE):
        deadline = time.monotonic() + seconds
        with self._changed:
            while not ((value := condition()) or self._crash or self.closed or time.monotonic() > deadline):
                self._changed.wait(0.2)  # It may be about a file, of which no frame tells.
            assert not self._crash, f"The Flet session crashed: {self._crash}"
            assert value, f"Not so{', and cut off' * self.closed}. It says:\n{self.text}"
            return value

    def sees(self, text):
        self.until(lambda: text in self.text)

    def was_sent(self, text):
        """For words that go again by themselves. Returns how many bytes came before them."""
        self.until(lambda: text.encode() in self.received)
        return self.received.index(text.encode())

    def lacks(self, text):
        self.until(lambda: text not in self.text)

    def find(self, name):
        """Waits for the button, and returns what `press` needs to tap it, however much later."""
        return self.until(lambda: self._button(name))["_i"]

    def look(self, name):
        return repr(self.until(lambda: self._button(name)))

    def press(self, button):
        self._event(button, "click")

    def tap(self, *names):
        """As a person does, it looks at what a tap has brought before the next. `press` does not."""
        for name in names:
            button, drawings = self.find(name), self._drawings
            self.press(button)
            assert button not in self.settle(), f"“{name}” had gone when it was tapped:\n{self.text}"
            if not self._settles:
                with self._changed:
                    self._changed.wait_for(lambda was=drawings: self._drawings > was or self.closed, _GLANCE)

    def settle(self):
        """Waits for all that its taps have led to. Returns the buttons that had gone when tapped."""
        if not self._settles:
            return []
        self._receipts.clear()
        with suppress(ConnectionClosed):
            self.tell_page(SETTLE)
        self.until(lambda: self._receipts or self.closed)
        return self._receipts[0]["missed"] if self._receipts else []

    @contextmanager
    def hold(self, name):
        def detector():
            return next(
                (c for c in controls(self._page) if c.get("on_long_press_start") and name in words(c)), {}
            )

        held = self.until(detector)["_i"]
        place = {"g": {"x": 0, "y": 0}, "l": {"x": 0, "y": 0}}
        self._event(held, "long_press_start", place)
        self.settle()
        yield
        self._event(held, "long_press_end", place | {"v": {"x": 0, "y": 0}})
        self.settle()

    def touch(self, name, same_place=False):
        """Taps with a finger, which the console may take for a slip. `tap` is as sure as a keyboard."""
        button = self.find(name)
        self.put_finger(SAME_PLACE if same_place else NEW_PLACE)
        self.press(button)
        self.settle()

    def put_finger(self, where):
        self.tell_page("keyboard_event", key=where, shift=False, ctrl=False, alt=False, meta=False)

    def field(self, label):
        return next((c for c in controls(self._page) if c.get("label") == label and "on_change" in c), {})

    def type(self, label, text, meanwhile=lambda: None):
        """Flet's client sends the text twice: first as the field's value, and then as an event."""
        shown = self.until(lambda: self.field(label))
        target, shown["value"] = shown["_i"], text
        self._send(_UPDATE, {"id": target, "props": {"value": text}})
        meanwhile()
        self._event(target, "change", text)
        self.settle()

    def choose(self, name, file_name, content):
        """Answers the file picker that the button opens."""
        picker = self.until(lambda: self._button(name))["action"]["service_id"]
        file = {"id": 0, "name": file_name, "size": len(content), "bytes": content}
        self._event(picker, "result", {"files": [file]})
        self.settle()

    def show(self, picture):
        """Gives it a camera, which sees this from now on."""
        file = io.BytesIO()
        picture.save(file, "JPEG")
        camera = {"name": "back", "lens_direction": "back", "sensor_orientation": 0}
        self.answers = {**self.answers, "get_available_cameras": [camera], "take_picture": file.getvalue()}

    def downloads(self):
        return [arguments for name, arguments in self.calls if name == "save_file"]

    def resize(self, width, height):
        self._send(_UPDATE, {"id": self._page["_i"], "props": {"width": width, "height": height}})
        self.tell_page("resize", width=width, height=height)
        self.settle()

    def tell_page(self, name, **data):
        self._event(self._page["_i"], name, data)

    def _button(self, name):
        return next((c for c in controls(self._page) if c.get("on_click") and name_of(c) == name), None)

    def _event(self, target, name, data=None):
        self._send(_EVENT, {"target": target, "name": name, "data": data})

    def _send(self, action, body):
        self._socket.send(b"\0" + msgpack.packb([action, body]))

    def _start_reading(self):
        self.closed = False
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        try:
            for frame in filter(None, self._socket):  # An empty one is a heartbeat.
                with self._changed:
                    self.received += frame
                    self._receive(*msgpack.unpackb(frame[1:], strict_map_key=False))
                    self._changed.notify_all()
        except ConnectionClosed:
            pass
        finally:
            with self._changed:
                self.closed = True
                self._changed.notify_all()

    def _receive(self, action, body):
        if action == _REGISTER:
            self._page = self._adopt(body["page_patch"])
        elif action == _PATCH:
            self._drawings += 1
            self._patch(self._by_id[body["id"]], *body["patch"])
            for audio in (c for c in controls(self._page.get("_services", {})) if c["_c"] == "Audio"):
                if self._loaded.get(audio["_i"]) != audio["src"]:
                    self._loaded[audio["_i"]] = audio["src"]
                    self._event(audio["_i"], "loaded")
        elif action == _INVOKE:
            target = body["control_id"]
            if body["name"] == SETTLE:
                self._receipts.append(body["args"])
            else:
                self.calls.append((body["name"], body.get("args")))
            answer = self.answers.get(body["name"])
            self._send(
                _INVOKE, {"control_id": target, "call_id": body["call_id"], "result": answer, "error": None}
            )
            if body["name"] == "play":
                self.heard.append(self._loaded[target])
                self._event(target, "state_change", {"state": "completed"})
        elif action == _CRASH:
            self._crash = body["message"]

    def _adopt(self, value):
        self._by_id.update((control["_i"], control) for control in controls([value]))
        return value

    def _patch(self, root, index, *operations):
        """`index` is a tree of [number, {key: subtree}], which numbers each path that is patched."""
        paths, unread = {}, [((), index)]
        while unread:
            path, (number, *below) = unread.pop()
            paths[number] = path
            unread += [((*path, key), subtree) for each in below for key, subtree in each.items()]

        def holder(number):
            node = root
            for key in paths[number]:
                node = node[key]
            return node

        for operation, number, key, *rest in operations:
            if operation == _REMOVE:
                holder(number).pop(key)
                continue
            if operation == _MOVE:
                value, (number, key) = holder(number).pop(key), rest
            else:
                value = self._adopt(rest[0])
            if operation != _REPLACE and isinstance(holder(number), list):
                holder(number).insert(key, value)
            else:
                holder(number)[key] = value
