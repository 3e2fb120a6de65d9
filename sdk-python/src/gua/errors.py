"""What can go wrong. No message holds a game's token."""


class GuaError(Exception):
    """The base of every error here."""


class InvalidArgumentError(GuaError, ValueError):
    """An argument makes no sense."""


class LaunchError(GuaError):
    """A game, or a runtime's bridge, did not start."""


class DisconnectedError(GuaError, ConnectionError):
    """The game cannot be reached, has ended, or has stopped answering."""


class WaitTimeoutError(GuaError, TimeoutError):
    """What was waited for did not happen. The message tells what was seen instead."""


class RefusedError(GuaError):
    """The game would not do it. The message starts with the protocol's reason."""


class ClosedError(GuaError):
    """A game or runtime was used after it was closed."""
