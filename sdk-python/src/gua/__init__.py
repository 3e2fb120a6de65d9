"""Find, click and check what is on screen in a running game."""

from . import wire
from .assertions import expect
from .errors import (
    ClosedError,
    DisconnectedError,
    GuaError,
    InvalidArgumentError,
    LaunchError,
    RefusedError,
    WaitTimeoutError,
)
from .game import Game
from .generated import __version__, environment, limits
from .launching import connect, launch, launch_command
from .locator import Locator
from .recording import Recorder, RecordingWarning
from .state import Objects, Observed
from .trace import Trace
from .visual import ScreenshotMismatchError

__all__ = [
    "ClosedError",
    "DisconnectedError",
    "Game",
    "GuaError",
    "InvalidArgumentError",
    "LaunchError",
    "Locator",
    "Objects",
    "Observed",
    "Recorder",
    "RecordingWarning",
    "RefusedError",
    "ScreenshotMismatchError",
    "Trace",
    "WaitTimeoutError",
    "__version__",
    "connect",
    "environment",
    "expect",
    "launch",
    "launch_command",
    "limits",
    "wire",
]
