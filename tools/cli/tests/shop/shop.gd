extends VBoxContainer

@onready var _clock: Label = $Clock
@onready var _basket: Label = $Basket
@onready var _markup: Button = $Markup


func _process(_delta: float) -> void:
	_clock.text = "Frame %d" % Engine.get_process_frames()


func _on_voucher_changed(text: String) -> void:
	print("voucher ", text)
	_basket.text = "Voucher " + text


func _on_lamp_pressed() -> void:
	print("sold a lamp")
	_basket.text = "1 lamp"


func _on_markup_pressed() -> void:
	_basket.text = _markup.text
	push_error("there is no price for " + _markup.text)


func _on_quit_pressed() -> void:
	get_tree().quit()
