extends Test
## Bodies that are 1 m wide, and on the default collision layers, get past each other.

const PEOPLE: String = """
actions.sleep = { lasts = "1h" }
objects.bed = { offers = "sleep" }
characters.person = {}
"""

var _is_flat: bool = false


func test_two_abreast_do_not_wedge_in_a_doorway() -> void:
	_bake_doorway()
	await wait(0.2)
	var starts: Array[Vector2] = [
		Vector2(-0.49, -0.55), Vector2(-0.42, 0.54), Vector2(-1.5, 0.2), Vector2(-1.2, 1.4)
	]
	var goals: Array[Vector2] = [Vector2(7, 0), Vector2(5, 0), Vector2(8, 3), Vector2(8, -3)]
	await _walk(starts.map(_add_person), goals, 20.0)


func test_bodies_that_do_not_avoid_each_other_pass_in_3d() -> void:
	await _walk(_add_heedless_pair(), [Vector2(6, 0), Vector2(-6, 0)], 12.0)


func test_bodies_that_do_not_avoid_each_other_pass_in_2d() -> void:
	_is_flat = true
	await _walk(_add_heedless_pair(), [Vector2(6, 0), Vector2(-6, 0)], 12.0)


func test_collisions_come_back_when_either_body_is_freed() -> void:
	var agents: Array[ConatusAgent] = _add_heedless_pair()
	agents[0].command("go_to", Vector3(6, 0, 0))
	agents[1].command("go_to", Vector3(-6, 0, 0))
	await until(func() -> bool: return _count_exceptions() > 0, "they pass through each other", 8.0)
	agents[0].get_parent().free()
	check_equal(_count_exceptions(), 0)
	await wait(0.2)


func test_sleepers_do_not_block_an_aisle_in_3d() -> void:
	await _pass_sleepers()


func test_sleepers_do_not_block_an_aisle_in_2d() -> void:
	_is_flat = true
	await _pass_sleepers()


func test_idlers_who_cannot_make_way_do_not_block_a_dead_end() -> void:
	_add_passage(1.1, 8.0, true)
	for at: int in 5:
		_add_person(Vector2(3.4 - 1.03 * at, 0))
	var walker: ConatusAgent = _add_person(Vector2(-4, 0))
	walker.command("sleep", add_object("bed", Vector3(3.4, 0, 0)))
	await until_doing(walker, "sleep perform", 25.0)


func _pass_sleepers() -> void:
	_add_passage(1.3, 8.0)
	for x: float in [-2.0, 0.0, 2.0]:
		var sleeper: ConatusAgent = _add_person(Vector2(x, 0))
		sleeper.command("sleep", add_object("bed", _point(Vector2(x, 0))))
		await until_doing(sleeper, "sleep perform")
	var starts: Array[Vector2] = [Vector2(-6, 0), Vector2(-7.2, 0), Vector2(6, 0)]
	await _walk(starts.map(_add_person), [Vector2(8, 2), Vector2(8, -2), Vector2(-8, 0)], 60.0)


func _add_heedless_pair() -> Array[ConatusAgent]:
	_add_passage(1.3, 8.0)
	var agents: Array[ConatusAgent] = [_add_person(Vector2(-2, 0)), _add_person(Vector2(2, 0))]
	for agent: ConatusAgent in agents:
		(agent.get_parent().get_child(2) as ConatusDriver).avoids_others = false
	return agents


## A wall with a doorway of 2 m, baked with the default settings.
func _bake_doorway() -> void:
	add_world(PEOPLE)
	for side: float in [-1.0, 1.0]:
		_add_wall(Vector2(0, side * 4.0), Vector2(0.4, 6))
	var ground := BoxShape3D.new()
	ground.size = Vector3(20, 1, 14)
	_add_solid("StaticBody", Vector2.ZERO, ground, [])
	get_child(-1).position.y = -1.5
	var region := NavigationRegion3D.new()
	for solid: Node in find_children("*", "StaticBody3D", false, false):
		remove_child(solid)
		region.add_child(solid)
	var mesh := NavigationMesh.new()
	mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	region.navigation_mesh = mesh
	add_child(region)
	region.bake_navigation_mesh(false)


func _walk(agents: Array, goals: Array[Vector2], seconds: float) -> void:
	var endings: Array[String] = []
	for at: int in agents.size():
		agents[at].command_ended.connect(func(...args: Array) -> void: endings.append(args[1]))
		agents[at].command("go_to", _point(goals[at]))
	await until(func() -> bool: return endings.size() == agents.size(), "all walks end", seconds)
	check(endings.count("done") == agents.size(), "all arrive: %s" % [endings])
	await wait(0.5)
	check_equal(_count_exceptions(), 0)


func _count_exceptions() -> int:
	var kind: String = "CharacterBody2D" if _is_flat else "CharacterBody3D"
	var count: int = 0
	for body: Node in find_children("*", kind, false, false):
		count += body.call("get_collision_exceptions").size()
	return count


## Two rooms, and a passage along X between them. The ground keeps 0.5 m from the walls.
func _add_passage(width: float, length: float, is_closed: bool = false) -> void:
	var end := Vector2(length / 2.0 + 0.5, width / 2.0 - 0.5)
	var floors: PackedStringArray = [
		_floor(Vector2(-10, -5), Vector2(-end.x, 5)),
		_floor(-end, end + Vector2.LEFT if is_closed else end),
	]
	if not is_closed:
		floors.append(_floor(Vector2(end.x, -5), Vector2(10, 5)))
	add_world("floor = [%s]\n%s" % [", ".join(floors), PEOPLE])
	for side: float in [-1.0, 1.0]:
		_add_wall(Vector2(0, side * (width / 2.0 + 3.0)), Vector2(length, 6))


func _floor(from: Vector2, to: Vector2) -> String:
	var point: String = "[%f, %f]" if _is_flat else "[%f, 0, %f]"
	return "{ from = %s, to = %s }" % [point % [from.x, from.y], point % [to.x, to.y]]


func _add_wall(at: Vector2, size: Vector2) -> void:
	var shape: Resource = RectangleShape2D.new() if _is_flat else BoxShape3D.new() as Resource
	shape.set("size", _point(size) if _is_flat else Vector3(size.x, 6, size.y))
	_add_solid("StaticBody", at, shape, [])


func _add_person(at: Vector2) -> ConatusAgent:
	var shape: Resource = CircleShape2D.new() if _is_flat else CapsuleShape3D.new() as Resource
	shape.set("radius", _point(Vector2(0.5, 0)).x)
	var agent: ConatusAgent = new_agent()
	var driver: Node = ConatusDriver2D.new() if _is_flat else ConatusDriver3D.new() as Node
	_add_solid("CharacterBody", at, shape, [agent, driver])
	return agent


func _add_solid(kind: String, at: Vector2, shape: Resource, parts: Array[Node]) -> void:
	var suffix: String = "2D" if _is_flat else "3D"
	var body: Node = ClassDB.instantiate(kind + suffix)
	var collider: Node = ClassDB.instantiate("CollisionShape" + suffix)
	collider.set("shape", shape)
	body.set("position", _point(at))
	body.add_child(collider)
	for part: Node in parts:
		body.add_child(part)
	add_child(body)


func _point(metres: Vector2) -> Variant:
	if _is_flat:
		return metres * world.pixels_per_metre
	return Vector3(metres.x, 0, metres.y)
