@tool
class_name ConatusDriver
extends Node
## What [ConatusDriver2D] and [ConatusDriver3D] share. Use one of those.
##
## A driver carries out each intent of the [ConatusAgent] beside it: it walks their parent, plays an
## animation, and reports back. The animation is the first of these that exists:
## [br]- travel: [code]ACTION_travel[/code], [code]walk[/code]
## [br]- enter: [code]STEP[/code] if the intent has one, else [code]ACTION_enter[/code]
## [br]- waiting in a queue: [code]ACTION_queue[/code], [code]queue[/code]
## [br]- perform: [code]ACTION_perform[/code], [code]ACTION[/code]
## [br]- exit: [code]ACTION_exit[/code]
## [br]If none does, it plays [code]idle[/code]. A phase that waits for the game ends with its
## animation or, if that loops or is missing, after the time that the scenario gives it.

## A body that has moved less than this share of its way in [member stuck_after] is stuck.
const LEAST_PROGRESS: float = 0.1

## An [AnimationPlayer], [AnimatedSprite2D] or [AnimatedSprite3D]. If empty, the first one under the
## parent.
@export var animator: Node
## How near to a target that has no slot the navigation must lead, in metres. The middle of a bed is
## seldom on the navigation mesh.
@export_range(0.0, 5.0, 0.05, "or_greater", "suffix:m") var reach: float = 1.5
## The same for a slot or a point.
@export_range(0.0, 5.0, 0.05, "or_greater", "suffix:m") var slot_reach: float = 0.5
## How long it pushes against something before it looks for a new path, and then before it gives up.
@export_range(0.1, 30.0, 0.1, "suffix:s") var stuck_after: float = 2.0
## Whether it ends an interaction that waits for the game, as it does any other action. While this
## is off, a talk with the player lasts until the game reports it done.
@export var ends_interactions: bool = false

## The agent beside it.
var agent: ConatusAgent
## What it is carrying out, or null.
var intent: ConatusIntent

var _animation: ConatusAnimation
## The points left to reach, the destination last. Here, a 2D point has a z of zero.
var _stops: Array[Vector3] = []
## How near to a stop is at it, and how far from the destination the path may end.
var _near: float
var _allowed_gap: float
var _is_aimed: bool = false
var _has_retried: bool = false
var _checked_at: Vector3
var _since_check: float = 0.0


func _ready() -> void:
	set_physics_process(false)
	if Engine.is_editor_hint():
		return
	for problem: String in _get_configuration_warnings():
		push_error("Conatus: %s: %s" % [get_path(), problem])
		return
	agent = _find_agent()
	_animation = ConatusAnimation.new(animator if animator else _find_animator())
	agent.phase_changed.connect(_carry_out)
	agent.action_ended.connect(_rest.unbind(3))
	agent.removed.connect(_rest)
	agent.noticed.connect(_plan_again.unbind(1))
	agent.moved.connect(_catch_up)
	_prepare()
	_catch_up()


func _physics_process(delta: float) -> void:
	if not (intent and is_instance_valid(agent)):
		return
	var is_awaited: bool = agent.awaits(intent.ticket)
	if not _stops.is_empty():
		if is_awaited:
			_travel(delta)
		return
	var is_facing: bool = _turn_to(_lift(intent.facing), delta)
	if not intent.awaits_report or (not ends_interactions and _is_interacting()):
		set_physics_process(not is_facing)
	elif is_awaited and _is_phase_over():
		if intent.portal:
			_put(_lift(intent.destination))
		_report_done()


func _get_configuration_warnings() -> PackedStringArray:
	if not _fits_parent():
		return ["Use a ConatusDriver2D under a Node2D, or a ConatusDriver3D under a Node3D."]
	if not _find_agent():
		return ["Put a ConatusAgent beside it."]
	return []


## Starts the first of [param names] that exists. Override it to drive an [AnimationTree], with
## [method _is_phase_over] if the tree is to end the phases.
func _play(names: PackedStringArray) -> void:
	_animation.play(names)


## Whether a phase other than travel, which waits for the game, has run its course.
func _is_phase_over() -> bool:
	if _animation.will_end():
		return _animation.has_ended()
	var now: ConatusIntent = agent.get_intent()
	if not now:
		return true
	var has_no_length: bool = now.progress == 0.0 and agent.get_world().get_time() > now.began
	return now.progress >= 1.0 or has_no_length


func _is_interacting() -> bool:
	if not (intent.phase == "perform" and intent.target is ConatusAgent):
		return false
	var other: ConatusAgent = intent.target
	var theirs: ConatusIntent = other.get_intent() if other.is_in_world() else null
	return theirs and "invitation" in [intent.motive, theirs.motive] and theirs.target == agent


func _catch_up() -> void:
	var now: ConatusIntent = agent.get_intent() if agent.is_in_world() else null
	if now:
		_carry_out(now)
	else:
		_rest()


func _carry_out(next: ConatusIntent) -> void:
	intent = next
	_halt()
	var names: PackedStringArray = ["%s_%s" % [intent.action, intent.phase]]
	if intent.step or intent.portal:
		names = [intent.step]
	elif intent.queued_behind >= 0:
		names = [intent.action + "_queue", "queue"]
	elif intent.phase == "travel":
		names.append("walk")
	elif intent.phase == "perform":
		names.append(intent.action)
	_play(names)
	_plan()
	set_physics_process(intent.phase != "travel" or intent.awaits_report)


func _rest() -> void:
	intent = null
	_halt()
	_play([])
	set_physics_process(false)


func _plan_again() -> void:
	if intent and agent.awaits(intent.ticket):
		_plan()


func _plan() -> void:
	_stops.clear()
	if not (intent.phase == "travel" and intent.awaits_report and agent.is_in_world()):
		return
	var is_exact: bool = intent.slot_node or not (intent.target is Node or intent.portal)
	_near = maxf(intent.within, 0.05 * _metre())
	_allowed_gap = maxf(_near, (slot_reach if is_exact else reach) * _metre())
	# The navigation mesh knows the shortest way, but only the agent knows what to keep clear of.
	if not agent.get_world().get_danger_ids().is_empty():
		for point: Variant in agent.get_route().slice(0, -1):
			_stops.append(_lift(point))
	_stops.append(_lift(intent.destination))
	_is_aimed = false
	_checked_at = _position()
	_since_check = 0.0
	_has_retried = false


func _travel(delta: float) -> void:
	if not _is_aimed:
		_aim(_stops[0])
		_is_aimed = true
	var stop: Vector3 = _stops[0]
	var is_last: bool = _stops.size() == 1
	var here: Vector3 = _position()
	var next: Vector3 = _next_point(stop)
	if is_last and _gap(_end_of_path(stop), stop) > _allowed_gap:
		_report_failed("unreachable")
	elif _gap(here, stop) > _near and not _is_path_over():
		var way: Vector3 = next - here
		var speed: float = agent.get_speed()
		_turn_to(way, delta)
		# Avoidance answers a frame late, and would carry the body past the point and back for ever.
		var may_avoid: bool = way.length() > 2.0 * speed * delta
		_move(way.limit_length(speed * delta) / delta, may_avoid)
		_since_check += delta
		if _since_check >= stuck_after:
			_check_progress(speed)
	elif is_last:
		_report_done()
	else:
		_stops.pop_front()
		_is_aimed = false


func _check_progress(speed: float) -> void:
	if _position().distance_to(_checked_at) >= LEAST_PROGRESS * speed * _since_check:
		_checked_at = _position()
		_since_check = 0.0
		_has_retried = false
	elif not _has_retried:
		# It may only have been pushed off its path, and behind a corner.
		_since_check = 0.0
		_has_retried = true
		_is_aimed = false
	elif _gap(_position(), _stops[-1]) <= _allowed_gap:
		# It has walked into the very thing that it was making for.
		_report_done()
	else:
		_report_failed("no_progress")


func _report_done() -> void:
	_halt()
	set_physics_process(false)
	agent.report_done(intent.ticket)


func _report_failed(reason: String) -> void:
	_halt()
	set_physics_process(false)
	agent.report_failed(intent.ticket, reason)


func _find_agent() -> ConatusAgent:
	return get_parent().find_children("*", "ConatusAgent", false, false).pop_front()


func _find_animator() -> Node:
	for type: String in ["AnimationPlayer", "AnimatedSprite2D", "AnimatedSprite3D"]:
		for found: Node in get_parent().find_children("*", type, true, false):
			return found
	return null


static func _lift(point: Variant) -> Vector3:
	if point is Vector2:
		var flat: Vector2 = point
		return Vector3(flat.x, flat.y, 0.0)
	return point


# The rest is what differs between 2D and 3D.


func _fits_parent() -> bool:
	return false


func _prepare() -> void:
	pass


func _metre() -> float:
	return 1.0


func _position() -> Vector3:
	return Vector3.ZERO


func _put(_point: Vector3) -> void:
	pass


func _gap(from: Vector3, to: Vector3) -> float:
	return from.distance_to(to)


func _aim(_stop: Vector3) -> void:
	pass


## With no navigation mesh there is no path, and these three lead straight to the stop.
func _next_point(stop: Vector3) -> Vector3:
	return stop


func _end_of_path(stop: Vector3) -> Vector3:
	return stop


func _is_path_over() -> bool:
	return false


func _move(_velocity: Vector3, _may_avoid: bool) -> void:
	pass


func _halt() -> void:
	pass


## Says whether it has finished turning.
func _turn_to(_direction: Vector3, _delta: float) -> bool:
	return true
