@tool
extends RefCounted
## Reads the outline of the parent of a [ConatusZone] or a [ConatusWall].

const ADVICE: String = (
	"Put it under a Line2D, a Path, a CollisionPolygon2D, a Control, "
	+ "or a CollisionShape with a rectangle or a box."
)


## Global points, of which the last repeats the first if the shape is closed. Empty for other nodes.
static func of(node: Node) -> Array:
	var points: Array = []
	var is_closed: bool = true
	if node is Line2D:
		points = Array(node.points)
		is_closed = node.closed
	elif node is Path2D or node is Path3D:
		points = Array(node.curve.tessellate(3)) if node.curve else []
		is_closed = false
	elif node is CollisionPolygon2D or node is Polygon2D:
		points = Array(node.polygon)
	elif node is Control:
		points = _corners(Rect2(Vector2.ZERO, node.size))
	elif node is CollisionShape2D and node.shape is RectangleShape2D:
		points = _corners(node.shape.get_rect())
	elif node is CollisionShape3D and node.shape is BoxShape3D:
		var half: Vector3 = node.shape.size / 2.0
		for corner: Vector2 in _corners(Rect2(-1, -1, 2, 2)):
			points.append(half * Vector3(corner.x, -1.0, corner.y))
	if points and is_closed:
		points.append(points[0])
	return points.map(func(point: Variant) -> Variant: return node.get_global_transform() * point)


static func _corners(box: Rect2) -> Array:
	return [
		box.position,
		Vector2(box.end.x, box.position.y),
		box.end,
		Vector2(box.position.x, box.end.y)
	]
