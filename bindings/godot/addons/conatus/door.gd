@tool
@icon("icons/portal.svg")
class_name ConatusDoor
extends ConatusPart
## Makes its parent, a [Node2D] or a [Node3D], a door to another area.
##
## Put the parent on the floor in front of the door, and choose [member leads_to]. It pairs with the
## door in that area which leads back, and the two make one portal. If there is no such door, it
## leads to that area's origin.

const _Hints := preload("hints.gd")

## The type of door: one of the names under [code]portals[/code] in the scenario. If empty, that of
## the other side, or else the first.
@export var kind: String
## The name of the area on the other side.
@export var leads_to: String:
	set(value):
		leads_to = value
		update_configuration_warnings()
## The name of the other door's parent. Set it only if several doors join the same two areas.
@export var exit_name: String
## The [member ConatusWorld.player] goes through on coming this near, in metres, in 2D too. With
## zero, the player goes through only when you call [method send].
@export_range(0.0, 3.0, 0.05, "suffix:m") var radius: float = 0.5

var _key: String
## One who has just come out must step away before it can go back.
var _is_armed: bool = false


func _notification(what: int) -> void:
	_keep_id(what)


func _ready() -> void:
	set_physics_process(false)
	if not _join():
		return
	_key = ConatusWorld._get_key_of(self)
	var door: Dictionary = {
		key = _key,
		name = get_parent().name,
		area = _area(),
		position = get_parent().global_position,
		kind = kind,
		leads_to = leads_to,
		exit_name = exit_name,
	}
	_world._get_stage().doors.add(door)
	set_physics_process(true)


func _physics_process(_delta: float) -> void:
	var player: ConatusAgent = _world._get_stage().get_player()
	if radius == 0.0 or _world.stopped or not player:
		return
	var at: Variant = get_parent().global_position
	var metres: float = at.distance_to(player.get_position())
	metres /= _world.pixels_per_metre if at is Vector2 else 1.0
	var is_near: bool = metres <= radius and player.get_area() == _area()
	# One who has an intent crosses by its driver.
	if is_near and _is_armed and not player.get_intent():
		send(player)
	_is_armed = not is_near and player.get_area() == _area()


func _validate_property(property: Dictionary) -> void:
	_Hints.suggest(self, property, {kind = "portal", leads_to = "area"})


func _get_configuration_warnings() -> PackedStringArray:
	if not (get_parent() is Node2D or get_parent() is Node3D):
		return ["Make this node a child of a Node2D or a Node3D."]
	return [] if leads_to else ["Set Leads To to the area on the other side."]


## Returns the portal that this door is one end of, or null if that has been removed. Turn off its
## [member ConatusPortal.enabled] to lock the door.
func get_portal() -> ConatusPortal:
	return _world._get_stage().doors.get_portal(_key) if _key else null


## Teleports an agent to the other side. Returns false if the door is locked.
func send(agent: ConatusAgent) -> bool:
	var portal: ConatusPortal = get_portal()
	if not (portal and portal.enabled):
		return false
	var exit: Variant = _world._get_stage().doors.get_exit(_key)
	return agent.move_to(get_parent().global_position * 0.0 if exit == null else exit, leads_to)


func _area() -> String:
	var area: String = ConatusWorld._get_area_of(self)
	return area if area else _world.get_names("area")[0]
