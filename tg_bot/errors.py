"""The two kinds of trouble that are put into words for a person."""

from tutor.wording.language import N_, _

NOT_LISTED = N_("This bot is kept for its host's friends. The host can add this chat: {id}")
OUTDATED = N_("That button no longer works. Send /help to see what does.")
FAILED = N_("Something went wrong on my side. Please try again.")
SAVED_BY_NEWER = N_(
    "A newer version of this bot saved that, so I left it alone. Ask the host to upgrade."
)


class Refusal(Exception):
    """A request that changes nothing. `reason` is marked with `N_`, and is translated only when
    it is shown, so that it reaches the player in their own language."""

    def __init__(self, reason: str, **details: object) -> None:
        self.reason, self.details = reason, details

    def __str__(self) -> str:
        return _(self.reason).format(**self.details)


class SetupError(Exception):
    """Something that the host must mend. The message is one line: the cause, then the fix."""
