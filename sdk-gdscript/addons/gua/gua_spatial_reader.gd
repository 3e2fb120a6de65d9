class_name GuaSpatialReader
extends RefCounted
## Lets clients cast rays, test overlaps and sweep shapes in the game's 3D physics.
##
## Queries reveal colliders that the game never published, so none is answered until
## [method configure] has been called. In a release build every method does nothing.

const GuaDriver := preload("driver.gd")


## Grants queries, in place of any earlier grant. The grant outlives this object, resets and changes
## of scene. If it is refused, the reason is reported as an error and the earlier grant stays.
## [br][br]
## [param policies] names the collision filters that clients may choose from. Each is a dictionary
## of [code]mask[/code], [code]bodies[/code], [code]areas[/code], [code]back_faces[/code],
## [code]exclude[/code], [code]region[/code] and [code]granted[/code], all optional. With none,
## there are [code]bodies[/code], [code]areas[/code], and [code]layer:NAME[/code] for each layer
## that the project has named.
## [br][br]
## [param options] takes [code]region[/code], [code]loaded_region[/code], [code]viewport[/code],
## [code]budgets[/code] and [code]manual[/code].
func configure(policies: Dictionary = {}, options: Dictionary = {}) -> bool:
	var session := _session()
	if session == null:
		return false
	var problem: String = session.grant_physics(policies, options)
	if not problem.is_empty():
		push_error("Gua cannot grant physics queries: " + problem)
	return problem.is_empty()


## Runs the waiting queries now, from [code]_physics_process[/code]. Only a grant that is
## [code]manual[/code] needs it. Returns whether any ran.
func pump() -> bool:
	return _session() != null and _session().pump_physics()


## Starts a new epoch of the space, after a change that Gua cannot see, such as a shift of origin.
func renew() -> void:
	if _session() != null:
		_session().renew_space()


## Ends the grant.
func dispose() -> void:
	if _session() != null:
		_session().revoke_physics()


func _session() -> RefCounted:
	var tree := Engine.get_main_loop() as SceneTree
	var driver := GuaDriver.of(tree) if tree != null else null
	if driver == null:
		return null
	if driver.get_parent() == null:
		driver.enter_later(tree)
	return driver.session
