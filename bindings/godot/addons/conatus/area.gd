@tool
@icon("icons/area.svg")
class_name ConatusArea
extends Node
## Marks its parent's scene as one of the scenario's areas, such as a street or an interior.
##
## Put it under the scene's root, and list the scene in [member ConatusWorld.area_scenes]. Every
## agent and object in the scene starts in that area, and stays in the world when the scene is
## freed. The scene's navigation regions and tile map layers are the area's ground. While the scene
## is in the tree, the agents in the area get bodies from [member ConatusWorld.body_scenes].

const _Hints := preload("hints.gd")

## One of the names under [code]areas[/code] in the scenario. If empty, the scenario's first.
@export var area: String
## The node that spawned bodies are put under, such as one that sorts by Y. If empty, the parent.
@export var bodies: Node
## If true, only agents and objects near a [ConatusObserver] get bodies. Use it in a large open
## world.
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
		push_error("Conatus: %s: the tree has no ConatusWorld with a valid scenario" % get_path())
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
	_Hints.suggest(self, property, {area = "area"})


## Reads the area's ground again. Call it after you move, enable or disable a navigation region, or
## change a cell of a tile map.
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
