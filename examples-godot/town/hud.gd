extends CanvasLayer
## The clock, the weather and the keys.

const SAVE: String = "user://town.save"
const KEYS: String = (
	"Arrows: walk    B: buy flowers    G: give them    "
	+ "Z: sleep    P: pause    F5: save    F9: load"
)
const DAY: float = 24.0 * 3600.0
const MORNING: float = 7.0 * 3600.0
## In pixels.
const REACH: float = 96.0

@onready var _world: ConatusWorld = $"../ConatusWorld"
@onready var _light: CanvasModulate = $"../Light"
@onready var _status: Label = $Status
@onready var _note: Label = $Note
@onready var _rain: CPUParticles2D = $Rain


func _ready() -> void:
	_note.text = KEYS


func _process(_delta: float) -> void:
	var you: ConatusAgent = _world.get_agent("You")
	var minutes: int = int(_world.get_time_of_day() / 60.0)
	var is_raining: bool = _world.get_number("rain") > 0.0
	var is_outside: bool = you.get_area() == "town"
	_status.text = (
		"%s %02d:%02d%s    %d coins, %d flowers"
		% [
			_world.get_weekday().capitalize(),
			floori(minutes / 60.0),
			minutes % 60,
			", rain" if is_raining else "",
			you.get_stock("coins"),
			you.get_stock("flowers"),
		]
	)
	_rain.visible = is_raining and is_outside
	var daylight: float = clampf(0.7 - cos(TAU * _world.get_time_of_day() / DAY), 0.0, 1.0)
	_light.color = Color(0.45, 0.5, 0.7).lerp(Color.WHITE, daylight if is_outside else 1.0)


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	match (event as InputEventKey).keycode:
		KEY_B:
			act("buy_flowers", _world.get_object_ids())
		KEY_G:
			act("give_flowers", _world.get_agent_ids())
		KEY_Z:
			_world.skip(fposmod(MORNING - _world.get_time_of_day(), DAY))
		KEY_P:
			_world.stopped = not _world.stopped
		KEY_F5:
			FileAccess.open(SAVE, FileAccess.WRITE).store_buffer(_world.save_state())
		KEY_F9 when FileAccess.file_exists(SAVE):
			_world.load_state(FileAccess.get_file_as_bytes(SAVE))


## Does an action at the first thing within reach that offers it, or says why not.
func act(action: String, things: PackedInt64Array) -> void:
	var you: ConatusAgent = _world.get_agent("You")
	_note.text = "There is nobody here for that."
	for id: int in things:
		var thing: Node = (
			_world.get_agent(id) if id in _world.get_agent_ids() else _world.get_object(id)
		)
		var is_near: bool = thing.get_position().distance_to(you.get_position()) < REACH
		if thing == you or thing.get_area() != you.get_area() or not is_near:
			continue
		for entry: Dictionary in you.get_menu(thing):
			if entry.action == action:
				_note.text = KEYS if entry.available else "You cannot: %s." % entry.text
				if entry.available:
					you.command(action, thing)
				return
