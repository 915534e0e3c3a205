"""The errors whose message is fit to show a user."""


class UserError(Exception):
    """Something the user gave us cannot be used. The message names it and says why."""


class Refusal(UserError):
    """A command that the rules do not allow now. Nothing has changed."""
