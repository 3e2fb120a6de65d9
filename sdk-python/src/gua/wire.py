"""The protocol's documents: plain dictionaries, typed from the spec."""

from .generated.wire import *  # noqa: F403
