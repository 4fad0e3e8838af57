extends RefCounted
## Reads [TileMapLayer]s as a grid of costs for a [ConatusNavigation].
##
## A tile with a collision polygon is a wall, and one with a navigation polygon is floor. In a set
## with no navigation layer, any other tile is floor. Custom data named [code]cost[/code], if it is
## not zero, is the cost of floor; [code]see_through[/code] makes a wall block only walking.

const BLOCKED: float = 0.0
const WALL: float = -1.0

## The first layer, whose cells the others are counted in.
var _layer: TileMapLayer
var _costs: Dictionary[Vector2i, float] = {}
var _solids: Dictionary[Vector2i, float] = {}


## Whether the layer is more than a picture.
static func tells_of_ground(layer: TileMapLayer) -> bool:
	var tile_set: TileSet = layer.tile_set
	return (
		tile_set
		and tile_set.get_navigation_layers_count() + tile_set.get_physics_layers_count() > 0
	)


func add(layer: TileMapLayer) -> void:
	if not (layer.enabled and layer.is_inside_tree()):
		return
	if not _layer:
		_layer = layer
	var to_first: Transform2D = _layer.global_transform.affine_inverse() * layer.global_transform
	var readings: Dictionary[TileData, Vector2] = {}
	for own: Vector2i in layer.get_used_cells():
		var data: TileData = layer.get_cell_tile_data(own)
		if not data:
			continue
		if data not in readings:
			readings[data] = _read(layer, data)
		var cell: Vector2i = _layer.local_to_map(to_first * layer.map_to_local(own))
		if readings[data].y <= 0.0:
			_solids[cell] = minf(readings[data].y, _solids.get(cell, BLOCKED))
		elif readings[data].x > 0.0:
			_costs[cell] = readings[data].x


## Whether the cells lie in straight rows. Hexagons and stacked diamonds do not.
func is_grid() -> bool:
	if _costs.is_empty():
		return false
	var origin: Vector2 = _centre(Vector2i.ZERO)
	var steps: Array[Vector2i] = [Vector2i.RIGHT, Vector2i.DOWN]
	var is_even := func(step: Vector2i) -> bool:
		return (_centre(2 * step) - _centre(step)).is_equal_approx(_centre(step) - origin)
	var shapes: Array[int] = [TileSet.TILE_SHAPE_SQUARE, TileSet.TILE_SHAPE_ISOMETRIC]
	return _layer.tile_set.tile_shape in shapes and steps.all(is_even)


## The navigation polygons of the floor, where that is no grid.
func get_polygons() -> Array[PackedVector2Array]:
	var polygons: Array[PackedVector2Array] = []
	if is_grid() or not _layer or _layer.tile_set.get_navigation_layers_count() == 0:
		return polygons
	for cell: Vector2i in _costs:
		var data: TileData = _layer.get_cell_tile_data(cell)
		var mesh: NavigationPolygon = data.get_navigation_polygon(0) if data else null
		var placement: Transform2D = _layer.global_transform.translated_local(
			_layer.map_to_local(cell)
		)
		for index: int in mesh.get_polygon_count() if mesh and cell not in _solids else 0:
			var corners: PackedVector2Array = []
			for corner: int in mesh.get_polygon(index):
				corners.append(placement * mesh.get_vertices()[corner])
			polygons.append(corners)
	return polygons


## Makes the grid an area's tiles. With no grid it takes them away.
func give(world: ConatusWorld, area: String) -> void:
	if not is_grid():
		world.set_tiles(Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN, 0, [], area)
		return
	var cells: Dictionary[Vector2i, float] = _solids.merged(_costs)
	var bounds := Rect2i(cells.keys()[0], Vector2i.ZERO)
	for cell: Vector2i in cells:
		bounds = bounds.expand(cell)
	var columns: int = bounds.size.x + 1
	var costs := PackedFloat32Array()
	costs.resize(columns * (bounds.size.y + 1))
	for cell: Vector2i in cells:
		costs[(cell.y - bounds.position.y) * columns + cell.x - bounds.position.x] = cells[cell]
	var origin: Vector2 = _centre(bounds.position)
	var across: Vector2 = _centre(bounds.position + Vector2i.RIGHT) - origin
	var down: Vector2 = _centre(bounds.position + Vector2i.DOWN) - origin
	world.set_tiles(origin, across, down, columns, costs, area)


func _centre(cell: Vector2i) -> Vector2:
	return _layer.to_global(_layer.map_to_local(cell))


## Its cost as floor, or zero; and WALL, BLOCKED, or 1 if it is not solid.
func _read(layer: TileMapLayer, data: TileData) -> Vector2:
	var tile_set: TileSet = layer.tile_set
	var is_floor: bool = tile_set.get_navigation_layers_count() == 0
	for index: int in tile_set.get_navigation_layers_count():
		var mesh: NavigationPolygon = data.get_navigation_polygon(index)
		is_floor = is_floor or mesh and mesh.get_polygon_count() + mesh.get_outline_count() > 0
	var solid: float = 1.0
	for index: int in tile_set.get_physics_layers_count() if layer.collision_enabled else 0:
		if data.get_collision_polygons_count(index) > 0:
			solid = BLOCKED if _custom(data, "see_through") else WALL
	return Vector2(maxf(_custom(data, "cost"), 1.0) if is_floor else 0.0, solid)


func _custom(data: TileData, name: String) -> float:
	return float(data.get_custom_data(name)) if data.has_custom_data(name) else 0.0
