"""Compiling Python beforehand, which saves the tablet seconds at every start."""

import gzip
import io
import zipfile
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from moderator.tablet.publishing.client import WEB
from moderator.tablet.publishing.gathering import Files, cache_folder, digest, run, write_files

_COMPILER = Path(__file__).with_name("compile.mjs")
_QUICK_START = ("--liftoff-only",)  # Optimising Pyodide would take longer than compiling a few modules.
RECIPE = digest([version("flet-web"), _COMPILER.read_bytes(), Path(__file__).read_bytes()])


def compiled(files: Files, *, optimize: int) -> Files:
    """Each .py gives way to its .pyc. Bytecode suits one Python alone, so Pyodide's own makes it."""
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    with TemporaryDirectory() as work:
        Path(work, "sources.zip").write_bytes(zipped(sources))
        arguments = (
            *_QUICK_START * (len(sources) < 100),
            str(_COMPILER),
            str(WEB / "pyodide"),
            str(optimize),
        )
        failure = "Python could not be compiled. That needs Node.js 20 or later."
        run("node", *arguments, folder=Path(work), failure=failure)
        made = unzipped(Path(work, "compiled.zip").read_bytes())
    return {name: content for name, content in files.items() if name not in sources} | made


def compiled_again(sources: Files) -> Files:
    """For the app's own modules: only those that have changed since any earlier time are compiled."""
    folder = cache_folder() / f"modules-{RECIPE}"
    folder.mkdir(exist_ok=True)
    kept = {name: folder / digest([name, source]) for name, source in sources.items()}
    if changed := {name: sources[name] for name, path in kept.items() if not path.exists()}:
        with TemporaryDirectory(dir=folder) as draft:
            write_files(Path(draft), compiled(changed, optimize=0))
            for name in changed:
                Path(draft, f"{name}c").replace(kept[name])
    return {f"{name}c": path.read_bytes() for name, path in kept.items()}


def zipped(files: Files) -> bytes:
    """With no dates in it, so that a tablet fetches it again only if its contents have changed."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def packed(name: str, files: Files) -> Files:
    """A zip, gzipped whole, which is smaller. It is not named .gz, since a host might then inflate it."""
    return {f"python/{name}.bin": gzip.compress(zipped(files), compresslevel=6, mtime=0)}


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
