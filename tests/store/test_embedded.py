"""The embedded store never loses its last good copy."""

import errno
import os
import time

import pytest

from tests.club import until
from tg_bot.errors import SetupError
from tg_bot.storage.embedded import open_embedded, saved_entries

NAME = "person:1"


def on_disk(folder):
    return [entry.value for entry in saved_entries(folder)]


async def write(store, value):
    await store.swap(NAME, await store.get(NAME), value, 600)
    await store.flush()


async def test_a_change_is_saved_unasked_and_at_exit(tmp_path):
    async with open_embedded(tmp_path, time.time) as store:
        await store.swap(NAME, b"", b"one", 600)
        await until(lambda: on_disk(tmp_path) == [b"one"])
        await store.swap(NAME, b"one", b"two", 600)
    assert on_disk(tmp_path) == [b"two"]


async def test_a_second_process_is_refused(tmp_path):
    async with open_embedded(tmp_path, time.time):
        with pytest.raises(SetupError, match="Another chinese-ten"):
            async with open_embedded(tmp_path, time.time):
                pass


async def test_a_full_disk_costs_nothing_and_saving_resumes(tmp_path, monkeypatch, caplog):
    def full(descriptor):
        os.ftruncate(descriptor, 10)
        raise OSError(errno.ENOSPC, "No space left on device")

    async with open_embedded(tmp_path, time.time) as store:
        await write(store, b"good")
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            await write(store, b"newer")
            assert (on_disk(tmp_path), await store.healthy()) == ([b"good"], False)
        await store.flush()
        assert (on_disk(tmp_path), await store.healthy()) == ([b"newer"], True)
    assert "No space left" in caplog.text
    assert not list(tmp_path.glob(".*"))


async def test_a_damaged_file_is_kept_and_the_copy_before_it_is_used(tmp_path):
    async with open_embedded(tmp_path, time.time) as store:
        await write(store, b"one")
        await write(store, b"two")
    (tmp_path / "store.json").write_bytes(b"\0" * 50)
    async with open_embedded(tmp_path, time.time) as store:
        assert await store.get(NAME) == b"one"
    assert [path.read_bytes() for path in tmp_path.glob("*damaged*")] == [b"\0" * 50]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("{", "no good earlier copy"), ('{"format": "chinese-ten-backup", "version": 2}', "Upgrade")],
)
async def test_a_file_that_cannot_be_read_is_never_overwritten(tmp_path, content, cause):
    (tmp_path / "store.json").write_text(content)
    with pytest.raises(SetupError, match=cause):
        async with open_embedded(tmp_path, time.time):
            pass
    assert (tmp_path / "store.json").read_text() == content
