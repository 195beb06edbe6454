import errno
import json
import os
import shutil
import time
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from storage.errors import Damaged, InUse, NewerFormat, NotSaved, StorageError
from storage.folder import DataFolder


@pytest.fixture
def journal(tmp_path):
    with DataFolder(tmp_path / "data") as folder:
        journal = folder.journal("one")
        journal.write({"players": ["李雷"]})
        yield journal


def test_entries_come_back_in_the_order_written(journal):
    for number in range(12):
        journal.append({"number": number})
    assert journal.read() == {"players": ["李雷"]}
    assert journal.entries() == [{"number": number} for number in range(12)]


@pytest.mark.parametrize(
    "content",
    [b"", b"{}", b"[]", b'{"head": {"1": {"form', b"\xff\0", b'{"head": 3}', b"[" * 10**5],
    ids=range(7),
)
def test_a_damaged_file_is_reported_and_never_overwritten(journal, content):
    journal.path.write_bytes(content)
    for use in (journal.read, lambda: journal.write({}), lambda: journal.append({})):
        with pytest.raises(Damaged):
            use()
    assert journal.path.read_bytes() == content


def test_a_newer_format_is_refused_untouched(journal):
    newer = json.dumps({"head": {"1": {"format": 3}}})
    journal.path.write_text(newer)
    for use in (journal.read, lambda: journal.load(dict), lambda: journal.write({})):
        with pytest.raises(NewerFormat, match="update the app"):
            use()
    assert journal.path.read_text() == newer


@pytest.mark.parametrize("content", ["{", '{"head": {"1": {"format": 2, "content": {"guests": "many"}}}}'])
def test_loading_sets_aside_what_is_damaged_or_invalid_and_starts_from_empty(tmp_path, content):
    document, parse = DataFolder(tmp_path).document("party"), TypeAdapter(dict[str, int]).validate_python
    document.path.write_text(content)
    empty, set_aside = document.load(parse)
    assert (empty, set_aside.read_text(), document.load(parse)) == ({}, content, ({}, None))
    document.write({"guests": 2})
    assert document.load(parse) == ({"guests": 2}, None)


def test_a_second_copy_on_the_same_data_is_refused_until_the_first_stops(tmp_path):
    with DataFolder(tmp_path), pytest.raises(InUse, match="already running"), DataFolder(tmp_path):
        pass
    with DataFolder(tmp_path) as folder:
        assert folder.game_ids() == []


def test_a_file_in_place_of_the_folder_gets_a_sentence(tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(StorageError, match=r"a file is in its way.*--data"), DataFolder(tmp_path / "data"):
        pass


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits.")
def test_journals_are_private_to_the_user(journal):
    assert [path.stat().st_mode & 0o077 for path in (journal.path, *journal.path.parents[:2])] == [0, 0, 0]


def fill_disk(monkeypatch, past=0):
    def fsync(file):
        if os.fstat(file).st_size > past:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)


def test_a_failed_write_leaves_the_old_file_and_no_draft_and_no_trace_in_the_next(journal, monkeypatch):
    journal.append({"number": 0})
    before = journal.path.read_bytes()
    fill_disk(monkeypatch)
    for write in (journal.append, journal.write):
        with pytest.raises(NotSaved, match="No space left"):
            write({"number": "lost"})
    assert [each.read_bytes() for each in journal.path.parent.iterdir()] == [before]
    monkeypatch.undo()
    journal.append({"number": 1}, {"number": 2})
    for each in (journal, DataFolder(journal.path.parents[1]).journal("one")):
        assert (each.read(), each.entries()) == ({"players": ["李雷"]}, [{"number": n} for n in range(3)])


def test_a_file_changed_from_outside_is_read_again(journal):
    journal.append({"number": 0})
    DataFolder(journal.path.parents[1]).journal("one").append({"number": 1})
    journal.append({"number": 2})
    assert journal.entries() == [{"number": n} for n in range(3)]


@pytest.mark.skipif(os.name == "nt", reason="Windows does not delete a locked file.")
@pytest.mark.parametrize("first", ["party", "new", "game"])
def test_a_deleted_folder_is_written_again_at_the_next_write_and_is_still_held(tmp_path, first):
    with DataFolder(data := tmp_path / "data") as folder:
        folder.document("party").write({"guests": 2})
        (data / "key").write_text("secret")
        folder.keep_file(data / "key")
        for game in ("on", "deleted"):
            folder.journal(game).write({})
            folder.keep_game(game)
            folder.journal(game).append({"number": 0})
        folder.journal("deleted").delete()
        assert not folder.restored
        shutil.rmtree(data)
        if first == "game":
            folder.journal("on").append({"number": 1})
        else:
            folder.document(first).write({"guests": 2})
        fresh = DataFolder(data)
        assert (folder.restored, fresh.game_ids(), (data / "key").read_text()) == (True, ["on"], "secret")
        assert fresh.document("party").read() == {"guests": 2}
        assert len(fresh.journal("on").entries()) == 1 + (first == "game")
        with pytest.raises(InUse), fresh:
            pass


def test_a_new_file_appears_whole_or_not_at_all(tmp_path, monkeypatch):
    fill_disk(monkeypatch, past=100)
    with pytest.raises(NotSaved):
        DataFolder(tmp_path).document("game").write({}, entries=[{"number": n} for n in range(9)])
    assert list(tmp_path.iterdir()) == []


def test_the_empty_file_that_an_earlier_version_began_with_is_no_damage(journal):
    journal.path.write_text('{"head": {}}')
    assert journal.read() is None
    journal.write({"players": []})
    assert journal.read() == {"players": []}


def hold(monkeypatch, use, seconds):
    """Denies access, as Windows does while a virus scanner has a file open. Returns the pauses made."""
    real, pauses = getattr(Path, use), []

    def held(*arguments, **options):
        if sum(pauses) < seconds:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments, **options)

    monkeypatch.setattr(time, "sleep", pauses.append)
    monkeypatch.setattr(Path, use, held)
    return pauses


@pytest.mark.parametrize("use", ["replace", "read_bytes"])
def test_a_move_is_saved_once_the_scanner_lets_go(journal, monkeypatch, use):
    hold(monkeypatch, use, 0.3)
    journal.append({"number": 1})
    assert journal.entries() == [{"number": 1}]


def test_a_file_that_stays_held_is_refused_within_a_second_and_kept(journal, monkeypatch):
    pauses = hold(monkeypatch, "replace", 60)
    with pytest.raises(NotSaved, match="Access is denied"):
        journal.append({"number": 1})
    assert sum(pauses) < 1
    assert journal.entries() == []
