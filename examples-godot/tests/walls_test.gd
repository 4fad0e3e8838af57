extends Test
## A scenario's own walls, in a level that has colliders for them.

const Home3D := preload("res://tutorial/home_3d.gd")

const HALL: String = """
characters.person.speed = 2
wall = [{ from = [-9, 0, 0], to = [-1, 0, 0] }, { from = [1, 0, 0], to = [9, 0, 0] }]
"""

var _shapes := Home3D.new()


func _exit_tree() -> void:
	_shapes.world.free()
	_shapes.region.free()
	_shapes.free()


func test_the_only_region_is_still_the_ground() -> void:
	add_world(HALL)
	var region := NavigationRegion3D.new()
	region.navigation_mesh = NavigationMesh.new()
	region.navigation_mesh.geometry_parsed_geometry_type = (
		NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	)
	_build(region)
	region.add_child(_shapes.make_box(Vector3(0, 0, 5), Vector3(5, 0.8, 1.4)))
	add_child(region)
	region.bake_navigation_mesh(false)
	await wait(0.1)
	var route: Array = world.find_route(Vector3(0, 0, 3), Vector3(0, 0, 7))
	check(route.any(func(at: Vector3) -> bool: return absf(at.x) > 2.5), "it leads round the table")


func test_on_open_ground_a_wide_body_gets_round_the_jambs() -> void:
	add_world(HALL)
	await _walk_to_and_fro()


func test_on_a_floor_of_the_scenario_it_does_too() -> void:
	add_world(HALL + "floor = [{ from = [-12, 0, -12], to = [12, 0, 12] }]")
	await _walk_to_and_fro()


func _walk_to_and_fro() -> void:
	_build(self)
	var agent: ConatusAgent = new_agent()
	var body: CharacterBody3D = Level.new_walker(agent)
	body.position = Vector3(4, 0, 1)
	add_child(body)
	await wait(0.1)
	for goal: Vector3 in [
		Vector3(4, 0, -1),
		Vector3(-7, 0, 0.6),
		Vector3(-2, 0, -6),
		Vector3(-2, 0, 6),
		Vector3(7, 0, -0.6),
		Vector3(-5, 0, 4),
		Vector3(1.6, 0, -3),
		Vector3(1.6, 0, 3),
	]:
		agent.command("go_to", goal)
		check_equal([goal, (await agent.command_ended)[1]], [goal, "done"])


func _build(parent: Node) -> void:
	parent.add_child(_shapes.make_box(Vector3(0, -1, 0), Vector3(30, 1, 30)))
	for side: float in [-5.0, 5.0]:
		parent.add_child(_shapes.make_box(Vector3(side, 0, 0), Vector3(8.3, 2, 0.3)))
