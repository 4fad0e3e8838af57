extends Node
## The game that panel.gd watches. That asks for each step by making a file.

const SCENARIO: String = """
needs.hunger = { fills_in = "1d", start = 0 }
needs.sleep = { fills_in = "never", start = 0 }
needs.thirst = { fills_in = "10s", start = 0.8 }
actions.eat = { satisfies = { hunger = 0.5 }, lasts = "1h" }
actions.nap = { satisfies = { sleep = 0.5 } }
objects.table = { offers = ["eat", "nap"] }
actions.drink = { satisfies = { thirst = 0.5 }, anywhere = true, when = "false" }
characters.person = { needs = ["hunger", "sleep"] }
characters.castaway = { needs = "thirst" }
place = [{ object = "table", name = "Table" }]
spawn = [
	{ character = "person", name = "Keith", start.hunger = 0.6 },
	{ character = "person", name = "Extra", count = 148 },
	{ character = "castaway", name = "Robin" },
	{ character = "person", name = "[b]Zoë" },
]
"""

var _world := ConatusWorld.new()


func _ready() -> void:
	_world.scenario = ConatusScenario.from_text(SCENARIO)
	add_child(_world)
	await _until_asked("select")
	_world.get_agent("[b]Zoë").show_in_debugger()
	await _until_asked("remove")
	_world.remove("[b]Zoë")


func _until_asked(step: String) -> void:
	while not FileAccess.file_exists("res://.godot/" + step):
		await get_tree().process_frame
