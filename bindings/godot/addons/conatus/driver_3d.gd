@tool
@icon("icons/driver_3d.svg")
class_name ConatusDriver3D
extends ConatusDriver
## Walks, turns and animates its parent, a [Node3D], as the [ConatusAgent] beside it intends.
##
## It follows the navigation mesh or, where there is none, a straight line. A [CharacterBody3D] is
## moved with [method CharacterBody3D.move_and_slide]. The parent faces along -Z.

## Heights that differ by less than this many metres are on the same floor.
const HEADROOM: float = 1.5

## If empty, the one beside it, or else one that it makes. Its avoidance is heeded.
@export var navigation: NavigationAgent3D
## How fast the parent turns. Zero leaves that to the game.
@export_range(0.0, 1440.0, 1.0, "radians_as_degrees") var turn_speed: float = 8.0

var _body: Node3D
var _is_avoiding: bool = false
var _map_version: int = 0
var _has_mesh: bool = false
var _has_path: bool = false


func _fits_parent() -> bool:
	return get_parent() is Node3D


func _prepare() -> void:
	_body = get_parent()


func _position() -> Vector3:
	return _body.global_position


func _put(point: Vector3) -> void:
	_body.global_position = point
	_body.reset_physics_interpolation()


func _gap(from: Vector3, to: Vector3) -> float:
	var way: Vector3 = to - from
	way.y = maxf(absf(way.y) - HEADROOM, 0.0)
	return way.length()


func _aim(stop: Vector3) -> void:
	if not navigation:
		navigation = _body.find_children("*", "NavigationAgent3D", false, false).pop_front()
	if not navigation:
		navigation = NavigationAgent3D.new()
		navigation.path_desired_distance = 0.15
		navigation.target_desired_distance = 0.05
		_body.add_child(navigation, false, INTERNAL_MODE_BACK)
	if not navigation.velocity_computed.is_connected(_on_velocity_computed):
		navigation.velocity_computed.connect(_on_velocity_computed)
	navigation.target_position = stop


func _next_point(stop: Vector3) -> Vector3:
	if not _has_path:
		_look_for_mesh()
	if not _has_mesh:
		return Vector3(stop.x, _position().y, stop.z)
	var next: Vector3 = navigation.get_next_path_position()
	_has_path = not navigation.get_current_navigation_path().is_empty()
	return next if _has_path else Vector3(stop.x, _position().y, stop.z)


func _end_of_path(stop: Vector3) -> Vector3:
	return navigation.get_final_position() if _has_path else stop


func _is_path_over() -> bool:
	return _has_path and navigation.is_navigation_finished()


func _look_for_mesh() -> void:
	var map: RID = navigation.get_navigation_map()
	var version: int = NavigationServer3D.map_get_iteration_id(map) if map.is_valid() else 0
	if version == _map_version:
		return
	_map_version = version
	_has_mesh = NavigationServer3D.map_get_closest_point_owner(map, _position()).is_valid()
	if _has_mesh and navigation.path_height_offset == 0.0:
		# A baked mesh floats, and a body on the floor would never come near enough to its corners.
		var height: float = (
			NavigationServer3D.map_get_closest_point(map, _position()).y - _position().y
		)
		if absf(height) < HEADROOM:
			navigation.path_height_offset = height


func _move(velocity: Vector3, may_avoid: bool) -> void:
	_is_avoiding = may_avoid and navigation.avoidance_enabled
	if navigation.avoidance_enabled:
		navigation.velocity = velocity
	if not _is_avoiding:
		_apply(velocity)


func _on_velocity_computed(velocity: Vector3) -> void:
	# The server answers in every frame, whether it was asked or not.
	if _is_avoiding:
		_is_avoiding = false
		_apply(velocity)


func _apply(velocity: Vector3) -> void:
	var character := _body as CharacterBody3D
	if character:
		character.velocity = velocity
		character.move_and_slide()
	else:
		_body.global_position += velocity * get_physics_process_delta_time()


func _halt() -> void:
	_is_avoiding = false
	if navigation:
		navigation.velocity = Vector3.ZERO
	if _body is CharacterBody3D:
		(_body as CharacterBody3D).velocity = Vector3.ZERO


func _turn_to(direction: Vector3, delta: float) -> bool:
	if turn_speed == 0.0 or Vector2(direction.x, direction.z).is_zero_approx():
		return true
	var left: float = angle_difference(_body.global_rotation.y, atan2(-direction.x, -direction.z))
	if not is_zero_approx(left):
		_body.global_rotate(Vector3.UP, clampf(left, -turn_speed * delta, turn_speed * delta))
	return absf(left) <= turn_speed * delta
