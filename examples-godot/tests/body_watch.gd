class_name BodyWatch
extends Node
## Looks at every body in each frame, and keeps what a player would find wrong.

## A body that moves more than this many metres in a frame has jumped.
const JUMP: float = 0.4
const MISHAPS: PackedStringArray = ["unreachable", "no_progress"]

var faults: PackedStringArray = []
var trips: int = 0
var world: ConatusWorld
## Bodies nearer than this many metres overlap.
var width: float

var _frames: int = 0
var _overlaps: int = 0
## By the id of its agent: where each body was, and for how many frames it has been seated.
var _places: Dictionary[int, Variant] = {}
var _seated: Dictionary[int, int] = {}


func _init(watched: ConatusWorld, body_width: float) -> void:
	world = watched
	width = body_width
	process_physics_priority = 100
	world.happened.connect(_on_happened)
	world.loaded.connect(func(_changes: PackedStringArray) -> void: _places.clear())


func _physics_process(_delta: float) -> void:
	var places: Dictionary[int, Variant] = {}
	for id: int in world.get_agent_ids():
		var agent: ConatusAgent = world.get_agent(id)
		if agent.is_inside_tree():
			places[id] = _in_metres(agent.get_parent().global_position)
			_look_at(agent, id, places[id])
	for id: int in places:
		_frames += 1
		for other: int in places:
			if other != id and places[id].distance_to(places[other]) < 0.9 * width:
				_overlaps += 1
				break
	_places = places


## The share of the time that a body has overlapped another.
func get_overlap() -> float:
	return float(_overlaps) / maxi(_frames, 1)


func _look_at(agent: ConatusAgent, id: int, at: Variant) -> void:
	if id in _places and at.distance_to(_places[id]) > JUMP:
		_fault(id, "jumps from %s to %s" % [_places[id], at])
	var intent: ConatusIntent = agent.get_intent()
	var is_seated: bool = intent and intent.phase == "perform" and intent.slot_node
	_seated[id] = _seated.get(id, 0) + 1 if is_seated else 0
	if _seated[id] > 120 and at.distance_to(_in_metres(intent.slot_node.global_position)) > 0.05:
		_seated[id] = -3600
		_fault(id, "is off its seat, at %s" % at)


func _on_happened(event: Dictionary) -> void:
	if event.kind in ["area_changed", "moved"]:
		_places.erase(event.agent)
	elif event.kind == "phase_changed" and event.phase == "travel":
		trips += 1
	elif event.kind == "action_ended" and event.reason in MISHAPS:
		var at: Variant = world.get_agent(event.agent).get_position()
		_fault(event.agent, "fails to %s at %s: %s" % [event.action, at, event.reason])


func _fault(id: int, words: String) -> void:
	var who: ConatusAgent = world.get_agent(id)
	var name_of: String = who.get_parent().name if who.get_parent() else who.name
	faults.append("%.0f s: %s in %s %s" % [world.get_time(), name_of, who.get_area(), words])


func _in_metres(point: Variant) -> Variant:
	return point / world.pixels_per_metre if point is Vector2 else point
