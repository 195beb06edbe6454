"""What reads cards on the tablet: zxing-wasm and onnxruntime-web from npm, and our own nets."""

import base64
import gzip
import hashlib
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from moderator.common.paths import NETS
from moderator.tablet.publishing.gathering import CannotPublish, Files, files_in, gathered, run

INDICES = "indices/"

_ZXING = "zxing-wasm@3.1.8"
# Later ones come only with shared memory, which an iPad may refuse (onnxruntime's issues 11679 and 22086).
_RUNTIME = "onnxruntime-web@1.18.0"
_SHA512 = {
    _ZXING: "FpxLK7/lfZrlnmqoRUZd+4qpVlYabsuPx6tRxzN7V/E9IwijQ1dOJSlJGHoA2Yc62hkdvzDD8+qjRPGUx+5j+g==",
    _RUNTIME: "o1UKj4ABIj1gmG7ae0RKJ3/GT+3yoF0RRpfDfeoe0huzRW4FDRLfbkDETmdFAvnJEXuYDE0YT+hhkia0352StQ==",
}
_TAKEN = {
    _ZXING: {
        "dist/iife/reader/index.js": "zxing/reader.js",
        "dist/reader/zxing_reader.wasm": "zxing/zxing_reader.wasm",
        "LICENSE": "licences/zxing-wasm.txt",
    },
    _RUNTIME: {
        "dist/ort.wasm-core.min.js": f"{INDICES}runtime.js",
        "dist/ort-wasm-simd.wasm": f"{INDICES}runtime.bin",
    },
}


def of_codes() -> Files:
    return _from_npm(_ZXING)


def of_indices() -> Files:
    nets = {f"{INDICES}{name}": net for name, net in files_in(NETS).items()}
    return _from_npm(_RUNTIME) | nets


def _from_npm(package: str) -> Files:
    return gathered("npm", [_SHA512[package], repr(_TAKEN[package])], lambda: _fetch(package))


def _fetch(package: str) -> Files:
    with TemporaryDirectory() as work:
        failure = "A reader of cards could not be fetched. The first publishing needs the internet."
        run("npm", "pack", package, "--fetch-retries=0", folder=Path(work), failure=failure)
        (sent,) = Path(work).glob("*.tgz")
        if base64.b64encode(hashlib.sha512(sent.read_bytes()).digest()).decode() != _SHA512[package]:
            raise CannotPublish(f"What npm sent is not the real {package}, so nothing was published.")
        with tarfile.open(sent) as archive:
            members = {to: archive.extractfile(f"package/{name}") for name, to in _TAKEN[package].items()}
            return {name: _packed(name, member.read()) for name, member in members.items() if member}


def _packed(name: str, content: bytes) -> bytes:
    """Not every host would compress the runtime, and it is four times the size without."""
    return gzip.compress(content, mtime=0) if name.endswith(".bin") else content
