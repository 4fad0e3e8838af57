@tool
class_name ConatusDriver
extends Node
## The base class of [ConatusDriver2D] and [ConatusDriver3D]. Add one of those.
##
## A driver carries out what the [ConatusAgent] beside it decides. It walks their parent (the body)
## to each target, steers it around other bodies, puts it on its seat, and reports when each phase
## is done. It also plays the first of these animations that exists, where ACTION is the action's
## name:
## [br]- travel: [code]ACTION_travel[/code], [code]run[/code] or [code]sneak[/code] if the action
## has that gait, [code]walk[/code]
## [br]- enter: the [member ConatusIntent.step] if there is one, or else [code]ACTION_enter[/code]
## [br]- waiting in a queue: [code]ACTION_queue[/code], [code]queue[/code]
## [br]- perform: [code]ACTION_perform[/code], [code]ACTION[/code]
## [br]- exit: [code]ACTION_exit[/code]
## [br]If none exists, it plays [code]idle[/code]. A phase that awaits a report ends when its
## animation does. If that loops or is missing, the phase takes the time that the scenario gives it.
## [br][br]To replace one step, extend the driver. Override [method _play] or
## [method _is_phase_over], or add [code]_move(velocity, delta)[/code], [code]_turn(facing,
## delta)[/code] or [code]_put(position)[/code].

const _Animator := preload("animation.gd")
const _Guidance := preload("guidance.gd")
const _Passing := preload("passing.gd")

## The [member radius] of a body that has no collision shape, in metres.
const USUAL_RADIUS: float = 0.3

## The [AnimationTree], [AnimationPlayer], [AnimatedSprite2D] or [AnimatedSprite3D] to play
## animations on. If empty, the first one under the body.
@export var animator: Node
## If true, the body walks at the pace of the animator's root motion, so that its feet do not slide.
@export var root_motion: bool = false:
	set(value):
		root_motion = value
		_configure()
## The body's radius for avoiding other bodies, in metres, in 2D too. Zero means the radius of its
## collision shape, or 0.3 if it has none.
@export_range(0.0, 2.0, 0.01, "or_greater", "suffix:m") var radius: float = 0.0:
	set(value):
		radius = value
		_configure()
## Whether the body steers around other bodies, and they around it.
@export var avoids_others: bool = true:
	set(value):
		avoids_others = value
		_configure()
## How near to an object, a seat or a portal the path must lead for the body to have arrived, in
## metres. Raise it if walks to large furniture fail as [code]unreachable[/code].
@export_range(0.0, 5.0, 0.05, "or_greater", "suffix:m") var reach: float = 1.5:
	set(value):
		reach = value
		_configure()
## Like [member reach], for a target that is a point, as in a [code]go_to[/code] command. It is in
## metres.
@export_range(0.0, 5.0, 0.05, "or_greater", "suffix:m") var slot_reach: float = 0.5:
	set(value):
		slot_reach = value
		_configure()
## How many seconds a blocked body pushes before it looks for a new path. If it stays blocked for as
## long again, the action fails with [code]no_progress[/code].
@export_range(0.1, 30.0, 0.1, "suffix:s") var stuck_after: float = 2.0:
	set(value):
		stuck_after = value
		_configure()
## If true, the driver ends an interaction that waits for the game, as it ends any other action. If
## false, a chat with the player lasts until you call [method ConatusAgent.report_done].
@export var ends_interactions: bool = false:
	set(value):
		ends_interactions = value
		_configure()

## The agent that it drives, which is its sibling. It is null until the driver is ready.
var agent: ConatusAgent
## What the agent is doing now, or null.
var intent: ConatusIntent:
	get:
		return agent.get_intent() if is_instance_valid(agent) and agent.is_in_world() else null

var _animation: _Animator
var _guidance: _Guidance
var _passing: _Passing


func _ready() -> void:
	if not Engine.is_editor_hint():
		_start()


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		_configure.call_deferred()
	elif what == NOTIFICATION_EXIT_TREE:
		if _passing:
			_passing.end_all()
			_passing = null
		if is_instance_valid(agent):
			agent._set_driver(null, {})


func _get_configuration_warnings() -> PackedStringArray:
	if not _fits_parent():
		return ["Use a ConatusDriver2D under a Node2D, or a ConatusDriver3D under a Node3D."]
	if not _find(["ConatusAgent"], false):
		return ["Put a ConatusAgent beside it, under the same parent."]
	return []


## Plays the first animation of [param names] that exists. Override it to animate in another way,
## and override [method _is_phase_over] too if your animations are to end the phases.
func _play(names: PackedStringArray) -> void:
	_animation.play(names)


## Returns true once the current enter, perform or exit phase should be reported done. It is called
## only for a phase that awaits a report.
func _is_phase_over() -> bool:
	return _animation.has_ended() if _animation.will_end() else agent._is_time_up()


func _start() -> void:
	for problem: String in _get_configuration_warnings():
		push_error("Conatus: %s: %s" % [get_path(), problem])
		return
	agent = _find(["ConatusAgent"], false)
	var kinds: PackedStringArray = [
		"AnimationTree", "AnimationPlayer", "AnimatedSprite2D", "AnimatedSprite3D"
	]
	_animation = _Animator.new(animator if animator else _find(kinds, true))
	agent.removed.connect(_on_new_animation)
	agent.moved.connect(_on_new_animation)
	_configure()
	_on_new_animation()


func _configure() -> void:
	if not (is_instance_valid(agent) and is_inside_tree()):
		return
	var settings: Dictionary = _get_settings()
	var navigation: Node = settings.get("navigation")
	if not navigation:
		navigation = _find(["NavigationAgent2D", "NavigationAgent3D"], false, _guidance)
	if navigation and not (_guidance and _guidance.agent == navigation):
		_guidance = _Guidance.new(get_parent(), navigation)
	var is_avoiding: bool = navigation and navigation.get("avoidance_enabled")
	var common: Dictionary = {
		radius = (radius if radius > 0.0 else _radius_of_shape()) if avoids_others else 0.0,
		girth = _radius_of_shape(),
		reach = reach,
		slot_reach = slot_reach,
		stuck_after = stuck_after,
		ends_interactions = ends_interactions,
		has_navigation = navigation != null,
		wants_motion = _animation.follows_motion(),
		adjusts_velocity = root_motion or is_avoiding,
	}
	agent._set_driver(self, settings.merged(common))


func _radius_of_shape() -> float:
	var node: Node = _find(["CollisionShape2D", "CollisionShape3D"], false)
	var shape: Resource = node.get("shape") if node else null
	if not (shape and get_parent().has_method("move_and_slide")):
		return USUAL_RADIUS
	var world: ConatusWorld = ConatusWorld.find(self)
	var scale: float = absf(node.global_scale.x if node is Node2D else node.global_basis.x.length())
	if node is Node2D and world:
		scale /= world.pixels_per_metre
	if "radius" in shape:
		return shape.get("radius") * scale + 0.01
	return 0.5 * shape.get("size").x * scale + 0.01 if "size" in shape else USUAL_RADIUS


func _find(kinds: PackedStringArray, is_deep: bool, unless: _Guidance = null) -> Node:
	for kind: String in kinds:
		for found: Node in get_parent().find_children("*", kind, is_deep, false):
			if not (unless and unless.is_own and unless.agent == found):
				return found
	return null


func _on_new_animation() -> void:
	_play(agent._get_animations())


func _on_motion(speed: float, heading: Variant) -> void:
	_animation.move(speed, heading if heading is Vector2 else Vector2(heading.x, heading.z))


func _guide(aim: Variant, is_new: bool) -> Array:
	if not _guidance:
		_guidance = _Guidance.new(get_parent(), null)
	return _guidance.lead_to(aim, is_new)


func _pass_through(other: Node, clear_at: float) -> void:
	if not _passing:
		_passing = _Passing.new(get_parent())
	_passing.begin(other, clear_at)


func _adjust_velocity(velocity: Variant) -> Variant:
	if root_motion:
		var pace: float = _animation.get_root_motion() / get_physics_process_delta_time()
		var now: ConatusIntent = intent
		if pace > 0.0:
			velocity *= pace / (now.speed if now and now.speed > 0.0 else agent.get_speed())
	return _guidance.avoid(velocity) if _guidance else velocity


# The rest is what differs between 2D and 3D.


func _fits_parent() -> bool:
	return false


func _get_settings() -> Dictionary:
	return {}
