@tool
@icon("icons/navigation.svg")
class_name ConatusNavigation
extends Node
## Gives a world the shape of its parent, a [NavigationRegion2D] or [NavigationRegion3D].
##
## Agents then judge distances round the walls, and simulated ones walk round them. It replaces the
## area's waypoints, and does so again whenever the mesh is baked or a save is loaded.

## The area that the mesh covers. Empty for the scenario's first.
@export var area: String
## Other regions of the same area. Two regions join where their corners meet.
@export var more_regions: Array[Node] = []
## How far a 3D mesh floats above the floor. Simulated agents walk that much below it.
@export_range(0.0, 1.0, 0.01, "suffix:m") var mesh_height: float = 0.0

var _world: ConatusWorld


func _ready() -> void:
	if Engine.is_editor_hint():
		return
	_world = ConatusWorld.find(self)
	if not _world or not _get_configuration_warnings().is_empty():
		push_error("Conatus: %s needs a navigation region above it, and a world" % get_path())
		return
	for region: Node in _regions():
		var is_flat: bool = region is NavigationRegion2D
		region.connect(
			"navigation_polygon_changed" if is_flat else "navigation_mesh_changed", update
		)
		region.connect("bake_finished", update)
	_world.loaded.connect(update.unbind(1))
	update()


func _get_configuration_warnings() -> PackedStringArray:
	for region: Node in _regions():
		if not (region is NavigationRegion2D or region is NavigationRegion3D):
			return ["Its parent, and each of its regions, must be a NavigationRegion2D or 3D."]
	return []


## Reads the meshes again. Call it after moving, enabling or disabling a region.
func update() -> void:
	if not is_inside_tree() or not is_instance_valid(_world) or not _world.is_running():
		return
	var polygons: Array[Variant] = []
	for region: Node in _regions():
		if region is NavigationRegion2D:
			polygons.append_array(_polygons_2d(region as NavigationRegion2D))
		else:
			polygons.append_array(_polygons_3d(region as NavigationRegion3D))
	_world.set_walkable(polygons, area)


func _regions() -> Array[Node]:
	var regions: Array[Node] = [get_parent()]
	regions.append_array(more_regions.filter(is_instance_valid))
	return regions


func _polygons_2d(region: NavigationRegion2D) -> Array[PackedVector2Array]:
	var polygons: Array[PackedVector2Array] = []
	var mesh: NavigationPolygon = region.navigation_polygon
	if mesh and region.enabled:
		var points: PackedVector2Array = region.global_transform * mesh.get_vertices()
		for index: int in mesh.get_polygon_count():
			var corners: PackedVector2Array = []
			for corner: int in mesh.get_polygon(index):
				corners.append(points[corner])
			polygons.append(corners)
	return polygons


func _polygons_3d(region: NavigationRegion3D) -> Array[PackedVector3Array]:
	var polygons: Array[PackedVector3Array] = []
	var mesh: NavigationMesh = region.navigation_mesh
	if mesh and region.enabled:
		var lowered: Transform3D = region.global_transform.translated(Vector3.DOWN * mesh_height)
		var points: PackedVector3Array = lowered * mesh.get_vertices()
		for index: int in mesh.get_polygon_count():
			var corners: PackedVector3Array = []
			for corner: int in mesh.get_polygon(index):
				corners.append(points[corner])
			polygons.append(corners)
	return polygons
