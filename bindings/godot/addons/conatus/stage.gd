extends Node
## A world's internal node. It keeps the scenes, the doors and the bodies in step with the world.

const Bodies := preload("bodies.gd")
const Doors := preload("doors.gd")
const Gizmos := preload("gizmos.gd")
const LoneGround := preload("lone_ground.gd")
const Survey := preload("survey.gd")

var world: ConatusWorld:
	set(value):
		world = value
		doors = Doors.new(world)
		_bodies = Bodies.new(world)
var doors: Doors

var _bodies: Bodies
## Those in the tree, but for any that is only being surveyed.
var _areas: Array[ConatusArea] = []
var _have_areas_changed: bool = false
var _is_surveying: bool = false
var _scenes: Dictionary[String, PackedScene] = {}
## The scene that was put in the tree for the player, and its area.
var _shown: Node
var _shown_area: String
var _player_name: String
var _player_id: int
var _gizmos: Gizmos


func _ready() -> void:
	add_child(LoneGround.new(world))
	world.loaded.connect(_on_loaded.unbind(1))
	world.reloaded.connect(doors.forget_portals.unbind(1))
	_survey()
	_step.call_deferred()


func _physics_process(_delta: float) -> void:
	_step()
	if world.show_gizmos and not _gizmos:
		_gizmos = Gizmos.new()
		add_child(_gizmos)
	elif _gizmos and not world.show_gizmos:
		_gizmos.free()


## Null if there is none. It is found by its id, since a search by name looks at every agent.
func get_player() -> ConatusAgent:
	if world.player != _player_name or world.player and not world.has(_player_id):
		_player_name = world.player
		var is_there: bool = world.player and world.has(world.player)
		_player_id = world.get_agent(world.player).get_id() if is_there else 0
	return world.get_agent(_player_id) if _player_id else null


func add_area(area: ConatusArea) -> void:
	if not _is_surveying:
		_areas.append(area)
	_tell_of_areas()


func remove_area(area: ConatusArea) -> void:
	_areas.erase(area)
	_tell_of_areas()


func _tell_of_areas() -> void:
	_have_areas_changed = true
	world._set_loaded_areas(_areas.map(func(area: ConatusArea) -> String: return area.area))


func _on_loaded() -> void:
	_bodies.recall()
	doors.forget_portals()
	_survey()
	_step()


func _survey() -> void:
	_is_surveying = true
	for packed: PackedScene in world.area_scenes.filter(is_instance_valid):
		var scene: Node = packed.instantiate()
		var area: Variant = Survey.area_of(scene)
		if area == null:
			push_error(
				"Conatus: %s is in `area_scenes`, but has no ConatusArea" % packed.resource_path
			)
			scene.free()
			continue
		area = area if area else world.get_names("area")[0]
		_scenes[area] = packed
		if _areas.any(func(loaded: ConatusArea) -> bool: return loaded.area == area):
			scene.free()
		else:
			Survey.visit(scene, self, world)
	_is_surveying = false
	doors.link()


func _step() -> void:
	if not is_inside_tree():
		return
	var player: ConatusAgent = get_player()
	if player:
		_show(player.get_area())
	doors.link()
	if world.body_scenes.is_empty():
		return
	if _have_areas_changed:
		_have_areas_changed = false
		_bodies.release_all(null)
	var has_areas: bool = not (_areas.is_empty() and _scenes.is_empty())
	var loaded: PackedStringArray = [] if has_areas else [""]
	var parents: Dictionary[String, Node] = {}
	for area: ConatusArea in _areas:
		parents[area.area] = area.bodies if area.bodies else area.get_parent()
		if not area.near_observers_only:
			loaded.append(area.area)
	_bodies.update(world._update_bodies(loaded, not has_areas), parents)


func _show(area: String) -> void:
	if area == _shown_area:
		return
	_shown_area = area
	if is_instance_valid(_shown):
		_bodies.release_all(_shown)
		world.remove_child(_shown)
		_shown.queue_free()
	_shown = null
	var is_loaded: bool = _areas.any(func(loaded: ConatusArea) -> bool: return loaded.area == area)
	if area in _scenes and not is_loaded:
		_shown = _scenes[area].instantiate()
		world.add_child(_shown)
		world.area_shown.emit(area, _shown)
