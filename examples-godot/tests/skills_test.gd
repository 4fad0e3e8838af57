extends Test
## Tasks, methods and steps, and learning.

const WORKSHOP: String = """
choice.learning = 0.5
numbers.height = {}
characters.person = { speed = 4 }
objects.chest = { offers = "loot" }
actions.loot = { task = "open target", lasts = "1s" }
actions.stretch = { task = "reach_up", lasts = "1s", anywhere = true }
areas = { hall = {}, vault = {} }
portals.door = { task = "pass" }
steps.pick_lock = { rating = 1 }

[tasks]
open = { about = "?box" }
pass = {}
reach_up = { until = "height >= 3" }

[methods]
by_picking = { task = "open", step = "pick_lock", at = "?box", lasts = "1s" }
by_spell = { task = "open", step = "chant", suitability = 0.9, lasts = "1s" }
by_pushing = { task = "pass", step = "push" }
as_learnt = { task = "reach_up", policy = "reach", lasts = "0.1s" }

[policies.reach]
state = { height = 5 }
moves = ["down", "up"]
forbidden = [{ height = 0 }]
explores_for = 20
"""

var agent: ConatusAgent
var chest: ConatusObject
var slot: ConatusSlot3D


func _ready() -> void:
	add_world(WORKSHOP)
	chest = ConatusObject.new()
	chest.kind = "chest"
	slot = ConatusSlot3D.new()
	slot.position = Vector3(0, 0, 1)
	add_body("Chest", Vector3(6, 0, 0), [chest, slot])
	agent = add_agent(Vector3.ZERO)


func test_a_failed_step_leads_to_the_next_method_and_that_comes_to_be_preferred() -> void:
	var methods: Array[Array] = listen(agent.method_fired)
	agent.command("loot", chest)
	await until_doing(agent, "loot enter")
	var intent: ConatusIntent = agent.get_intent()
	check_equal([intent.step, intent.participant, intent.slot_node], ["pick_lock", chest, slot])
	agent.report_failed(intent.ticket)
	save_and_load(agent.set_taken.bind(true))
	check_equal(
		agent.get_tasks(), [{"task": "open", "method": "by_spell", "portal": null, "failures": 1}]
	)
	check("by_picking failed" in agent.explain(), "the explanation says what failed")
	check_equal(await agent.action_ended, ["loot", "done", ""])
	check(agent.get_method_weight("by_picking") < 0.5, "picking has lost weight")
	agent.command("loot", chest)
	await agent.action_ended
	check_equal([methods[0], methods[-1]], [["by_picking", "loot"], ["by_spell", "loot"]])


func test_a_step_rated_zero_is_passed_over_and_one_with_no_place_is_played_on_the_spot() -> void:
	world.set_parameter("steps.pick_lock.rating", 0.0)
	agent.simulated = true
	agent.command("loot", chest)
	await until_doing(agent, "loot enter")
	check_equal([agent.get_intent().step, place_of(agent)], ["chant", Vector3.ZERO])
	await until_doing(agent, "loot perform")
	check_equal(place_of(agent), slot.global_position)


func test_a_driver_plays_the_step_that_a_door_asks_for_and_then_goes_through() -> void:
	var door := ConatusPortal.new()
	door.kind = "door"
	door.exit = add_body("Beyond", Vector3(50, 0, 0), [])
	door.exit_area = "vault"
	add_body("Door", Vector3(2, 0, 0), [door])
	chest.move_to(Vector3(53, 0, 0), "vault")
	agent.command("loot", chest)
	await until_doing(agent, "loot enter")
	check_equal([agent.get_intent().step, agent.get_tasks()[-1].portal], ["push", door])
	check_equal(agent.get_area(), "hall")
	await until_doing(agent, "loot perform")
	check_near(place_of(agent), slot.global_position, 0.5)


func test_a_policy_is_learnt_in_the_game_and_played_after_a_load() -> void:
	var learner: ConatusLearner = _trained()
	check_equal(learner.get_moves(), PackedStringArray(["down", "up"]))
	check_equal([learner.get_best_move([1]), learner.get_best_move([4])], ["up", ""])
	check(learner.get_total_value() > 1.0, "the reward has spread back")
	agent.command("stretch", null)
	check_equal((await agent.command_ended).slice(1), ["failed", "no_method"])
	world.set_policy(learner.get_policy())
	save_and_load(agent.set_number.bind("height", 4.0))
	check_equal(await _stretch(), ["up", "up"])


func test_a_policy_is_shipped_as_a_resource() -> void:
	ResourceSaver.save(_trained().get_policy(), "user://reach.res")
	agent.get_parent().free()
	world.free()
	world = ConatusWorld.new()
	world.scenario = ConatusScenario.from_text(WORKSHOP)
	world.policies = [null, load("user://reach.res")]
	add_child(world)
	agent = add_agent(Vector3.ZERO)
	check_equal(await _stretch(), ["up", "up"])


func test_bad_input_is_refused_with_its_cause() -> void:
	var learner: ConatusLearner = ConatusLearner.create(world, "reach")
	check(not ConatusLearner.create(world, "reech"), "there is no learner")
	check_error("did you mean `reach`")
	check(not ConatusLearner.create(null, "reach"), "there is no learner")
	check_error("needs a world")
	var calls: Dictionary[String, Callable] = {
		"no move has been asked for": learner.report.bind([1], 0.0, false),
		"below each of [5]": learner.next_move.bind([1, 2]),
		"but one is -1": learner.next_move.bind([-1]),
		"a reward": learner.report.bind([1], NAN, false),
		"the policy is null": world.set_policy.bind(null),
		"policy": world.set_policy.bind(ConatusPolicy.from_bytes([1, 2, 3])),
		"unknown method": agent.get_method_weight.bind("by_force"),
	}
	for words: String in calls:
		check(not calls[words].call(), "it is refused")
		check_error(words)


## The arm starts at 1, and is rewarded at 3.
func _trained() -> ConatusLearner:
	var learner: ConatusLearner = ConatusLearner.create(world, "reach", 7)
	var height: int = 1
	while learner.get_episodes() < 30:
		var next: int = height + (1 if learner.next_move([height]) == "up" else -1)
		var answer: String = learner.report([next], float(next == 3), next == 3)
		height = {"goes_on": next, "forbidden": height, "over": 1}[answer]
	return learner


## The moves that the agent makes from a height of 1.
func _stretch() -> Array[String]:
	var moves: Array[String] = []
	var make_move: Callable = func(intent: ConatusIntent) -> void:
		if intent.step:
			moves.append(intent.step)
			agent.set_number("height", 1 + moves.count("up") - moves.count("down"))
	agent.phase_changed.connect(make_move)
	agent.set_number("height", 1.0)
	agent.command("stretch", null)
	await until_doing(agent, "stretch perform")
	return moves
