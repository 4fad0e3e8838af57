extends Label
## Says who the parent is, and what it is doing.

@onready var _agent: ConatusAgent = $"../ConatusAgent"


func _process(_delta: float) -> void:
	var intent: ConatusIntent = _agent.get_intent() if _agent.is_in_world() else null
	text = "%s\n%s" % [get_parent().name, intent.action.replace("_", " ") if intent else ""]
