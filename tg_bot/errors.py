"""The two kinds of trouble that are put into words for a person."""


class Refusal(Exception):
    """A tap or a command that changes nothing. The message is for the player."""


class SetupError(Exception):
    """Something that the host must mend. The message is one line: the cause, then the fix."""
