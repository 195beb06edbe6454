"""A disk that fails, and saved data that is damaged, newer or from the first release."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from moderator.phones import register
from moderator.saved import saving
from storage.folder import DataFolder
from tests.forking import ForkedApp
from tests.hosting import lead_up_to, make
from tests.labels import DUEL, in_and_out, wins_duel
from tests.pairing import cookie_header
from tests.running import App
from tests.seeding import TWENTY, cards, duel, save_party, saved, saved_games
from tests.tablet import Tablet
from tests.watching import Watcher

SAMPLE = Path(__file__).with_name("format-1")
SAMPLE_COOKIE = {"emperor-0a1b2c3d": "sample"}

linux = pytest.mark.skipif(sys.platform != "linux", reason="It limits the app with prlimit and setpriv.")
by_command = pytest.mark.parametrize("app_class", [App])


def files(folder):
    """But for tonight's code, which the app saves of its own accord."""
    return {path: path.read_bytes() for path in folder.rglob("*.json*") if "tonight" not in path.name}


def pair_as_the_sample(app):
    """As if just now, since such a pairing ends after twelve hours."""
    devices = (SAMPLE / "devices.json").read_text().replace("1789999900.0", str(time.time()))
    (app.data / "devices.json").write_text(devices)
    app.cookie = SAMPLE_COOKIE


def under_way(app):
    save_party(app.data, TWENTY[:4], cards(Ana="KH", Ben="AC", Cleo="2D", Dev="3S"))
    return DataFolder(app.data).journal(saved(app.data).id).path


def refusal(app):
    with pytest.raises(AssertionError, match="did not start"):
        app.start()
    assert app.process.poll() == 1
    return app.terminal.splitlines()[-1]


def bound_by_permissions(app):
    if os.geteuid() == 0:
        app.launcher[:0] = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]


def refuses_a_duel_until(app, mend):
    with Tablet(app) as tablet, Watcher(app) as screen:
        before = files(app.data), tablet.version, screen.sent("stage"), screen.sent("captions")
        lead_up_to(tablet, duel("Ana", "Ben"))()
        tablet.sees("could not be saved")
        with Watcher(app) as fresh:
            assert (files(app.data), tablet.version, fresh.sent("stage"), fresh.sent("captions")) == before
        mend()
        tablet.tap(DUEL)
        screen.announces(wins_duel("Ana"))
        assert "".join(screen.sent("captions")).count(wins_duel("Ana")) == 1
        assert saved(app.data).play.result.out == ("Ben",)


@linux
@by_command
def test_with_no_room_it_starts_refuses_a_move_and_plays_on_once_there_is_room(app):
    import resource

    game = under_way(app)
    pair_as_the_sample(app)
    app.environment["PYTHONDONTWRITEBYTECODE"] = "1"  # Python would keep a file that the limit cut short.
    # Its terminal is a pipe here, since that would not fit either.
    command = ["prlimit", "--fsize=0:unlimited", *app.launcher, *app.arguments]
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=app.environment
    ) as full:
        try:
            assert any(b"Big screen" in line for line in full.stdout)
            assert app.get("/console/", headers=cookie_header(app.cookie)).status_code == 200

            def allow(size):
                resource.prlimit(full.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

            allow(game.stat().st_size // 2)
            refuses_a_duel_until(app, lambda: allow(resource.RLIM_INFINITY))
        finally:
            full.kill()


@linux
@by_command
def test_in_a_read_only_folder_it_refuses_a_move_and_plays_on_once_it_may_write(app):
    games = under_way(app).parent
    bound_by_permissions(app)
    games.chmod(0o500)
    with app:
        refuses_a_duel_until(app, lambda: games.chmod(0o700))


@linux
@by_command
def test_a_folder_that_cannot_be_written_at_all_is_a_sentence(app):
    app.data.mkdir(0o500)
    bound_by_permissions(app)
    assert refusal(app).endswith("cannot be used (Permission denied). Choose another with --data.")


@pytest.mark.parametrize(
    ("spoil", "report"),
    [
        (lambda _: b"", "is damaged"),
        (lambda content: content.replace(b'"format": 2', b'"format": 3'), "a newer version"),
    ],
    ids=["empty", "newer"],
)
def test_a_game_that_will_not_open_is_reported_and_kept_and_the_others_open(app, spoil, report):
    under_way(app)
    other = saved(app.data).id
    save_party(app.data, TWENTY[:5], [], previous=other)
    game = DataFolder(app.data).journal(saved(app.data).id).path
    game.write_bytes(content := spoil(game.read_bytes()))
    with app, Tablet(app) as tablet:
        tablet.sees(report)
        assert report in app.terminal
        tablet.tap("Reopen the last game")
        tablet.sees(in_and_out(4, 0))
        make(tablet, duel("Ana", "Ben"))
    assert (saved(app.data).id, game.read_bytes()) == (other, content)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not delete a locked file.")
def test_a_data_folder_deleted_in_mid_game_is_written_again_and_the_console_says_so(app):
    under_way(app)
    with app, Tablet(app) as tablet:
        make(tablet, duel("Ana", "Ben"))
        before = {path: path.read_bytes() for path in app.data.glob("*.*")}
        shutil.rmtree(app.data)
        make(tablet, duel("Ana", "Cleo"))
        tablet.sees("Deleted data is saved again")
    assert {"party.json", "devices.json"} <= {path.name for path in before}
    assert {path: path.read_bytes() for path in app.data.glob("*.*")} == before
    assert saved(app.data).play.result.out == ("Ben", "Cleo")


def test_newer_settings_stop_the_start_and_nothing_is_touched(app):
    under_way(app)
    settings = app.data / "party.json"
    settings.write_bytes(settings.read_bytes().replace(b'"format": 2', b'"format": 3'))
    before = files(app.data)
    assert "a newer version of Grand Emperor (format 3)" in refusal(app)
    assert files(app.data) == before


def test_data_of_format_1_opens_whole_and_a_second_copy_is_turned_away(app, tmp_path):
    """The sample is never made again: every later version must open it as it is."""
    shutil.copytree(SAMPLE, app.data)
    folder, troubles = DataFolder(app.data), []
    stored = json.loads((app.data / "party.json").read_bytes())["head"]["1"]["content"]
    settings = saving.load_settings(folder, troubles)
    added = {"inherited": True, "guests": {"__all__": {"crest"}}}
    assert settings.model_dump(mode="json", exclude_unset=True, exclude=added) == stored
    assert register.load(folder.document("phones"), troubles)[register.phone_with("sample")].name == "Ana"
    assert not troubles
    *others, finished, paused = saved_games(app.data)
    assert [(game.play.game.id, game.length, len(game.play.result.out)) for game in others] == [
        ("grand-emperor", 9, 8),
        ("emperor", 36, 0),
        ("coup", 56, 5),
        ("coup", 60, 3),
    ]
    assert (finished.length, finished.play.result.winners) == (24, ("Ana", "Řehoř"))
    assert (paused.clock.elapsed(0), len(paused.undone)) == (255, 1)

    pair_as_the_sample(app)
    before = files(app.data)
    with app, Tablet(app) as tablet, Watcher(app) as screen:
        tablet.sees("0:45")
        tablet.find("Unmute")
        screen.announces("We take back")
        second = ForkedApp(tmp_path / "second", command=["--data", app.data])
        assert "already running" in refusal(second)
    # Format 1 had no note of the clock's notices, which is a file of its own.
    (app.data / "notices.json").unlink(missing_ok=True)
    assert files(app.data) == before
