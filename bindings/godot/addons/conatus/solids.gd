extends RefCounted
## Measures the boxes that 3D bodies fill.


## How far the lowest point of a body's collision shapes is above its origin.
static func sole_of(body: Node3D) -> float:
	var shapes: Array[Node] = body.find_children("*", "CollisionShape3D", false, false)
	var box: AABB = _box_around(shapes, Transform3D(Basis(), body.global_position))
	return box.position.y


## The box, within [param frame], of the static colliders under a body.
static func colliders_of(body: Node3D, frame: Transform3D) -> AABB:
	var shapes: Array[Node] = body.find_children("*", "CollisionShape3D", true, false)
	var is_static := func(shape: Node) -> bool: return shape.get_parent() is StaticBody3D
	return _box_around(shapes.filter(is_static), frame)


## The box, within [param frame], of a body's meshes.
static func meshes_of(body: Node3D, frame: Transform3D) -> AABB:
	var nodes: Array[Node] = body.find_children("*", "GeometryInstance3D", true, false)
	nodes.append(body)
	var is_mesh := func(node: Node) -> bool:
		return node is MeshInstance3D or node.is_class("CSGShape3D")
	return _box_around(nodes.filter(is_mesh), frame)


static func _box_around(nodes: Array[Node], frame: Transform3D) -> AABB:
	var whole := AABB()
	for node: Node3D in nodes:
		var own: AABB = _box_of(node) if node is CollisionShape3D else node.call("get_aabb")
		if own.has_surface():
			own = frame.affine_inverse() * node.global_transform * own
			whole = whole.merge(own) if whole.has_surface() else own
	return whole


static func _box_of(node: CollisionShape3D) -> AABB:
	var shape: Shape3D = null if node.disabled else node.shape
	var points: PackedVector3Array = []
	if shape is BoxShape3D:
		points = [shape.size / -2.0, shape.size / 2.0]
	elif shape is SphereShape3D:
		points = [Vector3.ONE * -shape.radius, Vector3.ONE * shape.radius]
	elif shape is CapsuleShape3D or shape is CylinderShape3D:
		var corner := Vector3(shape.radius, shape.height / 2.0, shape.radius)
		points = [-corner, corner]
	elif shape is SeparationRayShape3D:
		points = [Vector3.ZERO, Vector3.BACK * shape.length]
	elif shape is ConvexPolygonShape3D:
		points = shape.points
	elif shape is ConcavePolygonShape3D:
		points = shape.get_faces()
	var box := AABB(points[0], Vector3.ZERO) if points else AABB()
	for point: Vector3 in points:
		box = box.expand(point)
	return box
