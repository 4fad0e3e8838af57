@tool
@icon("icons/zone.svg")
class_name ConatusZone
extends ConatusPart
## Sets the bounds of a zone, such as a market square, to the box around its parent's outline.
##
## The parent is a [Control] such as a [ReferenceRect], a polygon, or a collision shape with a
## rectangle or a box. The scenario must name the zone and its area: [code]zones.square.area =
## "town"[/code].

const _Hints := preload("hints.gd")
const _Outline := preload("outline.gd")

## One of the names under [code]zones[/code] in the scenario.
@export var zone: String:
	set(value):
		zone = value
		update_configuration_warnings()


func _ready() -> void:
	if not _join():
		return
	_world.loaded.connect(update.unbind(1))
	update()


func _validate_property(property: Dictionary) -> void:
	_Hints.suggest(self, property, {zone = "zone"})


func _get_configuration_warnings() -> PackedStringArray:
	if not _Outline.of(get_parent()):
		return [_Outline.ADVICE]
	return [] if zone else ["Choose its Zone in the inspector."]


## Reads the parent's outline again. Call it after you move or reshape the parent.
func update() -> void:
	if not (is_inside_tree() and is_instance_valid(_world) and _world.is_running()):
		return
	if zone not in _world.get_names("zone"):
		_complain("the scenario has no zone `%s`" % zone)
		return
	var points: Array = _Outline.of(get_parent())
	var low: Variant = points[0]
	var high: Variant = points[0]
	for point: Variant in points:
		low = low.min(point)
		high = high.max(point)
	if get_parent() is CollisionShape3D:
		# A floor that lies a little below the box still counts.
		high.y += get_parent().shape.size.y
		low.y -= 0.5
	_set_corner("from", low)
	_set_corner("to", high)
	var area: String = ConatusWorld._get_area_of(self)
	if area and not _world.is_in_zone((low + high) / 2.0, zone, area):
		_complain(
			(
				'the scenario has this zone in another area: write `zones.%s.area = "%s"`'
				% [zone, area]
			)
		)


func _set_corner(corner: String, at: Variant) -> void:
	var metres: Vector3 = at if at is Vector3 else Vector3(at.x, at.y, 0) / _world.pixels_per_metre
	var entry: String = JSON.stringify(zone) if "." in zone or '"' in zone else zone
	for axis: int in 3:
		var path: String = "zones.%s.%s.%s" % [entry, corner, "xyz"[axis]]
		if not is_equal_approx(_world.get_parameter(path), metres[axis]):
			_world.set_parameter(path, metres[axis])
