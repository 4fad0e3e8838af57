@tool
@icon("icons/navigation.svg")
class_name ConatusNavigation
extends Node
## Makes its parent the ground that agents find their paths on.
##
## The parent is a [NavigationRegion2D], a [NavigationRegion3D] or a [TileMapLayer]. Agents then
## walk around walls, and judge distances by the real path. The ground is read again whenever the
## mesh is baked or a save is loaded. A scene with a [ConatusArea] does not need this node, nor does
## a game with one area and one region.

const _Hints := preload("hints.gd")
const _Props := preload("props.gd")
const _Tiles := preload("tiles.gd")

## The piece of ground that has the holes around low props. It lies on top of all others.
const _HOLES_PIECE: int = 0xFFFFFFFF
## The Godot group that every such node is in. It is for the addon's own use.
const GROUP: StringName = &"_conatus_navigation"
## The signals on which the ground is read again. It is for the addon's own use.
const CHANGES: PackedStringArray = [
	"navigation_polygon_changed", "navigation_mesh_changed", "bake_finished", "changed"
]

## The area whose ground it is. If empty, that is the area of its scene's [ConatusArea], or else the
## scenario's first.
@export var area: String
## Other navigation regions or tile map layers of the same area. Two regions join where their edges
## meet.
@export var more_regions: Array[Node] = []
## How far a baked 3D mesh floats above the floor, in metres. With zero, that is measured against
## the colliders below it.
@export_range(0.0, 1.0, 0.01, "suffix:m") var mesh_height: float = 0.0

var _world: ConatusWorld
var _has_given_tiles: bool = false
var _is_update_due: bool = false


func _enter_tree() -> void:
	add_to_group(GROUP)


func _ready() -> void:
	if Engine.is_editor_hint():
		return
	_world = ConatusWorld.find(self)
	if not _world or not _get_configuration_warnings().is_empty():
		push_error(
			"Conatus: %s needs a ConatusWorld, and a region or tile map as its parent" % get_path()
		)
		return
	for source: Node in _sources():
		for change: String in CHANGES:
			if source.has_signal(change):
				source.connect(change, _update_soon if source is TileMapLayer else update)
	_world.loaded.connect(update.unbind(1))
	update()


func _validate_property(property: Dictionary) -> void:
	_Hints.suggest(self, property, {area = "area"})


func _get_configuration_warnings() -> PackedStringArray:
	var sources: Array[Node] = _sources()
	if sources.is_empty() or not sources.all(is_source):
		return [
			"Its parent, and each of its regions, must be a NavigationRegion or a TileMapLayer."
		]
	return []


## Returns true if a node can be ground: a navigation region, or a tile map layer whose tile set has
## a navigation or physics layer.
static func is_source(node: Node) -> bool:
	if node is TileMapLayer:
		return _Tiles.tells_of_ground(node)
	return node is NavigationRegion2D or node is NavigationRegion3D


## Reads the ground again. Call it after you move, enable or disable a navigation region, or change
## a cell of a tile map.
func update() -> void:
	_is_update_due = false
	if not is_inside_tree() or not is_instance_valid(_world) or not _world.is_running():
		return
	var polygons: Array[Variant] = []
	var holes: Array[Variant] = []
	var tiles := _Tiles.new()
	for source: Node in _sources():
		if source is TileMapLayer:
			tiles.add(source)
		elif source is NavigationRegion2D:
			polygons.append_array(
				_polygons(source, source.navigation_polygon, source.global_transform)
			)
		else:
			var baked: Array[Variant] = _lowered(source)
			if baked:
				var props := _Props.new(source)
				polygons.append_array(props.without_islands(baked))
				holes.append_array(props.get_holes())
	polygons.append_array(tiles.get_polygons())
	_world.set_walkable(polygons, _area())
	_world.set_walkable(holes, _area(), _HOLES_PIECE, 0.0)
	if tiles.is_grid() or _has_given_tiles:
		_has_given_tiles = tiles.is_grid()
		tiles.give(_world, _area())


## Removes the ground that this node gave the world. [method update] gives it again.
func withdraw() -> void:
	if is_instance_valid(_world) and _world.is_running():
		_world.set_walkable([], _area())
		_world.set_walkable([], _area(), _HOLES_PIECE)
		if _has_given_tiles:
			_Tiles.new().give(_world, _area())


func _update_soon() -> void:
	if not _is_update_due:
		_is_update_due = true
		update.call_deferred()


func _area() -> String:
	return area if area or not is_inside_tree() else ConatusWorld._get_area_of(self)


func _sources() -> Array[Node]:
	var sources: Array[Node] = more_regions.filter(is_instance_valid)
	if is_source(get_parent()):
		sources.push_front(get_parent())
	return sources


func _polygons(region: Node, mesh: Resource, placement: Variant) -> Array[Variant]:
	var polygons: Array[Variant] = []
	if mesh and region.enabled and region.is_inside_tree():
		var points: Variant = placement * mesh.get_vertices()
		for index: int in mesh.get_polygon_count():
			var corners: Variant = points.slice(0, 0)
			for corner: int in mesh.get_polygon(index):
				corners.append(points[corner])
			polygons.append(corners)
	return polygons


func _lowered(region: NavigationRegion3D) -> Array[Variant]:
	if not region.is_inside_tree():
		return []
	var mesh: NavigationMesh = region.navigation_mesh
	var height: float = mesh_height
	if height == 0.0:
		height = _measure_height(region, _polygons(region, mesh, region.global_transform))
	return _polygons(region, mesh, region.global_transform.translated(Vector3.DOWN * height))


## The median drop from the middles of some polygons to the static colliders below.
func _measure_height(region: NavigationRegion3D, polygons: Array[Variant]) -> float:
	var space: PhysicsDirectSpaceState3D = region.get_world_3d().direct_space_state
	var drops: Array[float] = []
	for at: int in range(0, polygons.size() if space else 0, ceili((polygons.size() + 1) / 15.0)):
		var middle: Vector3 = (polygons[at][0] + polygons[at][1] + polygons[at][2]) / 3.0
		var ray := PhysicsRayQueryParameters3D.create(middle, middle + Vector3.DOWN)
		var hit: Dictionary = space.intersect_ray(ray)
		if hit and not hit.collider is CharacterBody3D:
			drops.append(snappedf(middle.y - hit.position.y, 0.01))
	drops.sort()
	return drops[drops.size() >> 1] if drops else 0.0
