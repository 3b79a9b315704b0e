"""Paths in the host's settings, typed as they would be in a shell."""

import pytest
from typer.testing import CliRunner

from tg_bot.cli import app
from tg_bot.hosting.settings import Settings
from tg_bot.storage.data_folder import DATABASE


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in ("CHINESE_TEN_DATA", "CHINESE_TEN_BACKUPS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("CHINESE_TEN_SETTINGS", "~/saved.env")
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.mark.parametrize("typed", ["~", "$HOME", "${HOME}"])
def test_a_folder_may_start_at_the_home_folder(home, typed):
    (home / "saved.env").write_text(
        f"CHINESE_TEN_DATA={typed}/games\nCHINESE_TEN_BACKUPS={typed}/My Drive\n"
    )
    settings = Settings.load()
    assert settings.chinese_ten_data == home / "games"
    assert settings.chinese_ten_backups == home / "My Drive"


def test_games_in_a_folder_that_is_really_named_tilde_are_still_found(home, tmp_path):
    for parent in (home, tmp_path / "~"):
        (parent / "games").mkdir(parents=True)
    (tmp_path / ".env").write_text("CHINESE_TEN_DATA=~/games\n")
    assert Settings.load().chinese_ten_data.resolve() == tmp_path / "~" / "games"


def test_a_folder_named_by_a_flag_is_read_alike_and_wins_over_redis(home):
    """No shell expands a `~` that follows `--data=`."""
    (home / "saved.env").write_text("REDIS_URL=redis://127.0.0.1:1\n")
    assert CliRunner().invoke(app, ["start-anew", "--data=~/games"]).exit_code == 0
    assert (home / "games" / DATABASE).exists()
