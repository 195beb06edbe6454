"""Parts that are slow to make or fetch. Each is kept on disk, under a digest of what it was made from."""

import hashlib
import shutil
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs
from filelock import FileLock

Files = dict[str, bytes]
"""Contents, by path with forward slashes."""

_PATIENCE = 600
_NODE = "Node.js 20 or later, with its npm"
_PROGRAMS = {"uv": "uv", "node": _NODE, "npm": _NODE}


class CannotPublish(Exception):
    """Its text is for whoever typed the command."""


def cache_folder() -> Path:
    folder = platformdirs.user_cache_path("grand-emperor", appauthor=False) / "site"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def digest(parts: Iterable[str | bytes]) -> str:
    each = (hashlib.sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return hashlib.sha256(b"".join(each)).hexdigest()[:32]


def files_in(folder: Path, pattern: str = "**/*") -> Files:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def gathered(name: str, recipe: Iterable[str | bytes], make: Callable[[], Files]) -> Files:
    folder = cache_folder() / f"{name}-{digest(recipe)}"
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            with TemporaryDirectory(dir=folder.parent) as draft:
                write_files(Path(draft, name), make())
                Path(draft, name).rename(folder)
    return files_in(folder)


def require_programs() -> None:
    missing = dict.fromkeys(title for name, title in _PROGRAMS.items() if not shutil.which(name))
    if missing:
        raise CannotPublish(f"Publishing needs {' and '.join(missing)}. Install that, and try again.")


def run(program: str, *arguments: str, folder: Path, failure: str) -> None:
    command = [shutil.which(program) or program, *arguments]  # On Windows, npm is npm.cmd.
    try:
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=_PATIENCE)
    except subprocess.TimeoutExpired as error:
        raise CannotPublish(f"{failure} {program} had not finished after ten minutes.") from error
    except subprocess.CalledProcessError as error:
        said = error.stderr.decode(errors="replace").strip()[-600:]
        raise CannotPublish(f"{failure}\n{program} said:\n{said}") from error
