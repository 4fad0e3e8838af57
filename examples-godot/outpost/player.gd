extends CharacterBody3D
## Walks by the arrow keys, runs with Shift, and is hurt by each blow that a guard lands.

const SPRINT: float = 2.2
const BLOW: float = 0.1
const EDGE_OF_GROUND: float = 29.5

var health: float = 1.0

@onready var _agent: ConatusAgent = $ConatusAgent
@onready var _start: Vector3 = global_position


func _ready() -> void:
	for guard: ConatusAgent in get_tree().get_nodes_in_group(&"guards"):
		guard.action_ended.connect(_on_action_ended)


func _physics_process(_delta: float) -> void:
	var way: Vector2 = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	if way:
		var pace: float = SPRINT if Input.is_key_pressed(KEY_SHIFT) else 1.0
		velocity = Vector3(way.x, 0.0, way.y) * _agent.get_speed() * pace
		$Look.basis = Basis.looking_at(velocity)
		move_and_slide()
		position = position.clampf(-EDGE_OF_GROUND, EDGE_OF_GROUND)


func _on_action_ended(action: String, outcome: String, _reason: String) -> void:
	if action == "strike" and outcome == "done":
		health -= BLOW
		if health < BLOW / 2.0:
			health = 1.0
			_agent.move_to(_start)
