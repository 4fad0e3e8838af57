extends Test
## Furniture in a level that is baked with Godot's default settings, among its default capsules.

const Home3D := preload("res://tutorial/home_3d.gd")

const CHORES: String = """
actions.use = { lasts = "1s" }
objects.prop.offers = "use"
portals.ladder = {}
characters.person.speed = 2
"""
const BUCKET := Vector3(0.4, 0.4, 0.4)
const TABLE := Vector3(2, 0.8, 1)

var _shapes := Home3D.new()
var _region := NavigationRegion3D.new()
var _highest: float = 0.0
var _walker: CharacterBody3D


func _ready() -> void:
	add_world(CHORES)
	_region.navigation_mesh = NavigationMesh.new()
	_region.navigation_mesh.geometry_parsed_geometry_type = (
		NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	)
	_region.add_child(_shapes.make_box(Vector3(0, -1, 0), Vector3(30, 1, 30)))
	add_child(_region)


func _exit_tree() -> void:
	_shapes.world.free()
	_shapes.region.free()
	_shapes.free()


func _physics_process(_delta: float) -> void:
	if _walker:
		_highest = maxf(_highest, _walker.position.y)


func test_a_prop_of_any_size_is_used_from_the_floor_beside_it() -> void:
	var sizes: Array[Vector3] = [
		Vector3(0.4, 0.3, 0.4), BUCKET, TABLE, Vector3(4, 0.8, 4), Vector3(2.5, 2.5, 5)
	]
	var props: Array[Node3D] = []
	for size: Vector3 in sizes:
		props.append(_add_prop(Vector3(-12 + 5.5 * props.size(), 0, 0), size, _region))
	_region.bake_navigation_mesh(false)
	var agent: ConatusAgent = await _add_walker(Vector3(0, 0, 8))
	for at: int in props.size():
		var ground: Vector3 = world.get_nearest_ground(props[at].position) - props[at].position
		check(
			absf(ground.x) > sizes[at].x / 2.0 or absf(ground.z) > sizes[at].z / 2.0, "it is beside"
		)
		agent.command("use", props[at])
		check_equal(await _outcome(agent), "done")
		check_near(_walker.position, props[at].position + ground, 0.3)
	check_near(_highest, 0.0, 0.05)


func test_the_top_of_a_prop_stays_ground_if_a_portal_leads_there() -> void:
	_add_prop(Vector3.ZERO, Vector3(4, 3, 4), _region)
	var ladder := ConatusPortal.new()
	ladder.kind = "ladder"
	ladder.exit = add_body("Top", Vector3(0, 3, 0), [])
	add_body("Foot", Vector3(3, 0, 0), [ladder])
	_region.bake_navigation_mesh(false)
	await wait(0.1)
	check_near(world.get_nearest_ground(Vector3(1, 3, 1)), Vector3(1, 3, 1), 0.01)


func test_a_body_does_not_climb_a_prop_that_the_bake_lacks() -> void:
	_region.bake_navigation_mesh(false)
	var agent: ConatusAgent = await _add_walker(Vector3(0, 0, 4))
	for size: Vector3 in [BUCKET, Vector3(1, 0.6, 1), TABLE]:
		var prop: Node3D = _add_prop(Vector3.ZERO, size, self)
		agent.command("use", prop)
		check_equal(await _outcome(agent), "done")
		agent.command("go_to", Vector3(0, 0, -4))
		check_equal(await _outcome(agent), "done")
		prop.free()
		agent.move_to(Vector3(0, 0, 4))
	check_near(_highest, 0.0, 0.05)


func test_a_body_that_just_touches_the_corner_of_a_table_walks_on() -> void:
	_add_prop(Vector3(3, 0, 10), TABLE, _region)
	_region.bake_navigation_mesh(false)
	var agent: ConatusAgent = await _add_walker(Vector3(0, 0, 4))
	_walker.position = Vector3(4.000431, 0.000941, 9.0)
	agent.command("go_to", Vector3(8, 0, 9))
	check_equal(await _outcome(agent), "done")


func _outcome(agent: ConatusAgent) -> String:
	return (await agent.command_ended)[1]


func _add_prop(at: Vector3, size: Vector3, parent: Node) -> Node3D:
	var object := ConatusObject.new()
	object.kind = "prop"
	var body: Node3D = _shapes.make_box(at, size)
	body.add_child(object)
	parent.add_child(body)
	return body


func _add_walker(at: Vector3) -> ConatusAgent:
	var agent: ConatusAgent = new_agent()
	_walker = CharacterBody3D.new()
	_walker.position = at
	_shapes.add_shape(_walker, CapsuleShape3D.new(), CapsuleMesh.new(), 2.0)
	_walker.add_child(agent)
	_walker.add_child(ConatusDriver3D.new())
	add_child(_walker)
	await wait(0.1)
	return agent
