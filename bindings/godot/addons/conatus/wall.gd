@tool
@icon("icons/wall.svg")
class_name ConatusWall
extends ConatusPart
## Makes its parent's outline a wall, which blocks walking and line of sight, and muffles sound.
##
## The parent is a [Line2D], a [Path2D] or [Path3D], a [CollisionPolygon2D], or a collision shape
## with a rectangle or a box. Freeing the node removes the wall, but freeing its area's whole scene
## does not.

const _Hints := preload("hints.gd")
const _Outline := preload("outline.gd")

## The pieces whose nodes are in the tree.
static var _standing: Dictionary[int, bool] = {}

## The area that the wall is in. If empty, that is the area of its scene's [ConatusArea], or else
## the scenario's first.
@export var area: String

var _area: String
var _piece: int


func _notification(what: int) -> void:
	_keep_id(what)


func _ready() -> void:
	if not _join():
		return
	_area = area if area else ConatusWorld._get_area_of(self)
	_piece = ConatusWorld._get_key_of(self).hash()
	if not _world.loaded.is_connected(_on_loaded):
		_world.loaded.connect(_on_loaded)
	update()


func _exit_tree() -> void:
	request_ready()
	_standing.erase(_piece)
	if is_instance_valid(_world) and _world.is_running():
		var scene: WeakRef = weakref(ConatusWorld._get_scene_around(self))
		var has_scene: bool = scene.get_ref() != null
		_take_away.call_deferred(weakref(_world), scene if has_scene else null, _area, _piece)


func _validate_property(property: Dictionary) -> void:
	_Hints.suggest(self, property, {area = "area"})


func _get_configuration_warnings() -> PackedStringArray:
	return [] if _Outline.of(get_parent()) else [_Outline.ADVICE]


## Reads the parent's outline again. Call it after you move or reshape the parent.
func update() -> void:
	if is_inside_tree() and is_instance_valid(_world):
		_standing[_piece] = true
		_world.set_walls([_Outline.of(get_parent())], _area, _piece)


func _on_loaded(_changes: PackedStringArray) -> void:
	update()


## By the end of the frame it is known whether the scene has left too, or the node is back.
static func _take_away(world: WeakRef, scene: WeakRef, from_area: String, piece: int) -> void:
	var has_scene_left: bool = scene and not (scene.get_ref() and scene.get_ref().is_inside_tree())
	if world.get_ref() and not (has_scene_left or piece in _standing):
		world.get_ref().set_walls([], from_area, piece)
