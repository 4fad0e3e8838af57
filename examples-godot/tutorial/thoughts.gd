extends Label

@onready var agent: ConatusAgent = $"../ConatusAgent"


func _ready() -> void:
	agent.phase_changed.connect(_on_phase_changed)


func _on_phase_changed(intent: ConatusIntent) -> void:
	text = ("off to %s" if intent.phase == "travel" else "%s") % intent.action


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed():
		agent.command("go_to", get_global_mouse_position())
