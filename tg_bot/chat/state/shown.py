"""What is known of a message that is kept up to date."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shown:
    """An edit notifies nobody, so each `deal`, and each `occasion` that should ring a phone, gets
    a new message. `digest` is of the screen last drawn, or empty if that is in doubt."""

    message: int = 0
    deal: str = ""
    occasion: str = ""
    digest: str = ""
    photo: bool = False  # no edit can take a photo away
