extends CharacterBody3D

@onready var agent: ConatusAgent = $ConatusAgent


func _physics_process(delta: float) -> void:
	var way := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * agent.get_speed()
	velocity = Vector3(way.x, velocity.y, way.y) + get_gravity() * delta
	move_and_slide()
