"""The published site, on a plain static host at loopback, under a sub-path."""

import json
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from moderator.tablet.publishing.site import LIST, listing, publish

SUB_PATH = "/some/fork/"


class Site:
    """Each has a port, and so a browser's storage, of its own. Set `online` to False to cut it off."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.online = True
        self.replaced = {}
        """Contents to serve in place of the folder's, by path. None is a 404."""
        self.slow = {}
        """Seconds to wait before serving each of these paths."""
        self.served = Counter()
        self.not_found = []
        self.headers = {}
        self.url = ""

    def read(self, name):
        return self.replaced.get(name) or (self.folder / name).read_bytes()

    def hollow(self, *groups):
        """Cuts short the large files in these groups of the list, for a test that never runs them."""
        listed = json.loads(self.read(LIST))
        large = (name for group in groups for name, file in listed[group].items() if file["size"] > 200_000)
        self.republish({name: name.encode() * 100 for name in large if name != "index.html"})

    def republish(self, changed):
        """Serves a new version, which differs by these files."""
        listed = json.loads(self.read(LIST))
        self.replaced |= changed
        files, fonts = ({name: self.read(name) for name in listed[group]} for group in ("app", "fonts"))
        self.replaced[LIST] = listing(files, fonts)


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        site = self.server.site
        if not site.online:
            return
        path = self.path.partition("?")[0]
        name = path.removeprefix(SUB_PATH) or "index.html"
        file = site.folder / name
        known = path.startswith(SUB_PATH) and ".." not in name and file.is_file()
        content = site.replaced[name] if name in site.replaced else file.read_bytes() if known else None
        if content is None:
            site.not_found.append(path)
            self.send_error(404)
            return
        time.sleep(site.slow.get(name, 0))
        site.served[name] += 1
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(name))
        self.send_header("Content-Length", str(len(content)))
        for header in site.headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(content)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def served(folder):
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.site = site = Site(folder)
        site.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield site
        finally:
            server.shutdown()


@contextmanager
def published():
    """A `Site` for a script. Tests have the `site` fixture."""
    with TemporaryDirectory() as folder:
        publish(Path(folder))
        with served(folder) as site:
            yield site
