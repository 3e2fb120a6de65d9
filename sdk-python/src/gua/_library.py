"""Loads the native library, and turns its errors into ours."""

import json
from collections import UserString
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from . import errors
from .generated import __version__

__all__ = ["FOLDER", "Description", "given", "native", "to_json", "translated"]

__tracebackhide__ = True  # pytest then shows the line of the test that failed.

FOLDER = Path(__file__).with_name("_native")
_ADVICE = "Install the gua wheel for this platform again; in a checkout, run `make python-build`."

try:
    from ._native import gua_uniffi as native
except (ImportError, OSError) as cause:
    raise ImportError(f"Gua's native library does not load: {cause}\n{_ADVICE}") from cause
except Exception as cause:  # uniffi finds a function missing, or with another signature.
    raise ImportError(
        f"Gua's native library in {FOLDER} does not match this package: {cause}\n{_ADVICE}"
    ) from cause

if native.version() != __version__:
    raise ImportError(
        f"Gua's native library is version {native.version()}, "
        f"but this package is {__version__}.\n{_ADVICE}"
    )

_KINDS: Any = native.GuaError  # uniffi attaches the variants at run time.
_ERRORS: dict[type, type[errors.GuaError]] = {
    _KINDS.Invalid: errors.InvalidArgumentError,
    _KINDS.Launch: errors.LaunchError,
    _KINDS.Disconnected: errors.DisconnectedError,
    _KINDS.Timeout: errors.WaitTimeoutError,
    _KINDS.Refused: errors.RefusedError,
    _KINDS.Closed: errors.ClosedError,
}


class translated:  # noqa: N801 (it reads as a function, like contextlib's own)
    """Surrounds each native call."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: type | None, error: object, _: object) -> None:
        if kind in _ERRORS:
            raise _ERRORS[kind](str(error)) from None


class Description:
    """Says what to look for, and has not looked. `assert` on it would always pass."""

    def __bool__(self) -> bool:
        raise TypeError(
            f"{type(self).__name__} is neither true nor false: "
            "check it with a call such as expect(...).to_be_visible()"
        )


def given(**fields: object) -> Any:
    """The fields that are not None, as a document for the runtime to check."""
    return {name: value for name, value in fields.items() if value is not None}


class _Encoder(json.JSONEncoder):
    def default(self, o: object) -> object:
        """By itself, json knows no sequence but a list or a tuple, and no mapping but a dict."""
        if isinstance(o, Mapping):
            return dict(o)
        if isinstance(o, Sequence) and not isinstance(o, bytes | bytearray | UserString):
            return list(o)
        return super().default(o)


_ENCODER = _Encoder(allow_nan=False, separators=(",", ":"))


def to_json(document: object) -> str:
    try:
        return _ENCODER.encode(document)
    except (TypeError, ValueError) as cause:
        raise errors.InvalidArgumentError(str(cause)) from None
