extends "suite.gd"
## GuaAutoAdapter and the `gua_*` metadata, as a game written for Gua uses them.


func test_ids_are_paths_from_the_attached_root() -> bool:
	put(Button.new(), "Start", {}, put(Node2D.new(), "World"))
	var ids := nodes().map(func(each: Dictionary) -> String: return each.id)
	return expect(ids, ["root", "World/Start"])


func test_update_names_the_screen_and_completes_a_click_before_it_returns() -> bool:
	var sound: CheckBox = put(CheckBox.new(), "Sound")
	await frames()
	expect(gua.enqueue_click("Sound"), true)
	gua.update("title")
	expect(sound.button_pressed, true)
	expect(gua.poll_event(), {"type": "click", "node_id": "Sound"})
	return expect(JSON.parse_string(gua.get_ui_tree_json()).screen, "title")


func test_a_bad_request_is_refused_with_its_code() -> bool:
	put(Button.new(), "Start")
	expect(await act("click", "Missing"), GuaActions.GuaActionError.NODE_NOT_FOUND)
	expect(await act("dance", "Start"), GuaActions.GuaActionError.INVALID_ARGUMENT)
	return expect(
		await act("scroll", "Start", {"delta_y": []}), GuaActions.GuaActionError.INVALID_ARGUMENT
	)


func test_a_cancelled_request_never_fires() -> bool:
	var sound: CheckBox = put(CheckBox.new(), "Sound")
	var receipt := gua.enqueue_action({"action": "click", "node_id": "Sound"})
	expect(gua.cancel_action_request(receipt.request_id), 1)
	await frames()
	return expect(sound.button_pressed, false)


func test_a_strict_reset_refuses_while_a_request_is_queued() -> bool:
	put(Button.new(), "Start")
	gua.enqueue_click("Start")
	var epoch: int = gua.get_context_status().session_epoch
	expect(gua.reset_context({"strict": true}).result, -2)
	var report := gua.reset_context()
	return expect([report.session_epoch, report.discarded_pending_request_count], [epoch + 1, 1])


func test_the_bridge_listens_from_start_to_dispose() -> bool:
	expect(gua.inspector_bridge_url(), "")
	expect(gua.start_inspector_bridge(), true)
	expect(gua.inspector_bridge_url().begins_with("ws://127.0.0.1:"), true)
	gua.dispose()
	return expect(gua.inspector_bridge_url(), "")


func test_a_screenshot_is_stored_or_its_lack_explained() -> bool:
	expect(gua.capture_viewport_screenshot(), {"ok": false, "error": "headless"})
	var image := Image.create_empty(3, 2, false, Image.FORMAT_RGB8)
	expect(gua.capture_viewport_screenshot(image), {"ok": true, "width": 3, "height": 2})
	return expect(gua.get_context_status().has_screenshot, true)


func test_the_second_holder_of_a_gua_id_keeps_its_path() -> bool:
	put(Button.new(), "First", {"metadata/gua_id": "buy"})
	put(Button.new(), "Second", {"metadata/gua_id": "buy"})
	return expect([node("buy").label, node("Second").label], ["First", "Second"])


func test_gua_sensitive_hides_all_text_below_it() -> bool:
	var vault := put(Control.new(), "Vault", {"metadata/gua_sensitive": true})
	put(Label.new(), "Code", {"text": "hunter2"}, vault)
	put(LineEdit.new(), "Pin", {"text": "hunter2", "placeholder_text": "PIN"}, vault)
	(put(ItemList.new(), "Keys", {}, vault) as ItemList).add_item("hunter2")
	expect([node("Vault/Code").label, node("Vault/Pin").label], ["Code", "PIN"])
	expect(node("Vault/Pin").state, {"focused": false})
	return expect("hunter2" in gua.get_ui_tree_json(), false)


func test_a_handler_may_call_back_into_the_adapter() -> bool:
	var sound: CheckBox = put(CheckBox.new(), "Sound", {"position": Vector2(100, 0)})
	var seen := []
	var handler := func() -> void:
		seen.append(node("Start").label)
		gua.enqueue_click("Sound")
		gua.update()
		gua.attach(self)
	(put(Button.new(), "Start") as Button).pressed.connect(handler)
	expect(await act("click", "Start"), 0)
	await frames()
	return expect([seen, sound.button_pressed], [["Start"], true])
