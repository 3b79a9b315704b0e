"""What the host sets, in the environment, in `.env`, or in the file that `setup` saves."""

import hmac
import os
import re
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from dotenv import dotenv_values
from platformdirs import user_config_path, user_data_path
from pydantic import (
    AfterValidator,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from tg_bot.errors import SetupError

LOOPBACK = ("127.0.0.1", "localhost", "::1")

# Each description ends the sentence "It must be …".
PORT = Field(gt=0, lt=65536, description="a port, from 1 to 65535")
URL = Field(pattern=r"^https?://\S+$", description="an address that starts http:// or https://")
APP_URL = r"(?-u)^(https://[\w.-]+|http://127\.0\.0\.1)(:\d+)?(/[\w.~-]+)*/app/$"
# Not in a folder of its own: on Windows and macOS that would be the store's folder too.
SAVED_FILE = user_config_path() / "chinese-ten.env"


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in LOOPBACK


def env_file() -> Path:
    """A full path, for messages, since the usual mistake is to start in the wrong folder."""
    try:
        return Path.cwd() / ".env"
    except FileNotFoundError:  # the folder has been deleted
        return Path(".env")


def expanded(path: Path) -> Path:
    """With `~` and variables read as a shell reads them. A path that exists as typed is kept, since
    an earlier release may have stored games in a folder that is really named `~`."""
    # Unlike those of `Path`, these do not raise for an unknown user or a barred folder.
    if os.path.exists(path):  # noqa: PTH110
        return path
    return Path(os.path.expanduser(os.path.expandvars(path)))  # noqa: PTH111


def saved_file() -> Path:
    """Where `chinese-ten setup` saves settings."""
    return expanded(Path(os.environ.get("CHINESE_TEN_SETTINGS") or SAVED_FILE))


def settings_files() -> list[Path]:
    """The later one wins, and the environment wins over both."""
    # A service may be barred from its user's home, which `Path.is_file` would raise for.
    saved = [saved_file()] if os.path.isfile(saved_file()) else []  # noqa: PTH113
    return [*saved, env_file()]


def settings_in(file: Path) -> dict[str, str]:
    """The file's settings, with their names in capitals. Empty ones are left out."""
    try:
        values = dotenv_values(file, encoding="utf-8-sig") if file.is_file() else {}
    except UnicodeDecodeError:
        raise SetupError(f"{file} cannot be read. Save it as UTF-8 text.") from None
    except OSError as error:
        raise SetupError(
            f"Cannot read {file}: {error.strerror}. Start in the bot's folder, as the bot's user."
        ) from None
    return {name.upper(): value for name, value in values.items() if value}


Folder = Annotated[Path, AfterValidator(expanded)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: Annotated[str, URL] = "https://api.telegram.org"
    redis_url: SecretStr | None = None
    chinese_ten_data: Folder = user_data_path("chinese-ten", appauthor=False)
    chinese_ten_backups: Folder | None = None
    chinese_ten_owner: int | None = Field(
        None, gt=0, description="a number, not a name: unset it, and /status tells you yours"
    )
    chinese_ten_chats: Annotated[frozenset[int], NoDecode] = Field(
        frozenset(), description="the chats' numbers with commas between, such as -100123,456"
    )
    chinese_ten_host: str = "127.0.0.1"
    chinese_ten_metrics_port: Annotated[int | None, PORT] = None
    chinese_ten_webhook_url: Annotated[str | None, URL] = None
    chinese_ten_messages_per_second: float = Field(
        25, ge=0, allow_inf_nan=False, description="a number, or 0 for no limit"
    )
    chinese_ten_webhook_port: Annotated[int, PORT] = 8080
    chinese_ten_app_url: str | None = Field(
        None, pattern=APP_URL, description="written as https://your.domain/app/"
    )
    chinese_ten_app_port: Annotated[int, PORT] = 8081

    @field_validator("chinese_ten_app_url")
    @classmethod
    def _plain_only_in_the_playground(cls, url: str | None, given: ValidationInfo) -> str | None:
        """Telegram would refuse every hand that had a button with such an address."""
        if url and url.startswith("http:") and not is_local(given.data.get("telegram_api_url", "")):
            raise ValueError("not HTTPS")
        return url

    @field_validator("chinese_ten_chats", mode="before")
    @classmethod
    def _split(cls, ids: object) -> object:
        return re.findall(r"[^\s,;]+", ids) if isinstance(ids, str) else ids

    @classmethod
    def load(cls, **given: Any) -> "Settings":
        """What is `given` wins over all that the host has set."""
        for file in settings_files():
            settings_in(file)  # so that an error names the file at fault
        try:
            return cls(_env_file=settings_files(), **given)
        except ValidationError as error:
            names = dict.fromkeys(str(problem["loc"][0]) for problem in error.errors())
            faults = (
                f"{name.upper()} is not valid. It must be {cls.model_fields[name].description}."
                for name in names
            )
            raise SetupError(" ".join(faults)) from None

    @property
    def token(self) -> str:
        if self.telegram_bot_token is None:
            raise SetupError(
                f"TELEGRAM_BOT_TOKEN is not set in {env_file()}, and none is saved. Run "
                "`chinese-ten setup`, which takes one from @BotFather. "
                "`chinese-ten playground` needs none."
            )
        token = self.telegram_bot_token.get_secret_value().strip()
        if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token):
            raise SetupError(
                "TELEGRAM_BOT_TOKEN does not look like a token. "
                "Copy all of it from @BotFather: digits, a colon, then letters."
            )
        return token

    @property
    def bot_id(self) -> int:
        return int(self.token.partition(":")[0])

    @property
    def webhook_secret(self) -> str:
        """Derived from the token, so that every process agrees on it and none is left unset."""
        return hmac.new(self.token.encode(), b"webhook", "sha256").hexdigest()
