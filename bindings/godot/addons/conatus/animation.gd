extends RefCounted
## Plays a [ConatusDriver]'s animations on a tree, a player or a sprite.

## Clockwise on the screen.
const DIRECTIONS: PackedStringArray = [
	"right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"
]
## A body must turn this many radians past the edge of a direction to be shown in the next.
const STICKINESS: float = 0.15

var _tree: AnimationTree
var _playback: AnimationNodeStateMachinePlayback
var _player: AnimationPlayer
var _sprite: Node
var _has_directions: bool = false
## The parameters of the tree's blend spaces.
var _blends: PackedStringArray = []
var _angle: float = PI / 2.0
## What was asked for, and what plays for that in the present direction.
var _name: String
var _playing: String
var _will_end: bool = false
var _has_entered: bool = false


func _init(animator: Node) -> void:
	_tree = animator as AnimationTree
	_player = animator as AnimationPlayer
	if animator is AnimatedSprite2D or animator is AnimatedSprite3D:
		_sprite = animator
	if _tree:
		_playback = _tree.get("parameters/playback")
		for property: Dictionary in _tree.get_property_list():
			if property.name.ends_with("/blend_position"):
				_blends.append(property.name)
	for name: String in ["walk", "idle"]:
		for direction: String in DIRECTIONS:
			_has_directions = _has_directions or _has(name + "_" + direction)


## Whether [method move] does anything.
func follows_motion() -> bool:
	return _has_directions or not _blends.is_empty()


## Plays the first of [param names] that exists, or else [code]idle[/code].
func play(names: PackedStringArray) -> void:
	for each: String in names:
		if _start(each):
			return
	_start("idle")
	_will_end = false


## A line of blends follows the speed, in metres a second. A plane of them follows the heading.
func move(speed: float, heading: Vector2) -> void:
	for parameter: String in _blends:
		if _tree.get(parameter) is float:
			_tree.set(parameter, speed)
		elif heading:
			_tree.set(parameter, heading)
	if not (_has_directions and heading):
		return
	var nearer: float = rotate_toward(heading.angle(), _angle, STICKINESS)
	var has_turned: bool = _directed(_name, nearer) != _directed(_name, _angle)
	if has_turned or _directed("walk", nearer) != _directed("walk", _angle):
		_angle = heading.angle()
	if has_turned:
		_start(_name)


## Whether one of the names was found, and does not loop.
func will_end() -> bool:
	return _will_end


## Whether what was last played is over.
func has_ended() -> bool:
	if is_instance_valid(_tree):
		# The tree may have gone on to another state by itself.
		if _playback.get_current_node() != _playing:
			return _has_entered
		_has_entered = true
		return _playback.get_current_play_position() >= _playback.get_current_length() - 0.001
	if is_instance_valid(_player):
		return not _player.is_playing()
	return not (is_instance_valid(_sprite) and _sprite.call("is_playing"))


## The metres that the animation has carried the body in this frame.
func get_root_motion() -> float:
	var mixer: AnimationMixer = _tree if _tree else _player as AnimationMixer
	if not is_instance_valid(mixer):
		return 0.0
	var step: Vector3 = mixer.get_root_motion_position()
	var metres: float = Vector2(step.x, step.z).length()
	if mixer.callback_mode_process == AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_IDLE:
		metres *= (
			mixer.get_physics_process_delta_time() / maxf(mixer.get_process_delta_time(), 1e-6)
		)
	return metres


func _has(name: String) -> bool:
	if is_instance_valid(_tree):
		return _playback and (_tree.tree_root as AnimationNodeStateMachine).has_node(name)
	if is_instance_valid(_player):
		return _player.has_animation(name)
	var frames: SpriteFrames = _sprite.get("sprite_frames") if is_instance_valid(_sprite) else null
	return frames and frames.has_animation(name)


## The name in the nearest of eight directions, or four, or none. A minus marks a mirror image.
func _directed(name: String, angle: float) -> String:
	if not _has_directions:
		return name
	for step: int in [1, 2]:
		var at: int = posmod(step * roundi(angle / (step * PI / 4.0)), 8)
		var own: String = name + "_" + DIRECTIONS[at]
		var mirrored: String = name + "_" + DIRECTIONS[posmod(4 - at, 8)]
		if _has(own):
			return own
		if _sprite and _has(mirrored):
			return "-" + mirrored
	return name


func _start(name: String) -> bool:
	var directed: String = _directed(name, _angle)
	var animation: String = directed.trim_prefix("-") if _has_directions else directed
	if not _has(animation):
		return false
	_name = name
	_playing = animation
	if _tree:
		_will_end = _is_finite_state(animation)
		_has_entered = false
		_playback.travel(animation)
	elif _player:
		_will_end = _player.get_animation(animation).loop_mode == Animation.LOOP_NONE
		_player.play(animation)
	else:
		_will_end = not _sprite.sprite_frames.get_animation_loop(animation)
		_sprite.call("play", animation)
		if _has_directions:
			_sprite.flip_h = directed != animation
	return true


func _is_finite_state(state: String) -> bool:
	var node: AnimationNode = (_tree.tree_root as AnimationNodeStateMachine).get_node(state)
	var name: StringName = node.animation if node is AnimationNodeAnimation else &""
	return _tree.has_animation(name) and _tree.get_animation(name).loop_mode == Animation.LOOP_NONE
