"""`backup` and `restore` on the embedded store."""

import asyncio
import os
import time

import pytest

from tg_bot.cli import backups
from tg_bot.errors import SetupError
from tg_bot.storage import backup, drafts
from tg_bot.storage.data_folder import DATABASE, saved_entries
from tg_bot.storage.embedded import open_embedded
from tg_bot.storage.store import Entry
from tg_bot.storage.trouble import write_trouble

GOOD = {
    "damaged-room:1:0:ab": b"\xff",
    "person:1": '{"format":1,"name":"小明"}'.encode(),
    "request:1:2": b"handled",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("REDIS_URL", raising=False)
    monkeypatch.setenv("CHINESE_TEN_DATA", str(tmp_path / "my data?"))
    (tmp_path / "my data?").mkdir()
    return tmp_path / "my data?"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "games.json").write_bytes(encoded(GOOD))
    return tmp_path / "games.json"


def encoded(documents):
    entries = (Entry(n, v, time.time() + 600, False) for n, v in documents.items())
    return b"".join(backup.encode(entries))


def values(entries):
    return {entry.name: entry.value for entry in entries}


async def test_a_backup_is_made_beside_a_running_bot(folder, file):
    async with open_embedded(folder) as store:
        await store.swap("room:1:0", b"", b'{"format":1}', 600, wake=True)
        assert not await write_trouble(store)  # as /health does, which leaves documents behind
        assert await asyncio.to_thread(backups.save, file) == 1
    assert [(e.name, e.scheduled) for e in backup.read(file)] == [("room:1:0", True)]
    assert file.stat().st_mode & 0o777 == 0o600


def test_a_folder_with_only_an_old_file_is_backed_up_as_it_stands(folder, file, capsys):
    (folder / "store.json").write_bytes(encoded({"person:7": b"{"}))
    assert backups.save(file) == 1
    assert values(backup.read(file)) == {"person:7": b"{"}
    assert "person:7 is garbled" in capsys.readouterr().err
    assert [path.name for path in folder.iterdir()] == ["store.json"]


@pytest.mark.parametrize("empty", ["no folder", "folder", "database", "redis"])
def test_an_empty_store_overwrites_no_backup(folder, file, empty, request, monkeypatch):
    if empty == "no folder":
        folder.rmdir()
    elif empty == "database":
        (folder / "none.json").write_bytes(encoded({}))
        backups.load(folder / "none.json", overwrite=False)
    elif empty == "redis":
        monkeypatch.setenv("REDIS_URL", request.getfixturevalue("redis_url"))
    with pytest.raises(SetupError, match="Nothing is stored"):
        backups.save(file)
    assert values(backup.read(file)) == GOOD


def test_a_backup_never_replaces_the_database(folder, file):
    backups.load(file, overwrite=False)
    with pytest.raises(SetupError, match="the store itself"):
        backups.save(folder / DATABASE)
    assert values(saved_entries(folder)) == GOOD


def test_the_drafts_of_killed_backups_are_removed(file):
    own, old, in_use = (
        file.with_name(f".{name}.k2j4h5g6{drafts.SUFFIX}")
        for name in (file.name, "monday.json", "other.json")
    )
    for draft in (own, old, in_use):
        draft.touch()
    os.utime(old, (0, 0))
    backup.write(file, [])
    assert sorted(file.parent.iterdir()) == [in_use, file]


@pytest.mark.parametrize(
    "value", [b'{"format":1,"na', b"[]", b"{}", b'{"format":"1"}', b'{"format":true}', b"handled"]
)
def test_a_garbled_document_is_named_and_nothing_is_restored(folder, file, value):
    file.write_bytes(encoded(GOOD | {"person:2": value}))
    with pytest.raises(SetupError, match="the document person:2 is garbled"):
        backups.load(file, overwrite=False)
    assert not saved_entries(folder)


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        ('"version": 3,', '"version": 3,,', "line 3 is cut short or is not JSON"),
        ('"handled"', "null", 'document request:1:2 has no valid "value"'),
        ('"person:1"', '"person"', 'document 2 has no valid "name"'),
        ('"documents": [', '"documents": [7,', 'document 1 has no valid "name"'),
        ('"documents"', '"things"', "lacks a backup's format, version or documents"),
    ],
)
def test_damage_to_the_file_is_located(file, before, after, cause):
    file.write_text(file.read_text().replace(before, after))
    with pytest.raises(SetupError, match=cause):
        backup.read(file)


def test_bytes_that_are_not_text_are_named_as_the_damage(file):
    file.write_bytes(file.read_bytes().replace(b"handled", b"hand\xff"))
    with pytest.raises(SetupError, match="part of it is not text"):
        backup.read(file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_backup_saved_again_on_windows_restores(folder, file, encoding):
    file.write_text(file.read_text(), encoding, newline="\r\n")
    assert backups.load(file, overwrite=False) == 3
    assert values(saved_entries(folder)) == GOOD
