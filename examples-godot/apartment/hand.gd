extends Node3D
## Drags furniture about. Its ConatusObject follows by itself; only the mesh needs baking again.

@export var rooms: NavigationRegion3D
@export var bounds: AABB

var _held: Node3D
var _grip: Vector3


func _unhandled_input(event: InputEvent) -> void:
	var mouse := event as InputEventMouse
	if not mouse:
		return
	var camera: Camera3D = get_viewport().get_camera_3d()
	var from: Vector3 = camera.project_ray_origin(mouse.position)
	var along: Vector3 = camera.project_ray_normal(mouse.position)
	var on_floor: Vector3 = from - along * from.y / along.y
	var click := event as InputEventMouseButton
	if not click:
		if _held:
			_held.global_position = (on_floor + _grip).clamp(bounds.position, bounds.end)
	elif click.button_index == MOUSE_BUTTON_LEFT and click.pressed:
		_pick_up(from, on_floor)
	elif _held and click.button_index == MOUSE_BUTTON_RIGHT and click.pressed:
		_held.rotate_y(PI / 2.0)
	elif _held and click.button_index == MOUSE_BUTTON_LEFT:
		_held = null
		rooms.bake_navigation_mesh(false)


func _pick_up(from: Vector3, on_floor: Vector3) -> void:
	var furniture_layer: int = 0b10
	var ray := PhysicsRayQueryParameters3D.create(from, on_floor, furniture_layer)
	_held = get_world_3d().direct_space_state.intersect_ray(ray).get("collider")
	if _held:
		_grip = _held.global_position - on_floor
