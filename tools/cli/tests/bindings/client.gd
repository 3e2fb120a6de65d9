extends SceneTree
## Unticks "Music" in the game at the URL, with nothing of Gua's but the GDScript bindings.

const Commands := preload("../../../../sdk-gdscript/addons/gua/generated/commands.gd")
const Locators := preload("../../../../sdk-gdscript/addons/gua/generated/locators.gd")
const UiTree := preload("../../../../sdk-gdscript/addons/gua/generated/ui_tree.gd")

var _socket := WebSocketPeer.new()


func _initialize() -> void:
	_socket.connect_to_url(OS.get_cmdline_user_args()[0])
	while _socket.get_ready_state() == WebSocketPeer.STATE_CONNECTING:
		_wait()

	var request := Locators.GuaActRequest.new()
	request.locator = Locators.GuaLocator.new()
	request.locator.role = UiTree.GuaRole.CHECKBOX
	request.locator.name = "Music"
	var untick := Locators.GuaSetCheckedInteraction.new()
	untick.checked = false
	request.action = untick
	var acted := Locators.GuaActResult.from_dict(_call(Commands.ACT, request.to_dict()))
	for node in UiTree.GuaUiTree.from_dict(_call(Commands.GET_UI_TREE, {})).nodes:
		if node.id == acted.node_id:
			print(node.label, " ", node.state.checked)
	quit()


func _call(command: String, fields: Dictionary) -> Dictionary:
	_socket.send_text(JSON.stringify(fields.merged({"id": 1, "type": command})))
	while _socket.get_available_packet_count() == 0:
		_wait()
	return JSON.parse_string(_socket.get_packet().get_string_from_utf8())["result"]


func _wait() -> void:
	OS.delay_msec(5)
	_socket.poll()
