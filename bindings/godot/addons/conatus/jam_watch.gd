extends Timer
## Finds that a [ConatusDriver]'s walk is getting nowhere. The driver then stops avoiding others.

signal changed

## A walk is jammed if it stays within this many metres of one place for [constant CHECKS] checks.
const METRES: float = 1.0
const CHECKS: int = 3
const CHECK_SECONDS: float = 2.0

var is_jammed: bool:
	get:
		return _checks >= CHECKS

var _agent: ConatusAgent
var _place: Variant
var _checks: int = 0


func _init(agent: ConatusAgent) -> void:
	_agent = agent
	wait_time = CHECK_SECONDS
	process_callback = TIMER_PROCESS_PHYSICS
	autostart = true
	timeout.connect(_check)


func _check() -> void:
	var was_jammed: bool = is_jammed
	var at: Variant = get_parent().get_parent().get("global_position")
	if _is_still_near(at):
		_checks += 1
	else:
		_checks = 0
		_place = at
	if is_jammed != was_jammed:
		changed.emit()


func _is_still_near(at: Variant) -> bool:
	if _place == null or not (is_instance_valid(_agent) and _agent.is_in_world()):
		return false
	var intent: ConatusIntent = _agent.get_intent()
	if not (intent and intent.phase == "travel" and intent.awaits_report):
		return false
	var world: ConatusWorld = ConatusWorld.find(self)
	var scale: float = world.pixels_per_metre if world and at is Vector2 else 1.0
	return at.distance_to(_place) < METRES * scale
