"""The reader of QR codes, from npm."""

import base64
import hashlib
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from moderator.tablet.publishing.gathering import CannotPublish, Files, gathered, run

_PACKAGE = "zxing-wasm@3.1.8"
_SHA512 = "FpxLK7/lfZrlnmqoRUZd+4qpVlYabsuPx6tRxzN7V/E9IwijQ1dOJSlJGHoA2Yc62hkdvzDD8+qjRPGUx+5j+g=="
_TAKEN = {
    "dist/iife/reader/index.js": "zxing/reader.js",
    "dist/reader/zxing_reader.wasm": "zxing/zxing_reader.wasm",
    "LICENSE": "licences/zxing-wasm.txt",
}


def reader() -> Files:
    return gathered("zxing", [_SHA512, repr(_TAKEN)], _fetch)


def _fetch() -> Files:
    with TemporaryDirectory() as work:
        failure = "The reader of card codes could not be fetched. The first publishing needs the internet."
        run("npm", "pack", _PACKAGE, "--fetch-retries=0", folder=Path(work), failure=failure)
        (package,) = Path(work).glob("*.tgz")
        if base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode() != _SHA512:
            raise CannotPublish(f"What npm sent is not the real {_PACKAGE}, so nothing was published.")
        with tarfile.open(package) as archive:
            members = {to: archive.extractfile(f"package/{name}") for name, to in _TAKEN.items()}
            return {name: member.read() for name, member in members.items() if member}
