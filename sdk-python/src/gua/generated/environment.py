# Generated from the spec by `make generate`. Do not edit.
"""The names of the environment variables."""

from typing import Final

BRIDGE_PORT: Final = "GUA_BRIDGE_PORT"
"""The port that a game listens on; 0 or unset picks a free one."""
BRIDGE_TOKEN: Final = "GUA_BRIDGE_TOKEN"
"""The path that clients must ask for: letters, digits, `-` and `_`. Unset, a free port gets a
random token and a fixed port gets none."""
ALLOWED_ORIGINS: Final = "GUA_ALLOWED_ORIGINS"
"""The exact browser origins that may connect, separated by commas."""
BRIDGE_URL: Final = "GUA_BRIDGE_URL"
"""The game that a client connects to."""
DISCOVERY_DIR: Final = "GUA_DISCOVERY_DIR"
"""The folder in which games announce their URLs, in place of the user's own."""
OBSERVATION_PROFILE: Final = "GUA_OBSERVATION_PROFILE"
"""`player` starts a runtime in the Player profile."""
FIXED_FPS: Final = "GUA_FIXED_FPS"
"""Tells an adapter that the engine has this fixed timestep, so that it idles at real speed and
runs flat out while a client waits."""
SEED: Final = "GUA_SEED"
"""The seed that an adapter gives to the engine's global random generator."""
PUBLICATIONS: Final = "GUA_PUBLICATIONS"
"""The nodes and properties that an adapter is to publish, as `Publications` in JSON."""
PHYSICS_QUERIES: Final = "GUA_PHYSICS_QUERIES"
"""`1` has the launcher's boot script grant physics queries in a game that does not."""
INPUT_ACTIONS: Final = "GUA_INPUT_ACTIONS"
"""The engine's input actions that an adapter is to publish, separated by commas: `NAME` is a
button, `ID=NEGATIVE/POSITIVE` an axis, and `ID=LEFT/RIGHT/UP/DOWN` a vector."""
RAW_INPUT: Final = "GUA_RAW_INPUT"
"""`1` has the launcher's boot script grant raw input in a game that does not."""
FIXTURE_SCENE: Final = "GUA_FIXTURE_SCENE"
"""The scene file that a conformance fixture shows."""
FIXTURE_MANIFEST: Final = "GUA_FIXTURE_MANIFEST"
"""The file into which a conformance fixture writes what it can build."""
FROZEN: Final = "GUA_FROZEN"
"""`1` starts the game frozen after its first frame, until a client resumes it."""
