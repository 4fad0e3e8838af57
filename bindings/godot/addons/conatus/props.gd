extends RefCounted
## Mends what a 3D bake makes of furniture: the bodies under a region that have a [ConatusObject].
##
## A bake takes a low prop for a step, and runs the floor over it. It also leaves islands of ground
## on top of a large prop and inside it, since it sees only surfaces.

const Solids := preload("solids.gd")

## A prop that is lower than this many metres is a mat, and is walked over.
const LOWEST: float = 0.15
## A low prop that is wider than this both ways is a stage, and is walked on.
const WIDEST: float = 2.2
## An object that is wider than this both ways, and has others in it, is a room or a deck.
const ROOM: float = 3.0
## How far outside its prop's box an island or a portal may be, since a bake rounds to its cells.
const SLACK: float = 0.55

var _mesh: NavigationMesh
var _bodies: Array[Node3D] = []
var _portal_ends: PackedVector3Array = []


func _init(region: NavigationRegion3D) -> void:
	_mesh = region.navigation_mesh
	for object: Node in region.find_children("*", "ConatusObject", true, false):
		if object.get_parent() is Node3D:
			_bodies.append(object.get_parent())
	if _bodies.is_empty():
		return
	var scene: Node = ConatusWorld._get_scene_around(region)
	scene = scene if scene else region.get_viewport()
	for portal: Node in scene.find_children("*", "ConatusPortal", true, false):
		_note_portal_end(portal.get_parent())
		_note_portal_end(portal.exit)
	for door: Node in scene.find_children("*", "ConatusDoor", true, false):
		_note_portal_end(door.get_parent())


## The outlines of the low props that the floor may run over, with room for a body around them.
func get_holes() -> Array[PackedVector3Array]:
	var holes: Array[PackedVector3Array] = []
	for body: Node3D in _bodies:
		var frame: Transform3D = _frame_of(body)
		var box: AABB = Solids.colliders_of(body, frame)
		var is_low: bool = box.size.y < _mesh.agent_max_climb + 2.0 * _mesh.cell_height
		if is_low and box.size.y >= LOWEST and minf(box.size.x, box.size.z) <= WIDEST:
			var room := Vector3(_mesh.agent_radius, 0.0, _mesh.agent_radius)
			box = AABB(box.position - room, box.size + 2.0 * room)
			holes.append(frame * PackedVector3Array([0, 1, 5, 4].map(box.get_endpoint)))
	return holes


## Leaves out each island that lies wholly in or on one prop.
func without_islands(polygons: Array[Variant]) -> Array[Variant]:
	var islands: Array[Array] = _islands_of(polygons) if _bodies else ([] as Array[Array])
	if islands.size() < 2:
		return polygons
	var outlines: Array[PackedVector3Array] = []
	for island: Array in islands:
		outlines.append(PackedVector3Array())
		for at: int in island:
			outlines[-1].append_array(polygons[at])
	var left_out: Dictionary[int, bool] = {}
	for body: Node3D in _bodies:
		var frame: Transform3D = _frame_of(body)
		var box: AABB = Solids.colliders_of(body, frame)
		box = (box if box.has_surface() else Solids.meshes_of(body, frame)).grow(SLACK)
		var to_box: Transform3D = frame.affine_inverse()
		var is_within := func(point: Vector3) -> bool: return box.has_point(to_box * point)
		var is_on_it := func(at: int) -> bool:
			return is_within.call(outlines[at][0]) and Array(outlines[at]).all(is_within)
		var own: Array = range(islands.size()).filter(is_on_it)
		if own and own.size() < islands.size() and not _is_lived_in(body, box, is_within):
			for island: int in own:
				for at: int in islands[island]:
					left_out[at] = true
	var kept: Array[Variant] = []
	for at: int in polygons.size():
		if at not in left_out:
			kept.append(polygons[at])
	return kept


## Whether it is no prop but a part of the level, such as a ship or a tower with a ladder.
func _is_lived_in(body: Node3D, box: AABB, is_within: Callable) -> bool:
	var is_inside := func(other: Node3D) -> bool:
		return other != body and is_within.call(other.global_position)
	var is_room: bool = minf(box.size.x, box.size.z) > ROOM + 2.0 * SLACK
	return Array(_portal_ends).any(is_within) or is_room and _bodies.any(is_inside)


func _note_portal_end(node: Node) -> void:
	if node is Node3D and node.is_inside_tree():
		_portal_ends.append(node.global_position)


## Upright and unscaled, and turned as the body is.
static func _frame_of(body: Node3D) -> Transform3D:
	return Transform3D(Basis(Vector3.UP, body.global_rotation.y), body.global_position)


## The indices of the polygons, in groups that share corners.
static func _islands_of(polygons: Array[Variant]) -> Array[Array]:
	var at_corner: Dictionary[Vector3, Array] = {}
	for at: int in polygons.size():
		for corner: Vector3 in polygons[at]:
			at_corner.get_or_add(corner, []).append(at)
	var islands: Array[Array] = []
	var seen: Dictionary[int, bool] = {}
	for first: int in polygons.size():
		var island: Array[int] = []
		var waiting: Array = [first]
		while waiting:
			var at: int = waiting.pop_back()
			if at not in seen:
				seen[at] = true
				island.append(at)
				for corner: Vector3 in polygons[at]:
					waiting.append_array(at_corner[corner])
		if island:
			islands.append(island)
	return islands
