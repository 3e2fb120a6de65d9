extends Node
## Loads the library and runs its session once a frame. A game has one driver, whoever asks first.

signal action_changed(action_id: String, value: Variant)

const GuaScheduler := preload("clock.gd")
const GuaDriver := preload("driver.gd")
const GuaHeadless := preload("headless.gd")
const GuaLogger := preload("logger.gd")
## The feature tag of an export that is built for players' agents.
const PLAYER_BUILD := "gua_player_agents"
const PLAYER_SCREENSHOTS := "gua/player/allow_screenshots"
const SESSION_CLASS := &"GuaSession"
const TREE_META := &"_gua_driver"

## The library's half. Its class is unknown to scripts until the library is loaded.
var session: RefCounted
var clock: GuaScheduler

var _logger := GuaLogger.new()
var _is_headless := DisplayServer.get_name() == "headless"


## The tree's driver, which the first caller must add to the tree. It is null without the
## library, and in a release build that is not for players' agents. It may be of another copy of
## this script, hence the loose type.
static func of(tree: SceneTree) -> Node:
	if tree.has_meta(TREE_META):
		return (tree.get_meta(TREE_META) as WeakRef).get_ref()
	var is_wanted := OS.is_debug_build() or OS.has_feature(PLAYER_BUILD)
	var driver := GuaDriver.new(tree) if is_wanted and _load_library() else null
	tree.set_meta(TREE_META, weakref(driver))
	return driver


static func _load_library() -> bool:
	var folder := (GuaLogger as Script).resource_path.get_base_dir()
	var manifest := folder.path_join("extension.cfg")
	# An export that got no library has no manifest, and Godot would report that as two errors.
	if not ClassDB.class_exists(SESSION_CLASS) and FileAccess.file_exists(manifest):
		GDExtensionManager.load_extension(manifest)
	if not ClassDB.class_exists(SESSION_CLASS):
		push_warning("Gua is off: its library did not load from %s." % folder.path_join("bin"))
	return ClassDB.class_exists(SESSION_CLASS)


func _init(tree: SceneTree) -> void:
	name = "GuaDriver"
	process_mode = Node.PROCESS_MODE_ALWAYS
	process_physics_priority = -(1 << 31)
	OS.add_logger(_logger)
	var for_players := OS.has_feature(PLAYER_BUILD)
	session = ClassDB.class_call_static(SESSION_CLASS, &"create", tree.root, _logger, for_players)
	session.allow_player_screenshots(ProjectSettings.get_setting(PLAYER_SCREENSHOTS, false))
	_logger.printed = Callable(session, &"forward_log")
	session.input().set_listener(action_changed.emit)
	clock = GuaScheduler.new(session.clock())
	tree.process_frame.connect(_begin_frame)
	tree.root.window_input.connect(Callable(session, &"note_event"))


func _enter_tree() -> void:
	if _is_headless:
		GuaHeadless.give_project_size(get_tree().root)


func _physics_process(_delta: float) -> void:
	session.begin_physics_tick()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_PREDELETE:
			OS.remove_logger(_logger)
		NOTIFICATION_WM_CLOSE_REQUEST:
			session.thaw()
		NOTIFICATION_WM_WINDOW_FOCUS_IN, NOTIFICATION_WM_WINDOW_FOCUS_OUT:
			session.note_focus()
		NOTIFICATION_APPLICATION_FOCUS_OUT:
			session.note_focus()


func _exit_tree() -> void:
	session.stop()


## Adds it to the root, unless someone else has given it a place by the time the root is not busy.
func enter_later(tree: SceneTree) -> void:
	_enter.call_deferred(tree.root)


## Starts the bridge, unless it is running. Port 0 is the environment's port, or else a free one.
func listen(port: int) -> bool:
	var problem: String = session.listen(port)
	if not problem.is_empty():
		push_error("Gua cannot listen: " + problem)
	return problem.is_empty()


## Publishes the game's actions. If they are refused, it reports why and the earlier ones stay.
func publish_actions(context: String, actions: Array, for_players: bool) -> bool:
	var problem: String = session.input().publish_actions(context, actions, for_players)
	if not problem.is_empty():
		push_error("Gua cannot publish the input actions: " + problem)
	return problem.is_empty()


func _enter(root: Window) -> void:
	if get_parent() == null:
		root.add_child(self, false, Node.INTERNAL_MODE_FRONT)


func _begin_frame() -> void:
	if _is_headless and is_inside_tree():
		GuaHeadless.keep_windows_embedded(get_tree().root)
	session.begin_frame()
