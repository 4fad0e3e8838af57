@tool
@icon("icons/area.svg")
class_name ConatusArea
extends Node
## Says which of the scenario's areas its parent's scene is.
##
## All that is under the parent starts in that area, and lives on when the scene is freed. The
## scene's navigation regions and tile map layers are its ground. While it is in the tree, whoever
## is in the area has a body. List the scene in [member ConatusWorld.area_scenes].

## The area's name. Empty for the scenario's first.
@export var area: String
## The node that bodies are put under, such as one that sorts by Y. If empty, the parent.
@export var bodies: Node
## Whether only those near a [ConatusObserver] get bodies, as in a large open world.
@export var near_observers_only: bool = false

var _stage: Node
var _navigation: ConatusNavigation


func _enter_tree() -> void:
	if not Engine.is_editor_hint():
		get_parent().set_meta(&"_conatus_area", area)
		request_ready()


func _ready() -> void:
	if Engine.is_editor_hint():
		return
	var world: ConatusWorld = ConatusWorld.find(self)
	if not (world and world.is_running()):
		push_error("Conatus: %s: the tree has no ConatusWorld that is running" % get_path())
		return
	var names: PackedStringArray = world.get_names("area")
	if area and area not in names:
		push_error("Conatus: %s: the scenario has no area `%s`" % [get_path(), area])
		return
	area = area if area else names[0]
	_stage = world._get_stage()
	_stage.add_area(self)
	if not _navigation:
		_take_ground()


func _exit_tree() -> void:
	if is_instance_valid(_stage):
		_stage.remove_area(self)


func _validate_property(property: Dictionary) -> void:
	ConatusHints.suggest(self, property, {area = "area"})


## Reads the ground again. Call it after moving, enabling or disabling a region, or setting a cell.
func update() -> void:
	if _navigation:
		_navigation.update()


func _take_ground() -> void:
	var sources: Array[Node] = []
	for node: Node in get_parent().find_children("*", "", true, false):
		if node is ConatusNavigation:
			return
		if ConatusNavigation.is_source(node):
			sources.append(node)
	if sources:
		_navigation = ConatusNavigation.new()
		_navigation.more_regions = sources
		add_child(_navigation, false, INTERNAL_MODE_BACK)
