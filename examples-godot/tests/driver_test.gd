extends Test
## Moving and animating bodies: with the driver, and without.

const FIRST_LIFE: PackedScene = preload("res://tutorial/first_life.tscn")
const WITH_WALLS: PackedScene = preload("res://tutorial/with_walls.tscn")
const ROUTINE: String = """
clock.start = "12:59"
roles.sleepyhead = { actions = { nap = 0.6 } }
schedules.lazy.siesta = { from = "13:00", to = "13:05", role = "sleepyhead" }
"""
const BED: String = """
needs.sleep = { start = 0.6 }
actions.nap = { satisfies = { sleep = 0.5 }, lasts = "2s", enter = "1s", exit = "1s" }
objects.bed = { offers = "nap" }
characters.person = { speed = 2 }
areas = { downstairs = {}, upstairs = {} }
portals.stair = { step = "climb" }
"""


func test_the_tutorials_first_character_eats_naps_and_sits() -> void:
	var home: Node = FIRST_LIFE.instantiate()
	add_child(home)
	Engine.time_scale = 4.0
	for doing: String in ["eat perform", "nap perform", "sit perform"]:
		await until_doing(home.get_node("Keith/ConatusAgent"), doing, 120.0)


func test_the_tutorials_character_keeps_his_siesta_but_gets_up_to_eat() -> void:
	var home: Node = FIRST_LIFE.instantiate()
	var keith: ConatusAgent = home.get_node("Keith/ConatusAgent")
	world = home.get_node("ConatusWorld")
	world.extra_scenarios = [ConatusScenario.from_text(ROUTINE)]
	keith.start_schedule = "lazy"
	add_child(home)
	Engine.time_scale = 4.0
	var is_lazing: Callable = func() -> bool:
		return doings(keith) == "nap perform" and keith.get_intent().asker == "sleepyhead"
	await until(is_lazing, "his role puts him to bed", 120.0)
	await until_doing(keith, "eat perform", 60.0)
	check_equal(keith.get_appointment().name, "siesta")


func test_the_tutorials_second_character_walks_round_the_wall() -> void:
	var home: Node = WITH_WALLS.instantiate()
	add_child(home)
	var agent: ConatusAgent = home.get_node("Keith/ConatusAgent")
	var lowest: float = 0.0
	agent.command("nap", null)
	while doings(agent) != "nap perform":
		await get_tree().physics_frame
		lowest = maxf(lowest, place_of(agent).y)
	await wait(0.1)
	check(lowest > 455.0, "he passes below the wall")
	check_near(place_of(agent), Vector2(900, 200), 4.0)
	check_equal((home.get_node("Keith/Thoughts") as Label).text, "nap")


func test_pixels_per_metre_scale_the_walk() -> void:
	world = ConatusWorld.new()
	world.scenario = ConatusScenario.from_text(KITCHEN)
	world.pixels_per_metre = 10.0
	add_child(world)
	add_object("table", Vector2(100, 0))
	var agent: ConatusAgent = add_agent(Vector2.ZERO)
	await wait(2.0)
	check_near(place_of(agent), Vector2(40, 0), 2.0)
	check_near(agent.get_bids()[0].metres, 6.0, 0.2)


func test_each_phase_plays_its_animation_and_ends_with_it() -> void:
	add_world(BED)
	add_object("bed", Vector3(2, 0, 0))
	var player: AnimationPlayer = _player(["idle", "walk", "nap_enter", "nap", "nap_exit"], 3.0)
	var played: Array[Array] = listen(player.animation_started)
	var agent := ConatusAgent.new()
	agent.character = "person"
	add_body("Person", Vector3.ZERO, [agent, ConatusDriver3D.new(), player])
	await until_doing(agent, "nap perform")
	check_near(world.get_time(), 1.0 + 3.0, 0.2)
	await agent.action_ended
	await wait(0.05)
	check_equal(played.slice(1), [[&"walk"], [&"nap_enter"], [&"nap"], [&"nap_exit"], [&"idle"]])


func test_a_sprite_is_animated_too_and_a_looping_phase_takes_the_scenarios_time() -> void:
	add_world(BED)
	add_object("bed", Vector2.ZERO)
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = SpriteFrames.new()
	sprite.sprite_frames.add_animation("nap_enter")
	sprite.sprite_frames.add_frame("nap_enter", PlaceholderTexture2D.new())
	var agent := ConatusAgent.new()
	agent.character = "person"
	add_body("Person", Vector2.ZERO, [ConatusDriver2D.new(), agent, sprite])
	await until_doing(agent, "nap perform")
	check_equal(sprite.animation, &"nap_enter")
	check_near(world.get_time(), 1.0, 0.1)


func test_a_portal_plays_its_step_and_leads_to_another_area() -> void:
	add_world(BED)
	var bed := ConatusObject.new()
	bed.kind = "bed"
	bed.start_area = "upstairs"
	add_body("Bed", Vector3(0, 4, 3), [bed])
	var stair := ConatusPortal.new()
	stair.kind = "stair"
	stair.exit = add_body("Landing", Vector3(2, 4, 0), [])
	stair.exit_area = "upstairs"
	(add_body("Stair", Vector3.ZERO, [stair]) as Node3D).position.x = 2.0
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	await until_doing(agent, "nap enter")
	check_equal([agent.get_intent().step, agent.get_intent().portal], ["climb", stair])
	check_near(place_of(agent), Vector3(2, 0, 0), 0.1)
	await until_doing(agent, "nap perform")
	check_equal(agent.get_area(), "upstairs")
	check_near(place_of(agent), Vector3(0, 4, 3), 0.1)


func test_each_agent_gets_a_slot_of_its_own_and_faces_its_way() -> void:
	add_world(KITCHEN.replace('offers = "eat"', 'offers = "eat", slots = 2'))
	var table := ConatusObject.new()
	table.kind = "table"
	var slots: Array[ConatusSlot3D] = [ConatusSlot3D.new(), ConatusSlot3D.new()]
	slots[0].position.z = 1.0
	slots[1].position.z = -1.0
	slots[1].rotation.y = PI
	add_body("Table", Vector3(3, 0, 0), [table, slots[0], slots[1]])
	var agents: Array[ConatusAgent] = [add_agent(Vector3.ZERO), add_agent(Vector3.ZERO, false)]
	agents[1].simulated = true
	await wait(3.0)
	check(agents[0].get_intent().slot_node != agents[1].get_intent().slot_node, "the slots differ")
	for agent: ConatusAgent in agents:
		var slot: Node3D = agent.get_intent().slot_node
		check_near(place_of(agent), slot.global_position, 0.1)
		check_near((agent.get_parent() as Node3D).global_basis.z, slot.global_basis.z, 0.01)


func test_a_character_body_with_avoidance_stops_for_a_pause_and_gets_there() -> void:
	var home: Node = WITH_WALLS.instantiate()
	add_child(home)
	var body := CharacterBody2D.new()
	var agent := ConatusAgent.new()
	var navigation := NavigationAgent2D.new()
	agent.character = "person"
	navigation.avoidance_enabled = true
	body.position = Vector2(200, 500)
	for part: Node in [agent, navigation, ConatusDriver2D.new()]:
		body.add_child(part)
	home.get_node("Keith").free()
	home.add_child(body)
	agent.command("nap", null)
	await wait(1.0)
	agent.set_paused(true)
	await wait(0.1)
	var stood_at: Vector2 = body.position
	await wait(1.0)
	check_equal(body.position, stood_at)
	agent.set_paused(false)
	await until_doing(agent, "nap perform")
	check_near(body.position, Vector2(900, 200), 12.0)


func test_a_game_with_its_own_movement_answers_the_signal() -> void:
	add_world(BED)
	add_object("bed", Vector3(5, 0, 0))
	var agent: ConatusAgent = add_agent(Vector3.ZERO, false)
	var phases: Array[String] = []
	var carry_out := func(intent: ConatusIntent) -> void:
		phases.append(intent.phase)
		if intent.awaits_report:
			(agent.get_parent() as Node3D).position = intent.destination
			check(agent.report_done(intent.ticket), "the report counts")
			check(not agent.report_done(intent.ticket), "a second one does not")
	agent.phase_changed.connect(carry_out)
	check_equal(await agent.action_ended, ["nap", "done", ""])
	check_equal(phases, ["travel", "enter", "perform", "exit"])


func test_a_paused_or_taken_agent_stands_still_and_then_goes_on() -> void:
	add_world()
	add_object("table", Vector3(9, 0, 0))
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	for switch: Callable in [agent.set_paused, agent.set_taken]:
		await wait(1.0)
		switch.call(true)
		await wait(0.05)
		var stood_at: Vector3 = place_of(agent)
		await wait(2.0)
		check_equal(place_of(agent), stood_at)
		switch.call(false)
	await until_doing(agent, "eat perform", 4.0)


func _player(names: PackedStringArray, seconds: float) -> AnimationPlayer:
	var library := AnimationLibrary.new()
	for each: String in names:
		var animation := Animation.new()
		animation.length = seconds
		library.add_animation(each, animation)
	var player := AnimationPlayer.new()
	player.add_animation_library("", library)
	return player
