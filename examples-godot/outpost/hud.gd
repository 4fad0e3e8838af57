extends Label
## The clock, the player's health and the keys.

const LINES: String = "%02d:%02d   Health %d%%\nArrow keys walk. Shift runs, and is louder."

@onready var _world: ConatusWorld = $"../ConatusWorld"
@onready var _player: Node = $"../Thief"


func _process(_delta: float) -> void:
	var minutes: float = _world.get_time_of_day() / 60.0
	text = LINES % [minutes / 60.0, fmod(minutes, 60.0), roundi(100.0 * _player.health)]
