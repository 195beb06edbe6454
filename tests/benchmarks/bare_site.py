"""A Flet page under Pyodide, with nothing of ours in it."""

import gzip
import shutil

from flet_web.patch_index import patch_font_manifest_json, patch_index_html

from moderator.tablet.publishing import bytecode
from moderator.tablet.publishing.client import WEB
from moderator.tablet.publishing.gathering import files_in
from tests.tablet_alone.site import SUB_PATH


def bare_page(folder, site, main):
    """As `flet publish` makes it, but with its packages in the archive, so that it needs no network."""
    shutil.copytree(WEB, folder)
    index = folder / "index.html"
    options = {"pyodide_script_path": "main.py", "app_package_url": "app.zip", "no_cdn": True}
    patch_index_html(str(index), SUB_PATH, pyodide=True, **options)
    index.write_text(index.read_text().replace('"/pyodide/', f'"{SUB_PATH}pyodide/'))
    patch_font_manifest_json(str(folder / "assets" / "FontManifest.json"))
    # Flutter's service worker would reload the page.
    bootstrap = folder / "flutter_bootstrap.js"
    loader = bootstrap.read_text().replace("serviceWorkerSettings: {", "unused: {")
    bootstrap.write_text(loader)
    installed = WEB.parents[1]
    packages = {f"flet/{name}": each for name, each in files_in(installed / "flet", "**/*[!c]").items()}
    packages |= {name: (installed / name).read_bytes() for name in ("repath.py", "six.py")}
    native = bytecode.unzipped(gzip.decompress(site.read("python/native.bin")))
    packages |= {name: each for name, each in native.items() if name.startswith("msgpack")}
    files = {f"__pypackages__/{name}": each for name, each in packages.items()}
    (folder / "app.zip").write_bytes(bytecode.zipped(files | {"main.py": main}))
    return folder
