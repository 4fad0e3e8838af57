extends Label3D
## Over a guard's head: what it is doing or has just said, in the colour of its awareness.

const COLORS: Dictionary[String, Color] = {
	"unaware": Color.WHITE,
	"suspicious": Color.GOLD,
	"searching": Color.DARK_ORANGE,
	"seeing": Color.RED,
}
const SECONDS_TO_READ: float = 2.5

var _words: String
var _seconds_left: float = 0.0

@onready var _agent: ConatusAgent = $"../ConatusAgent"


func _ready() -> void:
	_agent.said.connect(_on_said)
	_agent.awareness_changed.connect(_on_awareness_changed)


func _process(delta: float) -> void:
	_seconds_left -= delta
	var intent: ConatusIntent = _agent.get_intent()
	if _seconds_left > 0.0:
		text = "“%s”" % _words
	else:
		text = intent.action.replace("_", " ") if intent else ""


func _on_said(words: String, _line: String, _target: Variant) -> void:
	_words = words
	_seconds_left = SECONDS_TO_READ


func _on_awareness_changed(_other: ConatusAgent, awareness: String) -> void:
	modulate = COLORS[awareness]
