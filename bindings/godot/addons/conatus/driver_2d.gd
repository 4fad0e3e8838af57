@tool
@icon("icons/driver_2d.svg")
class_name ConatusDriver2D
extends ConatusDriver
## Walks and animates its parent, a [Node2D], as the [ConatusAgent] beside it intends.
##
## It follows the navigation mesh or, where there is none, a straight line. A [CharacterBody2D] is
## moved with [method CharacterBody2D.move_and_slide].

## If empty, the one beside it, or else one that it makes. Its avoidance is heeded.
@export var navigation: NavigationAgent2D
## How fast the parent turns its +X to where it is going. Zero leaves it upright.
@export_range(0.0, 1440.0, 1.0, "radians_as_degrees") var turn_speed: float = 0.0

## The way that it last walked or faced, for choosing or flipping a sprite.
var heading: Vector2 = Vector2.RIGHT

var _body: Node2D
var _has_path: bool = false
var _is_avoiding: bool = false


func _fits_parent() -> bool:
	return get_parent() is Node2D


func _prepare() -> void:
	_body = get_parent()


func _metre() -> float:
	return agent.get_world().pixels_per_metre


func _position() -> Vector3:
	return _lift(_body.global_position)


func _put(point: Vector3) -> void:
	_body.global_position = _flatten(point)
	_body.reset_physics_interpolation()


func _aim(stop: Vector3) -> void:
	if not navigation:
		navigation = _body.find_children("*", "NavigationAgent2D", false, false).pop_front()
	if not navigation:
		navigation = NavigationAgent2D.new()
		navigation.path_desired_distance = 4.0
		navigation.target_desired_distance = 2.0
		_body.add_child(navigation, false, INTERNAL_MODE_BACK)
	if not navigation.velocity_computed.is_connected(_on_velocity_computed):
		navigation.velocity_computed.connect(_on_velocity_computed)
	navigation.target_position = _flatten(stop)


func _next_point(stop: Vector3) -> Vector3:
	var map: RID = navigation.get_navigation_map()
	if not map.is_valid() or NavigationServer2D.map_get_iteration_id(map) == 0:
		return stop
	var next: Vector2 = navigation.get_next_path_position()
	_has_path = not navigation.get_current_navigation_path().is_empty()
	return _lift(next) if _has_path else stop


func _end_of_path(stop: Vector3) -> Vector3:
	return _lift(navigation.get_final_position()) if _has_path else stop


func _is_path_over() -> bool:
	return _has_path and navigation.is_navigation_finished()


func _move(velocity: Vector3, may_avoid: bool) -> void:
	_is_avoiding = may_avoid and navigation.avoidance_enabled
	if navigation.avoidance_enabled:
		navigation.velocity = _flatten(velocity)
	if not _is_avoiding:
		_apply(_flatten(velocity))


func _on_velocity_computed(velocity: Vector2) -> void:
	# The server answers in every frame, whether it was asked or not.
	if _is_avoiding:
		_is_avoiding = false
		_apply(velocity)


func _apply(velocity: Vector2) -> void:
	var character := _body as CharacterBody2D
	if character:
		character.velocity = velocity
		character.move_and_slide()
	else:
		_body.global_position += velocity * get_physics_process_delta_time()


func _halt() -> void:
	_is_avoiding = false
	if navigation:
		navigation.velocity = Vector2.ZERO
	if _body is CharacterBody2D:
		(_body as CharacterBody2D).velocity = Vector2.ZERO


func _turn_to(direction: Vector3, delta: float) -> bool:
	if direction.is_zero_approx():
		return true
	heading = _flatten(direction).normalized()
	if turn_speed == 0.0:
		return true
	var left: float = angle_difference(_body.global_rotation, heading.angle())
	_body.global_rotation += clampf(left, -turn_speed * delta, turn_speed * delta)
	return absf(left) <= turn_speed * delta


static func _flatten(point: Vector3) -> Vector2:
	return Vector2(point.x, point.y)
