@tool
extends Node
## Draws seats, zones, walls, doors, sight and routes: over the edited scene or a running game.

# It names no class of a script, since the editor loads it before a new project has any.
const Outline := preload("outline.gd")
const SEAT := Color(0.2, 0.8, 0.4)
const ZONE := Color(0.3, 0.6, 1.0)
const WALL := Color(1.0, 0.35, 0.3)
const DOOR := Color(0.8, 0.4, 1.0)
const SIGHT := Color(1.0, 0.85, 0.2, 0.5)
const ROUTE := Color(1.0, 0.55, 0.1)
const REDRAW_SECONDS: float = 0.1

## What is drawn: the two ends of each line, and its colour.
var lines: Array[Array] = []

var _item: RID = RenderingServer.canvas_item_create()
var _instance: RID = RenderingServer.instance_create()
var _mesh := ImmediateMesh.new()
var _material := StandardMaterial3D.new()
var _since: float = INF


func _init() -> void:
	_material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	_material.vertex_color_use_as_albedo = true
	_material.no_depth_test = true
	RenderingServer.instance_set_base(_instance, _mesh.get_rid())
	RenderingServer.canvas_item_set_z_index(_item, RenderingServer.CANVAS_ITEM_Z_MAX)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		RenderingServer.free_rid(_item)
		RenderingServer.free_rid(_instance)


func _process(delta: float) -> void:
	_since += delta
	if _since < REDRAW_SECONDS:
		return
	_since = 0.0
	lines.clear()
	var root: Node = get_tree().edited_scene_root if Engine.is_editor_hint() else get_viewport()
	if root:
		_gather(root)
	_draw(root.get_viewport() if root else null)


func _gather(root: Node) -> void:
	for kind: String in ["ConatusSlot2D", "ConatusSlot3D"]:
		for seat: Node in root.find_children("*", kind, true, false):
			_add_fan(seat, 0.25, TAU, SEAT)
			_add_line([seat.global_position, _ahead(seat, 0.0, 0.5)], SEAT)
	for agent: ConatusAgent in root.find_children("*", "ConatusAgent", true, false):
		_add_agent(agent)
	for kind: String in ["ConatusZone", "ConatusWall"]:
		for node: Node in root.find_children("*", kind, true, false):
			_add_line(Outline.of(node.get_parent()), ZONE if kind == "ConatusZone" else WALL)
	for door: Node in root.find_children("*", "ConatusDoor", true, false):
		if _has_place(door.get_parent()):
			_add_fan(door.get_parent(), maxf(door.radius, 0.1), TAU, DOOR)


func _add_agent(agent: ConatusAgent) -> void:
	var body: Node = agent.get_parent()
	if not (_has_place(body) and body.is_visible_in_tree()):
		return
	var sight: Vector2 = agent._get_sight()
	var turn: float = 0.0
	if not Engine.is_editor_hint() and agent.is_in_world():
		_add_line([body.global_position] + agent.get_route(), ROUTE)
		if body is Node2D:
			turn = agent.get_facing().angle() - body.global_rotation
	_add_fan(body, sight.x, deg_to_rad(sight.y), SIGHT, turn)


func _add_fan(node: Node, metres: float, angle: float, colour: Color, turn: float = 0.0) -> void:
	var points: Array = []
	for step: int in 25:
		points.append(_ahead(node, turn + angle * (step / 24.0 - 0.5), metres))
	if angle < TAU - 0.01:
		points = [node.global_position] + points + [node.global_position]
	_add_line(points, colour)


func _add_line(points: Array, colour: Color) -> void:
	for at: int in points.size() - 1:
		lines.append([points[at], points[at + 1], colour])


func _has_place(node: Node) -> bool:
	return node is Node2D or node is Node3D


func _ahead(node: Node, turn: float, metres: float) -> Variant:
	if node is Node3D:
		var forward: Vector3 = -node.global_basis.z.normalized()
		return node.global_position + forward.rotated(Vector3.UP, turn) * metres
	var world: ConatusWorld = ConatusWorld.find(node)
	var pixels: float = metres * (world.pixels_per_metre if world else 64.0)
	return node.global_position + Vector2.from_angle(node.global_rotation + turn) * pixels


func _draw(viewport: Viewport) -> void:
	RenderingServer.canvas_item_clear(_item)
	_mesh.clear_surfaces()
	if not viewport:
		return
	RenderingServer.canvas_item_set_parent(_item, viewport.find_world_2d().canvas)
	RenderingServer.instance_set_scenario(_instance, viewport.find_world_3d().scenario)
	var solid: Array[Array] = []
	for line: Array in lines:
		if line[0] is Vector2:
			RenderingServer.canvas_item_add_line(_item, line[0], line[1], line[2])
		else:
			solid.append(line)
	if solid:
		_mesh.surface_begin(Mesh.PRIMITIVE_LINES, _material)
		for line: Array in solid:
			_mesh.surface_set_color(line[2])
			_mesh.surface_add_vertex(line[0])
			_mesh.surface_add_vertex(line[1])
		_mesh.surface_end()
