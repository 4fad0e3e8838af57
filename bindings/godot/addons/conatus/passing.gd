extends RefCounted
## Turns off the collisions between a [ConatusDriver]'s body and others, until it is clear of them.

var _body: Node
## For each body that it is passing, the distance at which it is clear.
var _others: Dictionary[Node, float] = {}


func _init(body: Node) -> void:
	_body = body


func begin(other: Node, clear_at: float) -> void:
	var kind: String = "PhysicsBody2D" if _body is Node2D else "PhysicsBody3D"
	if other in _others or not (_body.is_class(kind) and other.is_class(kind)):
		return
	# An exception that the game has made is the game's to remove.
	if not _body.is_inside_tree() or other in _body.call("get_collision_exceptions"):
		return
	if _others.is_empty():
		_body.get_tree().physics_frame.connect(_end_those_that_are_clear)
	_others[other] = clear_at
	_body.call("add_collision_exception_with", other)
	other.tree_exiting.connect(_end.bind(other))


func end_all() -> void:
	for other: Node in _others.keys():
		_end(other)


func _end_those_that_are_clear() -> void:
	for other: Node in _others.keys():
		var way: Variant = other.get("global_position") - _body.get("global_position")
		if (way if way is Vector2 else Vector2(way.x, way.z)).length() > _others[other]:
			_end(other)


func _end(other: Node) -> void:
	_others.erase(other)
	_body.call("remove_collision_exception_with", other)
	other.tree_exiting.disconnect(_end.bind(other))
	if _others.is_empty():
		_body.get_tree().physics_frame.disconnect(_end_those_that_are_clear)
