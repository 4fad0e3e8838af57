extends Node3D

var world := ConatusWorld.new()
var region := NavigationRegion3D.new()


func _ready() -> void:
	world.scenario = load("res://tutorial/home.conatus.toml")
	add_child(world)
	add_level()
	add_furniture("table", Vector3(-4, 0, -3))
	add_furniture("bed", Vector3(4, 0, -3))
	add_furniture("chair", Vector3(-3, 0, 3))
	region.bake_navigation_mesh(false)
	add_npc("Keith", Vector3(-2, 0, 0))

	var camera := Camera3D.new()
	add_child(camera)
	camera.look_at_from_position(Vector3(0, 10, 8), Vector3.ZERO)
	camera.add_child(DirectionalLight3D.new())


func add_level() -> void:
	region.navigation_mesh = NavigationMesh.new()
	region.navigation_mesh.geometry_parsed_geometry_type = (
		NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	)
	region.add_child(make_box(Vector3(0, -1, 0), Vector3(14, 1, 12)))  # The floor.
	region.add_child(make_box(Vector3(0, 0, -2), Vector3(0.4, 2, 8)))  # A wall.
	add_child(region)


func add_furniture(kind: String, at: Vector3) -> void:
	var object := ConatusObject.new()
	object.kind = kind
	object.key = "%s at %s" % [kind, at]
	var body := make_box(at, Vector3(1, 0.6, 1))
	body.name = kind.capitalize()
	body.add_child(object)
	region.add_child(body)


func add_npc(npc_name: String, at: Vector3) -> void:
	var agent := ConatusAgent.new()
	agent.character = "person"
	agent.key = npc_name
	var body := CharacterBody3D.new()
	body.name = npc_name
	body.position = at
	add_shape(body, CapsuleShape3D.new(), CapsuleMesh.new(), 2.0)
	body.add_child(agent)
	body.add_child(ConatusDriver3D.new())
	add_child(body)


func make_box(at: Vector3, size: Vector3) -> StaticBody3D:
	var shape := BoxShape3D.new()
	shape.size = size
	var mesh := BoxMesh.new()
	mesh.size = size
	var body := StaticBody3D.new()
	body.position = at
	add_shape(body, shape, mesh, size.y)
	return body


## The shape is raised by half its height, so that the body's origin is on the floor.
func add_shape(body: Node3D, shape: Shape3D, mesh: Mesh, height: float) -> void:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	collider.position.y = height / 2.0
	var look := MeshInstance3D.new()
	look.mesh = mesh
	collider.add_child(look)
	body.add_child(collider)
