@tool
class_name Block
extends MeshInstance3D
## A box with rounded edges. Round it enough, and it is a cylinder, a capsule or a ball.

const STEPS: int = 6

static var _materials: Dictionary[Color, StandardMaterial3D] = {}

@export var size: Vector3 = Vector3.ONE:
	set(value):
		size = value
		_rebuild()
## The radius of the edges along each axis, up to half the size.
@export var rounding: Vector3 = Vector3(0.03, 0.03, 0.03):
	set(value):
		rounding = value
		_rebuild()
@export var color: Color = Color.WHITE:
	set(value):
		color = value
		_rebuild()


func _ready() -> void:
	_rebuild()


func _validate_property(property: Dictionary) -> void:
	if property.name in ["mesh", "material_override"]:
		property.usage = PROPERTY_USAGE_NONE


func _rebuild() -> void:
	if not is_inside_tree():
		return
	if color not in _materials:
		_materials[color] = StandardMaterial3D.new()
		_materials[color].albedo_color = color
	material_override = _materials[color]

	# A ball, cut into eight and pulled apart.
	var radius: Vector3 = rounding.min(size / 2.0).maxf(0.001)
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	var columns: int = 4 * (STEPS + 1)
	var rows: int = 2 * (STEPS + 1) + 2
	for row: int in rows:
		for column: int in columns:
			_add_vertex(surface, radius, row, column)
			if row > 0:
				var here: int = row * columns + column
				var next: int = row * columns + (column + 1) % columns
				for index: int in [
					here - columns, here, next, here - columns, next, next - columns
				]:
					surface.add_index(index)
	mesh = surface.commit()


## The first and the last row close the top and the bottom.
func _add_vertex(surface: SurfaceTool, radius: Vector3, row: int, column: int) -> void:
	var is_upper: bool = row <= STEPS + 1
	var down: float = clampf(row - (1 if is_upper else 2), 0, 2 * STEPS) * PI / 2.0 / STEPS
	var quarter: int = floori(column / (STEPS + 1.0))
	var around: float = (column - quarter) * PI / 2.0 / STEPS
	var outward := Vector3(sin(down) * cos(around), cos(down), sin(down) * sin(around))
	var corner := Vector3(
		1 if quarter in [0, 3] else -1, 1 if is_upper else -1, 1 if quarter < 2 else -1
	)
	if row == 0 or row == 2 * STEPS + 3:
		corner *= Vector3.UP
	surface.set_normal((outward / radius).normalized())
	surface.add_vertex(outward * radius + corner * (size / 2.0 - radius))
