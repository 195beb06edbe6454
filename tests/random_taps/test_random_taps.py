"""No error screen appears, and every backup restores, whatever is tapped and typed."""

import pytest

from games.registry import GAMES
from tests.browser.conftest import chromium_path, launch
from tests.random_taps import runs
from tests.tablet_alone.conftest import playwright, site, site_folder

__all__ = ["chromium_path", "launch", "playwright", "site", "site_folder"]

pytestmark = [pytest.mark.long, pytest.mark.parametrize(("seed", "game"), [*enumerate(GAMES, 1)])]


def test_on_the_laptop(tmp_path, game, seed):
    runs.run(runs.on_the_socket, tmp_path, game, seed + 1, 200)


def test_on_a_tablet_alone(tmp_path, game, seed, launch, site):
    runs.run(runs.on_the_tablet, tmp_path, game, seed, 50, launch(), site)
