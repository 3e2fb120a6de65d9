// Generated from the spec by `make generate`. Do not edit.

//! The names of the environment variables.

/// The port that a game listens on; 0 or unset picks a free one.
pub const BRIDGE_PORT: &str = "GUA_BRIDGE_PORT";

/// The path that clients must ask for: letters, digits, `-` and `_`. Unset, a free port
/// gets a random token and a fixed port gets none.
pub const BRIDGE_TOKEN: &str = "GUA_BRIDGE_TOKEN";

/// The exact browser origins that may connect, separated by commas.
pub const ALLOWED_ORIGINS: &str = "GUA_ALLOWED_ORIGINS";

/// The game that a client connects to.
pub const BRIDGE_URL: &str = "GUA_BRIDGE_URL";

/// The folder in which games announce their URLs, in place of the user's own.
pub const DISCOVERY_DIR: &str = "GUA_DISCOVERY_DIR";

/// `player` starts a runtime in the Player profile.
pub const OBSERVATION_PROFILE: &str = "GUA_OBSERVATION_PROFILE";

/// Tells an adapter that the engine has this fixed timestep, so that it idles at real speed
/// and runs flat out while a client waits.
pub const FIXED_FPS: &str = "GUA_FIXED_FPS";

/// The seed that an adapter gives to the engine's global random generator.
pub const SEED: &str = "GUA_SEED";

/// The nodes and properties that an adapter is to publish, as `Publications` in JSON.
pub const PUBLICATIONS: &str = "GUA_PUBLICATIONS";

/// `1` has the launcher's boot script grant physics queries in a game that does not.
pub const PHYSICS_QUERIES: &str = "GUA_PHYSICS_QUERIES";

/// The engine's input actions that an adapter is to publish, separated by commas: `NAME` is
/// a button, `ID=NEGATIVE/POSITIVE` an axis, and `ID=LEFT/RIGHT/UP/DOWN` a vector.
pub const INPUT_ACTIONS: &str = "GUA_INPUT_ACTIONS";

/// `1` has the launcher's boot script grant raw input in a game that does not.
pub const RAW_INPUT: &str = "GUA_RAW_INPUT";

/// The scene file that a conformance fixture shows.
pub const FIXTURE_SCENE: &str = "GUA_FIXTURE_SCENE";

/// The file into which a conformance fixture writes what it can build.
pub const FIXTURE_MANIFEST: &str = "GUA_FIXTURE_MANIFEST";

/// `1` starts the game frozen after its first frame, until a client resumes it.
pub const FROZEN: &str = "GUA_FROZEN";

/// `1` has screenshot comparisons write the baselines that are missing or differ.
pub const UPDATE_BASELINES: &str = "GUA_UPDATE_BASELINES";

/// When the test SDKs keep a trace: `on-failure` (the default), `always` or `off`.
pub const TRACE: &str = "GUA_TRACE";

/// The folder in which `gua mcp` keeps recordings, baselines and pictures; `.gua` by
/// default.
pub const ARTIFACT_DIR: &str = "GUA_ARTIFACT_DIR";
