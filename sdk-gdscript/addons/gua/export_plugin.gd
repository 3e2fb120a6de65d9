@tool
extends EditorExportPlugin
## Puts the library into debug exports. A release export gets none, so it cannot listen.

const MANIFEST := "res://addons/gua/extension.cfg"


func _get_name() -> String:
	return "Gua"


func _export_begin(features: PackedStringArray, is_debug: bool, _path: String, _flags: int) -> void:
	var manifest := ConfigFile.new()
	if not is_debug or manifest.load(MANIFEST) != OK:
		return
	for system in manifest.get_section_keys("libraries"):
		var library := MANIFEST.get_base_dir().path_join(manifest.get_value("libraries", system))
		if system in features and FileAccess.file_exists(library):
			add_file(MANIFEST, FileAccess.get_file_as_bytes(MANIFEST), false)
			add_shared_object(library, PackedStringArray(), "")
