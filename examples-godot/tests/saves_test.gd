extends Test
## What a save holds, and what it opens under.


func test_a_save_from_a_handler_holds_the_signals_that_are_still_to_come() -> void:
	add_world(KITCHEN + 'actions.dig = { anywhere = true, lasts = "1s", gives = { ore = 2 } }')
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	agent.command("dig", null)
	var saves: Array[PackedByteArray] = []
	var autosave := func(_action: String, _target: Variant) -> void:
		saves.append(world.save_state())
	agent.action_started.connect(autosave, CONNECT_ONE_SHOT)
	var handovers: Array[Array] = listen(agent.goods_moved)
	world.advance(2.0)
	check_equal([saves.size(), handovers.size()], [1, 1])
	check(world.load_state(saves[0]), "the save loads")
	check_equal([handovers.size(), agent.get_stock("ore")], [2, 2.0])


func test_a_save_of_another_scenario_is_refused_unless_any_will_do() -> void:
	add_world()
	var save: PackedByteArray = world.save_state()
	world.free()
	for any: bool in [false, true]:
		world = ConatusWorld.new()
		world.scenario = ConatusScenario.from_text("characters.dog = {}")
		world.any_scenario = any
		add_child(world)
		check_equal(world.load_state(save), any)
		world.free()
	check_error("made with another scenario")


func test_any_scenario_may_be_changed_while_the_world_runs() -> void:
	add_world()
	var save: PackedByteArray = world.save_state()
	for text: String in ["characters.dog = {}", KITCHEN]:
		world.scenario.text = text
		world.any_scenario = false
		check(not world.reload(), "the reload is refused")
		check_error("made with another scenario")
		world.any_scenario = true
		check(world.reload(), "it reloads")
		world.spawn(world.get_names("character")[0], Vector3.ZERO)
	world.scenario.text = "characters.dog = {}"
	for any: bool in [false, true]:
		world.any_scenario = any
		check_equal(world.load_state(save), any)
	check_error("made with another scenario")


func test_furniture_with_no_key_and_no_name_is_found_in_a_new_run() -> void:
	var save: PackedByteArray
	for run: int in 2:
		var home := Node.new()
		home.name = "Home"
		add_child(home)
		add_world()
		var bodies: Array[Node2D] = []
		for at: int in 3:
			var table := ConatusObject.new()
			table.kind = "table"
			bodies.append(Node2D.new())
			bodies[at].position.y = 64.0 * at * (1 - run)
			bodies[at].add_child(table)
			home.add_child(bodies[at])
		if run == 0:
			save = world.save_state()
		else:
			check(world.load_state(save), "the save loads")
			check_equal(world.get_object_ids().size(), 3)
			check_equal(
				bodies.map(func(it: Node2D) -> float: return it.position.y), [0.0, 64.0, 128.0]
			)
		home.free()
		world.free()


func test_each_agent_keeps_its_body_through_a_load() -> void:
	add_world('characters.guest = {}\nspawn = [{ character = "guest", name = "Rita" }]')
	for at: int in 40:
		world.spawn("guest", Vector3(at, 0, 2))
	var before_bodies: PackedByteArray = world.save_state()
	var bare := PackedScene.new()
	var top := Node3D.new()
	bare.pack(top)
	top.free()
	world.body_scenes = {guest = bare}
	await wait(0.1)
	var agents: Array = Array(world.get_agent_ids()).map(world.get_agent)
	var places: Array = agents.map(place_of)
	check(world.load_state(world.save_state()), "the save loads")
	await wait(0.1)
	check_equal([agents.size(), agents.map(place_of)], [41, places])
	var rita: ConatusAgent = world.get_agent("Rita")
	check(world.load_state(before_bodies), "the earlier save loads")
	check_equal(world.get_agent("Rita"), rita)
