# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## The choices that the test SDKs and [code]gua[/code] offer under the same names. No game sees
## them.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## What a replay does about the time between two steps.
class GuaReplayTiming:
	extends RefCounted

	## Waits for a step's condition, or if it has none, for the recorded time. This is the default.
	const PREFER_CONDITIONS := "prefer_conditions"
	## Waits for the recorded time, and ignores conditions.
	const PRESERVE_DELAYS := "preserve_delays"
	## Waits for conditions, and for the recorded time only during a hold or between game inputs.
	const SKIP_DELAYS := "skip_delays"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		PREFER_CONDITIONS,
		PRESERVE_DELAYS,
		SKIP_DELAYS,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())


## When a test keeps a trace.
class GuaTraceMode:
	extends RefCounted

	## When it fails. This is the default.
	const ON_FAILURE := "on-failure"
	## Also when it ends without a failure.
	const ALWAYS := "always"
	## Never, and nothing watches the game.
	const OFF := "off"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		ON_FAILURE,
		ALWAYS,
		OFF,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())
