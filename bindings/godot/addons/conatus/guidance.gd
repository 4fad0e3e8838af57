extends RefCounted
## Has a navigation agent find the path for a [ConatusDriver].

## Heights that differ by less than this many metres are on the same floor.
const HEADROOM: float = 1.5

var agent: Node
## The driver had none, so this made one.
var is_own: bool

var _body: Node
var _map_version: int = 0
var _has_mesh: bool = false
var _safe_velocity: Variant


func _init(body: Node, given: Node) -> void:
	_body = body
	is_own = given == null
	agent = given
	if is_own:
		var is_flat: bool = body is Node2D
		agent = NavigationAgent2D.new() if is_flat else NavigationAgent3D.new() as Node
		agent.path_desired_distance = 4.0 if is_flat else 0.15
		agent.target_desired_distance = 2.0 if is_flat else 0.05
		body.add_child(agent, false, Node.INTERNAL_MODE_BACK)
	agent.velocity_computed.connect(_on_velocity_computed)


## The point to walk to, or null once the path is over; and where the path ends.
func lead_to(aim: Variant, is_new: bool) -> Array:
	if is_new:
		agent.target_position = aim
		_safe_velocity = null
	if _is_on_mesh():
		var next: Variant = agent.get_next_path_position()
		if not agent.get_current_navigation_path().is_empty():
			return [null if agent.is_navigation_finished() else next, agent.get_final_position()]
	return [aim if aim is Vector2 else Vector3(aim.x, _body.global_position.y, aim.z), aim]


func avoid(velocity: Variant) -> Variant:
	if not agent.avoidance_enabled:
		return velocity
	agent.velocity = velocity
	# The answer comes a frame late, and would carry the body past a point and back for ever.
	var next: Variant = agent.get_next_path_position()
	var stride: float = velocity.length() * _body.get_physics_process_delta_time()
	var is_far: bool = next.distance_to(_body.global_position) > 2.0 * stride
	return _safe_velocity if is_far and _safe_velocity != null else velocity


func _on_velocity_computed(velocity: Variant) -> void:
	_safe_velocity = velocity


func _is_on_mesh() -> bool:
	var map: RID = agent.get_navigation_map()
	if not map.is_valid():
		return false
	if _body is Node2D:
		return NavigationServer2D.map_get_iteration_id(map) > 0
	var version: int = NavigationServer3D.map_get_iteration_id(map)
	if version != _map_version:
		_map_version = version
		_has_mesh = (
			NavigationServer3D.map_get_closest_point_owner(map, _body.global_position).is_valid()
		)
		if _has_mesh and agent.path_height_offset == 0.0:
			_lower_path(map)
	return _has_mesh


## A baked mesh floats, and a body on the floor would never come near enough to its corners.
func _lower_path(map: RID) -> void:
	var at: Vector3 = _body.global_position
	var height: float = NavigationServer3D.map_get_closest_point(map, at).y - at.y
	if absf(height) < HEADROOM:
		agent.path_height_offset = height
