extends SceneTree
## Times whole frames with 1,000 walkers on a mesh: with the stock nodes, and with two scripts.

const WALKERS: int = 1000
const FRAMES: int = 1200
const HALF_WIDTH: float = 60.0
const SPEED: float = 1.4


## The least that a game would write.
class Plain:
	extends Node3D
	var navigation := NavigationAgent3D.new()
	var pick: Callable

	func _ready() -> void:
		add_child(navigation)

	func _physics_process(delta: float) -> void:
		if navigation.is_navigation_finished():
			navigation.target_position = pick.call()
		var way: Vector3 = navigation.get_next_path_position() - global_position
		way.y = 0.0
		global_position += way.normalized() * SPEED * delta


## It does what the stock driver does besides: it faces its way, and keeps clear of the others.
class Avoiding:
	extends Plain

	func _ready() -> void:
		super()
		navigation.radius = 0.3
		navigation.max_speed = SPEED
		navigation.neighbor_distance = 2.0
		navigation.avoidance_enabled = true
		navigation.velocity_computed.connect(_move)

	func _physics_process(_delta: float) -> void:
		if navigation.is_navigation_finished():
			navigation.target_position = pick.call()
		var way: Vector3 = navigation.get_next_path_position() - global_position
		way.y = 0.0
		navigation.velocity = way.normalized() * SPEED

	func _move(velocity: Vector3) -> void:
		if not velocity.is_zero_approx():
			global_position += velocity * get_physics_process_delta_time()
			look_at(global_position + velocity)


var _random := RandomNumberGenerator.new()


func _initialize() -> void:
	await process_frame
	var mesh: NavigationMesh = _bake()
	print("%d walkers, on %d polygons. Milliseconds a frame:" % [WALKERS, mesh.get_polygon_count()])
	for turn: int in 3:
		for add: Callable in [_add_plain, _add_avoiding, _add_stock]:
			await _measure(mesh, add)
	quit()


func _measure(mesh: NavigationMesh, add: Callable) -> void:
	_random.seed = 1
	var region := NavigationRegion3D.new()
	region.navigation_mesh = mesh
	root.add_child(region)
	await physics_frame
	var bodies: Array[Node3D] = add.call(region)
	for frame: int in 120:
		await process_frame
	var before: Array = bodies.map(func(body: Node3D) -> Vector3: return body.position)
	var metres: float = 0.0
	var began: int = Time.get_ticks_usec()
	for frame: int in FRAMES:
		await process_frame
		if frame == 59:
			for at: int in WALKERS:
				metres += bodies[at].position.distance_to(before[at])
	var milliseconds: float = (Time.get_ticks_usec() - began) / 1000.0 / FRAMES
	var figures: Array = [add.get_method().trim_prefix("_add_"), milliseconds, metres / WALKERS]
	print("%s  %.2f, at %.2f m/s" % figures)
	region.free()


func _add_plain(parent: Node) -> Array[Node3D]:
	return _add_scripted(parent, Plain)


func _add_avoiding(parent: Node) -> Array[Node3D]:
	return _add_scripted(parent, Avoiding)


func _add_scripted(parent: Node, script: GDScript) -> Array[Node3D]:
	var bodies: Array[Node3D] = []
	for at: int in WALKERS:
		var body: Plain = script.new()
		body.pick = _pick
		body.position = _pick()
		parent.add_child(body)
		bodies.append(body)
	return bodies


func _add_stock(parent: Node) -> Array[Node3D]:
	var world := ConatusWorld.new()
	world.scenario = ConatusScenario.from_text("characters.person = {}")
	parent.add_child(world)
	parent.add_child(ConatusNavigation.new())
	var bodies: Array[Node3D] = []
	for at: int in WALKERS:
		var body := Node3D.new()
		var agent := ConatusAgent.new()
		agent.character = "person"
		body.add_child(agent)
		body.add_child(ConatusDriver3D.new())
		body.position = _pick()
		parent.add_child(body)
		var send := func() -> void: agent.command("go_to", _pick())
		agent.command_ended.connect(send.unbind(3))
		send.call()
		bodies.append(body)
	return bodies


## A point in a street.
func _pick() -> Vector3:
	var point := (
		Vector3(_random.randf_range(-1, 1), 0, _random.randf_range(-1, 1)) * (HALF_WIDTH - 2)
	)
	var is_built_on: bool = (
		absf(fposmod(point.x, 15) - 7.5) < 3.5 and absf(fposmod(point.z, 15) - 7.5) < 3.5
	)
	return _pick() if is_built_on else point


## A square with 64 blocks on it.
func _bake() -> NavigationMesh:
	var geometry := NavigationMeshSourceGeometryData3D.new()
	var ground := PlaneMesh.new()
	ground.size = Vector2.ONE * 2.0 * HALF_WIDTH
	geometry.add_faces(ground.get_faces(), Transform3D())
	for at: int in 64:
		var corner := Vector3(15 * (at % 8) - 55, 0, 15 * (at >> 3) - 55)
		var outline: PackedVector3Array = [
			corner, corner + Vector3(5, 0, 0), corner + Vector3(5, 0, 5), corner + Vector3(0, 0, 5)
		]
		geometry.add_projected_obstruction(outline, -1.0, 3.0, false)
	var mesh := NavigationMesh.new()
	mesh.cell_size = ProjectSettings.get_setting("navigation/3d/default_cell_size")
	mesh.cell_height = ProjectSettings.get_setting("navigation/3d/default_cell_height")
	NavigationServer3D.bake_from_source_geometry_data(mesh, geometry)
	return mesh
