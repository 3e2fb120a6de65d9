# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## The names of the environment variables.

## The port that a game listens on; 0 or unset picks a free one.
const BRIDGE_PORT := "GUA_BRIDGE_PORT"
## The path that clients must ask for: letters, digits, [code]-[/code] and [code]_[/code]. Unset, a
## free port gets a random token and a fixed port gets none.
const BRIDGE_TOKEN := "GUA_BRIDGE_TOKEN"
## The exact browser origins that may connect, separated by commas.
const ALLOWED_ORIGINS := "GUA_ALLOWED_ORIGINS"
## The game that a client connects to.
const BRIDGE_URL := "GUA_BRIDGE_URL"
## The folder in which games announce their URLs, in place of the user's own.
const DISCOVERY_DIR := "GUA_DISCOVERY_DIR"
## [code]player[/code] starts a runtime in the Player profile.
const OBSERVATION_PROFILE := "GUA_OBSERVATION_PROFILE"
## Tells an adapter that the engine has this fixed timestep, so that it idles at real speed and runs
## flat out while a client waits.
const FIXED_FPS := "GUA_FIXED_FPS"
## The seed that an adapter gives to the engine's global random generator.
const SEED := "GUA_SEED"
## The nodes and properties that an adapter is to publish, as [code]Publications[/code] in JSON.
const PUBLICATIONS := "GUA_PUBLICATIONS"
## [code]1[/code] has the launcher's boot script grant physics queries in a game that does not.
const PHYSICS_QUERIES := "GUA_PHYSICS_QUERIES"
## The engine's input actions that an adapter is to publish, separated by commas: [code]NAME[/code]
## is a button, [code]ID=NEGATIVE/POSITIVE[/code] an axis, and [code]ID=LEFT/RIGHT/UP/DOWN[/code] a
## vector.
const INPUT_ACTIONS := "GUA_INPUT_ACTIONS"
## [code]1[/code] has the launcher's boot script grant raw input in a game that does not.
const RAW_INPUT := "GUA_RAW_INPUT"
## The scene file that a conformance fixture shows.
const FIXTURE_SCENE := "GUA_FIXTURE_SCENE"
## The file into which a conformance fixture writes what it can build.
const FIXTURE_MANIFEST := "GUA_FIXTURE_MANIFEST"
## [code]1[/code] starts the game frozen after its first frame, until a client resumes it.
const FROZEN := "GUA_FROZEN"
## [code]1[/code] has screenshot comparisons write the baselines that are missing or differ.
const UPDATE_BASELINES := "GUA_UPDATE_BASELINES"
## When the test SDKs keep a trace: [code]on-failure[/code] (the default), [code]always[/code] or
## [code]off[/code].
const TRACE := "GUA_TRACE"
## The folder in which [code]gua mcp[/code] keeps recordings, baselines and pictures;
## [code].gua[/code] by default.
const ARTIFACT_DIR := "GUA_ARTIFACT_DIR"
