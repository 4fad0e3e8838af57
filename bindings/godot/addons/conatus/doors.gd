extends RefCounted
## Pairs each [ConatusDoor] that has been seen with its other side, and keeps their portal.

var _world: ConatusWorld
## By key, as [ConatusDoor] describes them.
var _doors: Dictionary[String, Dictionary] = {}
## The keys of the doors from one area to another.
var _between: Dictionary[Array, Array] = {}
var _portals: Dictionary[String, int] = {}
var _unlinked: Dictionary[String, bool] = {}


func _init(world: ConatusWorld) -> void:
	_world = world


func add(door: Dictionary) -> void:
	if door.key not in _doors:
		_between.get_or_add([door.area, door.leads_to], []).append(door.key)
	_doors[door.key] = door
	_unlinked[door.key] = true


## For after a load, which may lack some portals or have them elsewhere.
func forget_portals() -> void:
	for key: String in _doors:
		_unlinked[key] = true


func link() -> void:
	for key: String in _unlinked:
		var door: Dictionary = _doors[key]
		var other: Dictionary = _other_side(door)
		var kinds: PackedStringArray = _world.get_names("portal")
		var kind: String = door.kind if door.kind else other.get("kind", "")
		if kinds.is_empty():
			push_error("Conatus: the door %s needs `[portals.door]` in the scenario" % door.name)
			continue
		var far: Dictionary = other if other else {key = key, area = door.leads_to}
		_portals[key] = _world._set_door(kind if kind else kinds[0], door, far)
		_portals[far.key] = _portals[key]
	_unlinked.clear()


func get_portal(key: String) -> ConatusPortal:
	link()
	var id: int = _portals.get(key, 0)
	return _world.get_portal(id) if _world.has(id) else null


## Null if the other side is not known.
func get_exit(key: String) -> Variant:
	return _other_side(_doors[key]).get("position")


func _other_side(door: Dictionary) -> Dictionary:
	var back: Array = _between.get([door.leads_to, door.area], [])
	var others: Array = back.map(func(key: String) -> Dictionary: return _doors[key])
	var rivals: int = _between[[door.area, door.leads_to]].size()
	for other: Dictionary in others:
		var is_named: bool = door.exit_name == other.name or other.exit_name == door.name
		if other != door and (is_named or not door.exit_name and others.size() * rivals == 1):
			return other
	if others:
		var words: String = "Conatus: set `exit_name` on the door %s in `%s` to one of %s"
		var names: Array = others.map(func(other: Dictionary) -> String: return other.name)
		push_error(words % [door.name, door.area, ", ".join(names)])
	return {}
