extends CharacterBody2D
## Walks by the arrow keys. The world takes it through doors, and its driver picks the animation.

@onready var _agent: ConatusAgent = $ConatusAgent


func _physics_process(_delta: float) -> void:
	var way: Vector2 = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	if way and not _agent.get_world().stopped:
		velocity = way * _agent.get_speed()
		move_and_slide()
