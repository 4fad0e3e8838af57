class_name Level
extends NavigationRegion3D
## A yard with a wall and one narrow door. Beyond it a ramp and stairs lead up to a terrace.

const DOOR_WIDTH: float = 1.3
const RISE: float = 2.0
const STEPS: int = 10


func _ready() -> void:
	_add_box(Vector3(0, -0.5, 0), Vector3(24, 1, 40))
	for side: float in [-1.0, 1.0]:
		var length: float = 12.0 - DOOR_WIDTH / 2.0
		_add_box(Vector3(side * (12.0 - length / 2.0), 1, 6), Vector3(length, 2, 0.3))
	_add_box(Vector3(0, RISE / 2.0, -14), Vector3(20, RISE, 10))
	var ramp := Vector3(4, 0.2, Vector2(7, RISE).length())
	_add_box(Vector3(-5, RISE / 2.0 - 0.1, -5.53), ramp, atan(RISE / 7.0))
	for step: int in STEPS:
		var height: float = RISE * (STEPS - step) / STEPS
		_add_box(Vector3(5, height / 2.0, -8.8 + 0.4 * step), Vector3(4, height, 0.4))
	navigation_mesh = NavigationMesh.new()
	navigation_mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	navigation_mesh.cell_size = ProjectSettings.get_setting("navigation/3d/default_cell_size")
	navigation_mesh.cell_height = ProjectSettings.get_setting("navigation/3d/default_cell_height")
	navigation_mesh.agent_radius = 4 * navigation_mesh.cell_size
	bake_navigation_mesh(false)


## A person who collides, with the stock nodes.
static func new_walker(agent: ConatusAgent) -> CharacterBody3D:
	var body := CharacterBody3D.new()
	var shape := CollisionShape3D.new()
	shape.shape = CapsuleShape3D.new()
	shape.shape.radius = 0.3
	shape.shape.height = 1.8
	shape.position.y = 0.9
	for part: Node in [shape, agent, ConatusDriver3D.new()]:
		body.add_child(part)
	return body


func _add_box(at: Vector3, size: Vector3, tilt: float = 0.0) -> void:
	var solid := StaticBody3D.new()
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = size
	solid.add_child(shape)
	solid.position = at
	solid.rotation.x = tilt
	add_child(solid)
