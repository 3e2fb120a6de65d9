"""Marks the wheel as one for this platform, and for any Python: the libraries load by ctypes."""

import platform
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class NativeWheel(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not Path(self.root, "src/gua/_native/gua_uniffi.py").exists():
            raise RuntimeError("the native libraries are not staged: run `make python-wheel`")
        build_data.update(pure_python=False, tag=f"py3-none-{platform_tag()}")


def platform_tag() -> str:
    if sys.platform == "darwin":  # Python may be a universal binary, which the libraries are not.
        return f"macosx_11_0_{platform.machine()}"
    return sysconfig.get_platform().replace("-", "_")
