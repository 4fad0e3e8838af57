extends Node
## Quits once the tutorial's character has walked to the table and eaten.

@onready var keith: ConatusAgent = $Home/Keith/ConatusAgent


func _ready() -> void:
	keith.action_ended.connect(_on_action_ended)


func _on_action_ended(action: String, outcome: String, _reason: String) -> void:
	var gap: float = ($Home/Keith as Node2D).position.distance_to(($Home/Table as Node2D).position)
	if action == "eat" and outcome == "done" and gap < 5.0:
		print("Keith has eaten.")
		get_tree().quit()
