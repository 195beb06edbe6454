"""Each place where we reach into Flet, Flutter or uvicorn, with the words of theirs that it rests on.

A patch whose hook has gone does nothing and says nothing. After an upgrade, this names the ones to look at.
"""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from tests.running import ROOT

SESSION = "flet/messaging/session.py"
APP = "flet_web/fastapi/flet_app.py"
PAGE = "flet_web/web/index.html"
SOCKETS = "uvicorn/protocols/websockets/websockets_sansio_impl.py"
# Chromium runs the first build of Flet's client, and Safari and Firefox the second.
BUILDS = (("main.dart.wasm", "main.dart.mjs"), ("main.dart.js",))
CLIENT = "the client"

HOOKS = {
    "console_host/flet_client.py": {
        PAGE: ["</head>", '<base href="/">', "var flet = {", "noCdn:", "webSocketEndpoint:", "assetBase:"],
        "flet_web/web/flutter_bootstrap.js": [
            "flet.entrypointBaseUrl",
            "flet.canvasKitBaseUrl",
            "flet.fontFallbackBaseUrl",
        ],
        "flet_web/web/assets/FontManifest.json": ["fonts/MaterialIcons-Regular.otf"],
        CLIENT: ["FontManifest.json", "Roboto"],
    },
    "console_host/flet_host.py": {CLIENT: ["fontFallbackBaseUrl", "notosanssc/"]},
    "console_host/flet_socket.py": {
        APP: [
            "async def handle(self, websocket",
            "self.__before_main(",
            "self.__session_timeout_seconds,",
            "self.__send_queue = None",
        ],
        "flet_web/fastapi/flet_app_manager.py": ["async def start(", "def executor("],
    },
    "console_host/flet_link.py": {
        APP: [
            "self.__websocket.receive_bytes()",
            "self.__websocket.send_bytes(",
            "if ptype == 0x00:",
            "elif ptype == 0x01:",
            'logger.debug("Dropping packet with unknown type',
        ],
        "flet/messaging/protocol.py": ["CONTROL_EVENT = 3"],
    },
    "console_host/flet_patches.py": {
        SESSION: [
            "await self.__updates_ready.wait()",
            "async def dispatch_event(",
            "hook._setup_task = ",
        ],
        "flet/components/component.py": ["session.schedule_effect(hook, is_cleanup)"],
        "flet/components/hooks/use_effect.py": ["self._setup_task.cancel()"],
        "flet/controls/base_control.py": ["session.invoke_method("],
    },
    "console/session_patches.py": {
        SESSION: ["asyncio.create_task(self.__updates_scheduler())", "def __resolve_event_control("],
        APP: ["self.__session.handle_invoke_method_results(", "self.__session.dispatch_event("],
        "flet/messaging/pyodide_connection.py": [
            "self.session.handle_invoke_method_results(",
            "self.session.dispatch_event(",
        ],
    },
    "console/session.py": {SESSION: ["def error(self, message", "self.error("]},
    "console/context.py": {SESSION: ["hook.cleanup and is_cleanup:\n" + " " * 28 + "hook.cancel()"]},
    "games/play.py": {"flet/components/component.py": ["args: tuple[Any, ...] = field("]},
    "network/listener.py": {
        "uvicorn/server.py": [
            "await self.startup(",
            "await self.main_loop()",
            "await self.shutdown(",
            "self.handle_exit)",
            "self.server_state.tasks",
            "self.lifespan.state",
        ],
        "uvicorn/protocols/http/h11_impl.py": ["class H11Protocol(", "server_state: ServerState,"],
    },
    "network/silence.py": {SOCKETS: ["self.pong_timer", "def start_keepalive(", "def stop_keepalive("]},
    "publishing/client.py": {CLIENT: ["FontManifest.json", "AssetManifest.bin.json"]},
    "tablet/python.js": {CLIENT: ["jsConnect", "jsSend", "jsDisconnect"]},
    "tablet/worker.js": {
        "flet/messaging/pyodide_connection.py": [
            "flet_js.start_connection = ",
            "flet_js.send = ",
            "flet_js.documentUrl",
        ],
        "flet_web/web/pyodide/pyodide.asm.mjs": [
            "API.on_fatal(",
            "iPad|iPhone|iPod/.test(navigator.userAgent)",
        ],
        "flet_web/web/pyodide/pyodide.mjs": ["iPad|iPhone|iPod/.test(navigator.userAgent)"],
    },
    "tablet/start.js": {
        "flet_web/web/flutter_bootstrap.js": [
            '"renderer":"canvaskit","mainJsPath":"main.dart.js"',
            '"renderer":"skwasm","mainWasmPath":"main.dart.wasm","jsSupportRuntimePath":"main.dart.mjs"',
        ],
        "flet_web/web/flutter.js": [
            "canvasKitVariant",
            "canvasKitBaseUrl",
            "forceSingleThreadedSkwasm",
            '!n.hasImageCodecs||!n.hasChromiumBreakIterators?"skwasm_heavy"',
        ],
    },
    "console/head.html": {CLIENT: ["flt-platform-view"]},
    "console/link.js": {
        CLIENT: ["WebSocket", "webSocketEndpoint", "_flet_session_id"],
        "flet_web/web/version.json": ["version"],
    },
    "console/opening.js": {"flet_web/web/flutter_bootstrap.js": ["getElementById('loading')"]},
    "console/back.js": {CLIENT: ["popstate"]},
    "console/theme.js": {CLIENT: ["prefers-color-scheme: dark", "prefers-reduced-motion: reduce"]},
    "console/fonts.js": {CLIENT: ["notosanssc/", "notosansjp/"]},
    "console/files.js": {CLIENT: ["image/*", "multiple"]},
    "console/camera.js": {
        CLIENT: [
            "getUserMedia",
            "enumerateDevices",
            "deviceId",
            "drawImage",
            "toBlob",
            "createObjectURL",
            "image/jpeg",
        ]
    },
    "console/sound.js": {CLIENT: ["createMediaElementSource", "createStereoPanner", "loadeddata", "seeked"]},
    "console/fingers.js": {CLIENT: ["F23", "F24"]},
    "console/frames.js": {
        CLIENT: ["requestAnimationFrame"],
        "flet/messaging/protocol.py": ["PATCH_CONTROL = 2"],
    },
    "console/mirror.js": {CLIENT: ["F23"]},
    "console/orders.js": {CLIENT: ["noopener,noreferrer"]},
}


@cache
def read(path):
    package, _, rest = path.partition("/")
    return (Path(find_spec(package).origin).parent / rest).read_bytes().replace(b"\r\n", b"\n")


def has(place, words):
    if place != CLIENT:
        return words.encode() in read(place)
    return all(any(has(f"flet_web/web/{file}", words) for file in build) for build in BUILDS)


def test_every_hook_is_still_there():
    gone = [
        f"{ours} needs {words!r} in {place}"
        for ours, places in HOOKS.items()
        for place, needed in places.items()
        for words in needed
        if not has(place, words)
    ]
    assert gone == []


def test_every_patch_has_its_hooks_here():
    reaches = re.compile(r"^(from|import) (flet_web|flet\.|uvicorn)|method-assign", re.MULTILINE)
    sources = [each for each in (ROOT / "moderator").rglob("*.py") if reaches.search(each.read_text("utf-8"))]
    scripts = (ROOT / "assets" / "scripts" / "console").glob("*.js")
    assert {f"{each.parent.name}/{each.name}" for each in (*sources, *scripts)} <= HOOKS.keys()
