"""Where the app's own files are."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]

# The wheel carries assets/ inside the package; a clone has it beside.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def default_data_folder() -> Path:
    return platformdirs.user_data_path("grand-emperor", appauthor=False)


NETS = ASSETS / "nets"
"""The two nets that read an ordinary pack."""
