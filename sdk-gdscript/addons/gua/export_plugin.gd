@tool
extends EditorExportPlugin
## Puts the library into debug exports, and into those that are built for players' agents. Any other
## release gets none, so it cannot listen.

const GuaDriver := preload("driver.gd")
const PLAYER_AGENTS := "gua/player_agents"
const MANIFEST := "res://addons/gua/extension.cfg"


func _get_name() -> String:
	return "Gua"


func _supports_platform(platform: EditorExportPlatform) -> bool:
	return platform is EditorExportPlatformPC or platform is EditorExportPlatformMacOS


func _get_export_options(platform: EditorExportPlatform) -> Array[Dictionary]:
	# Godot also asks for the platforms that are not supported.
	if not _supports_platform(platform):
		return []
	return [{"option": {"name": PLAYER_AGENTS, "type": TYPE_BOOL}, "default_value": false}]


func _get_export_features(_platform: EditorExportPlatform, _is_debug: bool) -> PackedStringArray:
	return [GuaDriver.PLAYER_BUILD] if _is_for_players() else []


func _export_begin(features: PackedStringArray, is_debug: bool, _path: String, _flags: int) -> void:
	var manifest := ConfigFile.new()
	if not (is_debug or _is_for_players()) or manifest.load(MANIFEST) != OK:
		return
	for system in manifest.get_section_keys("libraries"):
		var library := MANIFEST.get_base_dir().path_join(manifest.get_value("libraries", system))
		if system not in features:
			continue
		if FileAccess.file_exists(library):
			add_file(MANIFEST, FileAccess.get_file_as_bytes(MANIFEST), false)
			add_shared_object(library, PackedStringArray(), "")
		else:
			var problem := "This export will run without Gua, as %s is missing." % library
			get_export_platform().add_message(
				EditorExportPlatform.EXPORT_MESSAGE_WARNING, _get_name(), problem
			)


func _is_for_players() -> bool:
	return _supports_platform(get_export_platform()) and get_option(PLAYER_AGENTS)
