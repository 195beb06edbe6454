"""The programs that some tests need, such as browsers."""

import os
import shutil

import pytest


class NotInstalled(Exception):
    """Its text says what to install."""


def require_programs(*names, packages):
    if missing := [name for name in names if not shutil.which(name)]:
        raise NotInstalled(f"{', '.join(missing)} cannot be found. On Debian, install {packages}.")


def or_skip(require, error=NotInstalled):
    """Returns what `require` does. If a program is missing, the test is skipped, or in CI it fails."""
    try:
        return require()
    except error as missing:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(missing))
