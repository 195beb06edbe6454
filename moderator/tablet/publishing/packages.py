"""The Python that the tablet runs: the standard library, the dependencies and the app, as archives."""

from fnmatch import fnmatchcase
from importlib.metadata import distribution, version
from importlib.resources import files as files_of
from pathlib import Path
from tempfile import TemporaryDirectory

from moderator.common.paths import ASSETS
from moderator.language import catalogues
from moderator.tablet.publishing import bytecode
from moderator.tablet.publishing.client import WEB
from moderator.tablet.publishing.gathering import Files, files_in, gathered, run

PURE = (
    *("flet", "flet-audio", "flet-camera", "repath", "six"),
    *("pydantic", "annotated-types", "typing-extensions", "typing-inspection"),
    *("jinja2", "markupsafe"),
    *("openpyxl", "et-xmlfile"),
    *("vobject", "python-dateutil"),
    "anyascii",
    "chardet",
    "imagesize",
    "platformdirs",
    "qrcode",
    "rich",
    "tinydb",
)
"""Copied from this installation, so that both editions run the same versions. Each line has its own needs."""

_NATIVE = ("msgpack", "pydantic-core")
_WASM = ("--python-version", "3.14", "--python-platform", "wasm32-pyemscripten_2026_0")

_UNUSED_LIBRARY = (
    *("_pyrepl/*", "multiprocessing/*", "unittest/*", "wsgiref/*", "xmlrpc/*"),
    *("doctest.py", "imaplib.py", "mailbox.py", "pdb.py", "pickletools.py", "pydoc.py"),
    *("_pydatetime.py", "_pyio.py", "optparse.py"),
)
_UNUSED_IN_PACKAGES = (
    *("../*", "*.dist-info/*", "*.pyc", "*.pyi", "*.c", "*.pyd", "*/py.typed", "*/tests/*"),
    *("dateutil/zoneinfo/*.gz", "flet/testing/*", "pydantic/v1/*", "pydantic/mypy.py"),
    *("chardet/cli.py", "chardet/models/*.yaml", "vobject/change_tz.py", "vobject/ics_diff.py"),
    # Of Rich, only `rich.cells` is used.
    *("rich/[abd-z]*", "rich/co*", "rich/_emoji*", "rich/_win*", "rich/_spinners.py", "rich/__main__.py"),
)
_LAPTOP_ONLY = (
    "moderator/cli/*",
    "moderator/laptop/*",
    "moderator/tablet/publishing/*",
    "moderator/training/*",
)


def library() -> Files:
    def make() -> Files:
        sources = bytecode.unzipped((WEB / "pyodide" / "python_stdlib.zip").read_bytes())
        modules = bytecode.compiled(_without(sources, _UNUSED_LIBRARY), optimize=2)
        return bytecode.packed("library", modules)

    return gathered("library", [bytecode.RECIPE, *_UNUSED_LIBRARY], make)


def pure_packages() -> Files:
    def make() -> Files:
        found = {str(path): path.read_binary() for name in PURE for path in distribution(name).files or ()}
        # MarkupSafe and chardet do without their compiled parts.
        return _archive("packages", _without(found, ("*.so",)))

    return gathered("packages", [bytecode.RECIPE, *_pinned(PURE), *_UNUSED_IN_PACKAGES], make)


def native_packages() -> Files:
    def make() -> Files:
        with TemporaryDirectory() as work:
            options = (*_WASM, "--no-deps", "--only-binary", ":all:", "--target", "wheels")
            failure = "Two Python packages could not be fetched. The first publishing needs the internet."
            run("uv", "pip", "install", *options, *_pinned(_NATIVE), folder=Path(work), failure=failure)
            return _archive("native", files_in(Path(work, "wheels")))

    return gathered("native", [bytecode.RECIPE, *_pinned(_NATIVE), *_UNUSED_IN_PACKAGES], make)


def app() -> Files:
    sources = {
        f"{package}/{name}": source
        for package in ("moderator", "games", "storage")
        for name, source in files_in(Path(str(files_of(package))), "**/*.py").items()
    }
    modules = bytecode.compiled_again(_without(sources, _LAPTOP_ONLY))
    assets = {f"assets/{name}": content for name, content in files_in(ASSETS).items()}
    return bytecode.packed("app", modules | _without(assets, ("assets/nets/*",)) | _catalogues())


def _catalogues() -> Files:
    """Compiled, as the tablet has no Babel. Of each source it needs only the head."""
    made: Files = {}
    for source in sorted(catalogues.FOLDER.glob("*.po")):
        made[f"assets/locales/{source.name}"] = source.read_text("utf-8").partition("\n\n")[0].encode()
        made[f"assets/locales/{source.stem}.mo"] = catalogues.compiled(source.stem)
    return made


def _archive(name: str, found: Files) -> Files:
    modules = bytecode.compiled(_without(found, _UNUSED_IN_PACKAGES), optimize=2)
    licences = {
        f"licences/{path.partition('.dist-info')[0]}/{Path(path).name}": text
        for path, text in found.items()
        if fnmatchcase(path.upper(), "*.DIST-INFO/*LICEN[CS]E*") or path.endswith("COPYING")
    }
    return bytecode.packed(name, modules) | licences


def _pinned(names: tuple[str, ...]) -> list[str]:
    return [f"{name}=={version(name)}" for name in names]


def _without(files: Files, patterns: tuple[str, ...]) -> Files:
    return {name: each for name, each in files.items() if not any(fnmatchcase(name, p) for p in patterns)}
