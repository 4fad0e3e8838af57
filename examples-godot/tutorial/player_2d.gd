extends CharacterBody2D

@onready var agent: ConatusAgent = $ConatusAgent


func _physics_process(_delta: float) -> void:
	velocity = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * agent.get_speed()
	move_and_slide()
