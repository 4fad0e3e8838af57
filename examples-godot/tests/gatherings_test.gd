extends Test
## Gatherings and standings, with the script that docs/godot.md shows.

const SQUARE: String = """
needs.hunger = { fills_in = "10h", start = 0 }
actions = { speak = { lasts = "3s" }, listen = {} }
groups = { guards = { standing = { thieves = -0.5 } }, thieves = {} }
characters = { elder = {}, person = {} }
objects.well = {}

[gatherings.briefing]
at = "well"
parts = { elder = {}, listener = { who = "person", count = [1, 3] } }
stages.speech = { do = { elder = "speak", listener = "listen" } }
stages.questions = { until = "reported" }
then = "standing(guards, self) += 0.25"
"""

var elder: ConatusAgent
var villager: ConatusAgent
var well: ConatusObject
var dialogue: Node = self


func _ready() -> void:
	add_world(SQUARE)
	well = add_object("well", Vector3(5, 0, 0))
	elder = new_agent("elder")
	add_body("Elder", Vector3(0, 0, 3), [elder, ConatusDriver3D.new()])
	villager = add_agent(Vector3.ZERO)


func test_members_walk_there_and_the_game_ends_the_last_stage() -> void:
	var starts: Array[Array] = listen(world.gathering_started)
	var stages: Array[Array] = listen(world.stage_started)
	var ends: Array[Array] = listen(world.gathering_ended)
	var parts: Array[Array] = listen(villager.part_changed)
	hold_briefing()
	var id: int = elder.get_gathering()
	check_equal(world.get_gatherings(), PackedInt64Array([id]))

	await until_doing(elder, "speak perform")
	check_equal([elder.get_intent().motive, elder.get_intent().asker], ["gathering", "briefing"])
	check_near(place_of(villager), place_of(well), 3.0)
	check_equal(
		world.get_gathering_info(id),
		{"kind": "briefing", "stage": "speech", "at": well, "is_under_way": true}
	)
	check_equal(
		world.get_gathering_members(id)[1],
		{"agent": villager, "part": "listener", "is_there": true, "action": "listen"}
	)
	check("speech" in world.explain_gathering(id), "the explanation names the stage")

	await until(func() -> bool: return not ends.is_empty(), "the briefing ends")
	check_equal(starts, [[id, "briefing", null]])
	check_equal(stages, [[id, "briefing", "speech", well], [id, "briefing", "questions", well]])
	check_equal(parts, [[id, "briefing", "listener", true], [id, "briefing", "listener", false]])
	check_equal(ends, [[id, "briefing", "done", ""]])
	check_equal(world.get_standing("guards", villager), 0.25)


func test_a_member_is_dismissed_and_a_gathering_is_called_off() -> void:
	var events: Array[Array] = listen(world.happened)
	var id: int = world.start_gathering("briefing", null, 60.0)
	check(world.cast(id, "elder", villager) and villager.get_gathering() == id, "anyone is cast")
	check(not world.finish_stage(id), "a stage that has not begun cannot be finished")
	check_error("no stage is under way")
	world.dismiss(villager)
	check_equal(villager.get_gathering(), 0)
	world.cancel_gathering(id)
	check_equal(await world.gathering_ended, [id, "briefing", "interrupted", "cancelled"])
	var parts: Array = events.filter(func(it: Array) -> bool: return it[0].kind == "part_changed")
	check_equal([parts.size(), parts[0][0].gathering_kind], [2, "briefing"])


func test_a_standing_is_read_and_set_by_names_and_nodes() -> void:
	check_equal(world.get_standing("guards", "thieves"), -0.5)
	world.set_standing("guards", villager, 0.75)
	check_equal(world.get_standing("guards", villager), 0.75)


func hold_briefing() -> void:
	world.stage_started.connect(_on_stage_started)
	var briefing: int = world.start_gathering("briefing", $Well)
	world.cast(briefing, "elder", $Elder)


func _on_stage_started(gathering: int, _kind: String, stage: String, _at: Variant) -> void:
	if stage == "questions":
		await dialogue.run()
		world.finish_stage(gathering)


func run() -> void:
	await wait(1.0)
