extends "suite.gd"
## UI that is drawn into a texture: a button at (20, 10), 40 by 40, in a viewport of 200 by 100.

const BUTTON := "Screen/Go"

var _viewport := SubViewport.new()


func _ready() -> void:
	put(_viewport, "Screen", {"size": Vector2i(200, 100)})
	put(Button.new(), "Go", {"position": Vector2(20, 10), "size": Vector2(40, 40)}, _viewport)


## In the window of 800 by 600, a metre at a distance of 3 is then 100 pixels.
func _add_camera() -> void:
	put(Camera3D.new(), "Camera", {"position": Vector3(0, 0, 3), "fov": 90.0, "current": true})


func _add_plane(mesh: Mesh, properties: Dictionary) -> void:
	var paint := StandardMaterial3D.new()
	paint.albedo_texture = _viewport.get_texture()
	put(
		MeshInstance3D.new(), "Plane", properties.merged({"mesh": mesh, "material_override": paint})
	)


func test_a_texture_that_nothing_flat_shows_is_not_visible() -> bool:
	_add_camera()
	_add_plane(SphereMesh.new(), {})
	return expect(node(BUTTON).visible, false)


func test_a_texture_rect_gives_bounds_but_no_input() -> bool:
	var rect: TextureRect = put(TextureRect.new(), "Rect", {"texture": _viewport.get_texture()})
	rect.size = Vector2(400, 400)
	rect.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	expect(bounds(BUTTON), Rect2i(40, 120, 80, 80))
	rect.flip_h = true
	expect(bounds(BUTTON), Rect2i(280, 120, 80, 80))
	expect(await act("click", BUTTON), GuaActions.GuaActionError.HIDDEN)
	rect.hide()
	return expect(node(BUTTON).visible, false)


func test_a_sprite_shows_the_texture_about_its_centre() -> bool:
	put(
		Sprite2D.new(),
		"Sprite",
		{"texture": _viewport.get_texture(), "position": Vector2(300, 200)}
	)
	return expect(bounds(BUTTON), Rect2i(220, 160, 40, 40))


func test_a_3d_sprite_is_seen_through_the_camera() -> bool:
	_add_camera()
	var sprite: Sprite3D = put(Sprite3D.new(), "Sprite", {"texture": _viewport.get_texture()})
	expect(bounds(BUTTON), Rect2i(320, 260, 40, 40))
	sprite.position.z = 6
	return expect(node(BUTTON).visible, false)


func test_a_plane_is_followed_as_it_turns_and_as_a_billboard() -> bool:
	_add_camera()
	var floor_tile := PlaneMesh.new()
	floor_tile.size = Vector2(2, 1)
	_add_plane(floor_tile, {"rotation_degrees": Vector3(90, 0, 0)})
	expect(bounds(BUTTON), Rect2i(320, 260, 40, 40))
	floor_tile.orientation = PlaneMesh.FACE_Z
	$Plane.material_override.billboard_mode = BaseMaterial3D.BILLBOARD_ENABLED
	return expect(bounds(BUTTON), Rect2i(320, 260, 40, 40))


func test_a_texture_that_is_shown_late_is_noticed_at_once() -> bool:
	_add_camera()
	var sprite: Sprite2D = put(Sprite2D.new(), "Sprite")
	var sprite_3d: Sprite3D = put(Sprite3D.new(), "Sprite3D")
	var rect: TextureRect = put(TextureRect.new(), "Rect", {"size": Vector2(200, 100)})
	_add_plane(SphereMesh.new(), {})
	var changes := [
		[sprite, "texture", _viewport.get_texture()],
		[sprite_3d, "texture", _viewport.get_texture()],
		[rect, "texture", _viewport.get_texture()],
		[$Plane, "mesh", QuadMesh.new()],
	]
	for change: Array in changes:
		expect(node(BUTTON).visible, false)
		change[0].set(change[1], change[2])
		expect([change[0].name, node(BUTTON).visible], [change[0].name, true])
		change[0].hide()
	expect(node(BUTTON).visible, false)
	put(Sprite2D.new(), "Newcomer", {"texture": _viewport.get_texture()})
	return expect(node(BUTTON).visible, true)


func test_a_texture_that_a_shader_is_given_late_is_noticed_at_once() -> bool:
	_add_camera()
	var paint := ShaderMaterial.new()
	paint.shader = Shader.new()
	paint.shader.code = "shader_type spatial; uniform sampler2D picture;"
	put(MeshInstance3D.new(), "Plane", {"mesh": QuadMesh.new(), "material_override": paint})
	expect(node(BUTTON).visible, false)
	paint.set_shader_parameter("picture", _viewport.get_texture())
	return expect(node(BUTTON).visible, true)
