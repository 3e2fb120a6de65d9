# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## Frame-exact control of the whole engine. Unknown fields are refused.

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")
const GuaGameInputTypes := preload("game_input.gd")
const GuaLocatorsTypes := preload("locators.gd")


## How long a freeze lasts.
class GuaFreezeOptions:
	extends RefCounted

	## Outlive this connection. By default the freeze ends with it. [code]bool[/code], or null.
	var stay: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaFreezeOptions:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaFreezeOptions:
		var parsed := GuaFreezeOptions.new()
		if wire.has("stay"):
			parsed.stay = wire.member("stay").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if stay != null:
			dict["stay"] = stay
		return dict


## Where the engine stands.
class GuaEngineStatus:
	extends RefCounted

	## Whether it is held between frames.
	var frozen: bool
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Frames accepted in this epoch. At least 0.
	var frame_sequence: int
	## The tree's revision. At least 0.
	var revision: int

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaEngineStatus:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaEngineStatus:
		var parsed := GuaEngineStatus.new()
		parsed.frozen = wire.member("frozen").as_bool()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["frozen"] = frozen
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["revision"] = revision
		return dict


## How far to run.
class GuaStepRequest:
	extends RefCounted

	## How many frames; with [code]until[/code], the most. By default 1, and with [code]until[/code]
	## 600. At least 0, at most 1000000. [code]int[/code], or null.
	var frames: Variant
	## Stop after the first frame in which this holds, or at once if it does.
	## [code]GuaLocatorsTypes.GuaCondition[/code], or null.
	var until: GuaLocatorsTypes.GuaCondition

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaStepRequest:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaStepRequest:
		var parsed := GuaStepRequest.new()
		if wire.has("frames"):
			parsed.frames = wire.member("frames").as_int()
		if wire.has("until"):
			parsed.until = GuaLocatorsTypes.GuaCondition.read(wire.member("until"))
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		if frames != null:
			dict["frames"] = frames
		if until != null:
			dict["until"] = GuaWire.write(until)
		return dict


## The frames have run.
class GuaStepResult:
	extends RefCounted

	## How many. At least 0.
	var frames: int
	## Whether the engine is held again. If not, it has run on since.
	var frozen: bool
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Frames accepted in this epoch. At least 0.
	var frame_sequence: int
	## The tree's revision. At least 0.
	var revision: int
	## With [code]until[/code]: whether the condition held. [code]bool[/code], or null.
	var met: Variant
	## If it did not: what the last frame showed. [code]String[/code], or null.
	var seen: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaStepResult:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaStepResult:
		var parsed := GuaStepResult.new()
		parsed.frames = wire.member("frames").as_int()
		parsed.frozen = wire.member("frozen").as_bool()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		if wire.has("met"):
			parsed.met = wire.member("met").as_bool()
		if wire.has("seen"):
			parsed.seen = wire.member("seen").as_string()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["frames"] = frames
		dict["frozen"] = frozen
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["revision"] = revision
		if met != null:
			dict["met"] = met
		if seen != null:
			dict["seen"] = seen
		return dict


## Game input by frame. Whatever it still holds at its end is released.
class GuaTimeline:
	extends RefCounted

	## In any order. Those of one frame are applied in the order given. At most 10000 items.
	var steps: Array[GuaTimelineStep]
	## Last at least this long. By default it ends with its last step. At least 0, at most 1000000.
	## [code]int[/code], or null.
	var frames: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaTimeline:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaTimeline:
		var parsed := GuaTimeline.new()
		for element: GuaWire in wire.member("steps").items():
			parsed.steps.append(GuaTimelineStep.read(element))
		if wire.has("frames"):
			parsed.frames = wire.member("frames").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["steps"] = GuaWire.write(steps)
		if frames != null:
			dict["frames"] = frames
		return dict


## One input, and when.
class GuaTimelineStep:
	extends RefCounted

	## The first frame that is to see it, counting from 0. At least 0, at most 1000000.
	var frame: int
	## One of the sixteen input commands, strictly typed. With an [code]id[/code] beside its
	## members, it is a request.
	var input: GuaGameInputTypes.GuaGameInput
	## For a hold: release it after this many frames. At least 1, at most 1000000. [code]int[/code],
	## or null.
	var frames: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaTimelineStep:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaTimelineStep:
		var parsed := GuaTimelineStep.new()
		parsed.frame = wire.member("frame").as_int()
		parsed.input = GuaGameInputTypes.GuaGameInput.read(wire.member("input"))
		if wire.has("frames"):
			parsed.frames = wire.member("frames").as_int()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["frame"] = frame
		dict["input"] = GuaWire.write(input)
		if frames != null:
			dict["frames"] = frames
		return dict


## The game has processed every step, and the releases at the end.
class GuaTimelineResult:
	extends RefCounted

	## How many frames that took. At least 0.
	var frames: int
	## Starts at 1 and gains 1 with each successful reset. At least 1.
	var session_epoch: int
	## Frames accepted in this epoch. At least 0.
	var frame_sequence: int
	## The tree's revision. At least 0.
	var revision: int
	## True if it has keys or text, and a frame showed a masked textbox meanwhile. Otherwise absent.
	## [code]bool[/code], or null.
	var sensitive: Variant

	## Reads parsed JSON. If it does not fit, reports where and returns null.
	static func from_dict(dict: Dictionary) -> GuaTimelineResult:
		return GuaWire.parse(dict, read)

	static func read(wire: GuaWire) -> GuaTimelineResult:
		var parsed := GuaTimelineResult.new()
		parsed.frames = wire.member("frames").as_int()
		parsed.session_epoch = wire.member("sessionEpoch").as_int()
		parsed.frame_sequence = wire.member("frameSequence").as_int()
		parsed.revision = wire.member("revision").as_int()
		if wire.has("sensitive"):
			parsed.sensitive = wire.member("sensitive").as_bool()
		return parsed

	func to_dict() -> Dictionary:
		var dict: Dictionary = {}
		dict["frames"] = frames
		dict["sessionEpoch"] = session_epoch
		dict["frameSequence"] = frame_sequence
		dict["revision"] = revision
		if sensitive != null:
			dict["sensitive"] = sensitive
		return dict
