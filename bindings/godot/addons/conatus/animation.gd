class_name ConatusAnimation
extends RefCounted
## Plays animations by name for a [ConatusDriver], on a player or a sprite alike.

var _player: AnimationPlayer
var _sprite: Node
var _will_end: bool = false


func _init(animator: Node) -> void:
	_player = animator as AnimationPlayer
	if animator is AnimatedSprite2D or animator is AnimatedSprite3D:
		_sprite = animator


## Plays the first of [param names] that exists, or else [code]idle[/code].
func play(names: PackedStringArray) -> void:
	for each: String in names:
		if _start(each):
			return
	_start("idle")
	_will_end = false


## Whether one of the names was found, and does not loop.
func will_end() -> bool:
	return _will_end


## Whether what was last played is over.
func has_ended() -> bool:
	if is_instance_valid(_player):
		return not _player.is_playing()
	return not (is_instance_valid(_sprite) and _sprite.call("is_playing"))


func _start(animation: String) -> bool:
	if is_instance_valid(_player) and _player.has_animation(animation):
		_will_end = _player.get_animation(animation).loop_mode == Animation.LOOP_NONE
		_player.play(animation)
		return true
	var frames: SpriteFrames = _sprite.get("sprite_frames") if is_instance_valid(_sprite) else null
	if frames and frames.has_animation(animation):
		_will_end = not frames.get_animation_loop(animation)
		_sprite.call("play", animation)
		return true
	return false
