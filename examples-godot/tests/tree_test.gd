extends Test
## What a game does to nodes: freeing, moving, pausing, and changing the scene.


func test_a_freed_object_ends_the_action_at_it() -> void:
	add_world()
	var table: ConatusObject = add_object("table", Vector3(2, 0, 0))
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	var endings: Array[Array] = listen(agent.action_ended)
	await until_doing(agent, "eat perform")
	table.get_parent().queue_free()
	await wait(0.1)
	check_equal(endings, [["eat", "failed", "target_gone"]])
	check(world.get_object_ids().is_empty(), "the table is gone")


func test_an_intent_that_outlasts_its_target_has_null_for_it() -> void:
	add_world()
	var table := ConatusObject.new()
	table.kind = "table"
	var body: Node = add_body("Table", Vector3(2, 0, 0), [table, ConatusSlot3D.new()])
	var intent: ConatusIntent = await add_agent(Vector3.ZERO).phase_changed
	check(intent.slot_node != null, "it has a slot")
	body.free()
	check_equal([typeof(intent.target), intent.slot_node], [TYPE_NIL, null])
	await wait(0.5)


func test_a_driver_whose_agent_alone_is_freed_stops() -> void:
	add_world()
	add_object("table", Vector3(9, 0, 0))
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	var body: Node3D = agent.get_parent()
	await wait(1.0)
	agent.queue_free()
	await wait(1.0)
	check_near(body.position.x, 2.0, 0.2)


func test_each_node_joins_the_world_that_is_nearest() -> void:
	var worlds: Array[ConatusWorld] = []
	for title: String in ["Left", "Right"]:
		add_world()
		world.reparent(add_body(title, Vector3.ZERO, []))
		worlds.append(world)
	for each: ConatusWorld in worlds:
		check_equal(add_agent(Vector3.ZERO, true, each.get_parent()).get_world(), each)


func test_a_driver_gets_its_phase_though_a_crowd_floods_the_events() -> void:
	add_world(KITCHEN + 'actions.rest = { anywhere = true }\ncharacters.extra = { idle = "rest" }')
	var positions: PackedVector3Array = []
	positions.resize(25_000)
	var crowd: PackedInt64Array = world.spawn_crowd("extra", positions)
	var agent: ConatusAgent = add_agent(Vector3.ZERO, false)
	var phases: Array[Array] = listen(agent.phase_changed)
	world.set_detail(crowd, "far")
	agent.command("go_to", Vector3(5, 0, 0))
	var events: Array[Array] = listen(world.happened)
	world.advance(0.05)
	var kinds: Array = events.map(func(told: Array) -> String: return told[0].kind)
	check_equal([kinds.count("action_chosen"), kinds.count("events_lost")], [25_001, 0])
	check_equal([phases.size(), phases[0][0].action], [1, "go_to"])
	world.free()


func test_a_freed_agent_gives_up_its_place() -> void:
	add_world()
	var table: ConatusObject = add_object("table", Vector3(2, 0, 0))
	var first: ConatusAgent = add_agent(Vector3.ZERO)
	await until_doing(first, "eat travel")
	var second: ConatusAgent = add_agent(Vector3.ZERO)
	first.get_parent().free()
	await until_doing(second, "eat perform")
	check_equal(table.get_occupants(), [{"agent": second, "slot": ""}])
	check_equal(world.get_agent_ids().size(), 1)


func test_a_handler_may_free_anything_the_world_too() -> void:
	add_world()
	var table: ConatusObject = add_object("table", Vector3(2, 0, 0))
	var first: ConatusAgent = add_agent(Vector3.ZERO)
	var second: ConatusAgent = add_agent(Vector3.ZERO)
	second.command("go_to", Vector3(9, 0, 0))
	var free_all := func(_action: String, _target: Variant) -> void:
		table.get_parent().free()
		second.get_parent().free()
		world.queue_free()
	first.action_chosen.connect(free_all, CONNECT_ONE_SHOT)
	await wait(1.0)
	check(not is_instance_valid(world) and not first.is_in_world(), "the world is gone")


func test_a_handler_may_make_any_call() -> void:
	add_world()
	add_object("table", Vector3(2, 0, 0))
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	var start: PackedByteArray = world.save_state()
	var answers: Array[bool] = []
	var meddle := func(_action: String, _target: Variant) -> void:
		answers.append(agent.set_need("hunger", 1.0) and not agent.explain().is_empty())
		answers.append(world.advance(1.0) and world.skip(60.0) and world.reload())
		answers.append(add_agent(Vector3.ONE).remove() and world.load_state(start))
	agent.action_started.connect(meddle, CONNECT_ONE_SHOT)
	await until(func() -> bool: return not answers.is_empty(), "the handler runs")
	check_equal(answers, [true, true, true])
	check(world.get_time() < 0.1, "time is back at the start")
	await until_doing(agent, "eat perform")


func test_a_handler_that_keeps_causing_its_own_signal_does_not_hang_the_game() -> void:
	add_world()
	add_object("table", Vector3(20, 0, 0))
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	var toggle := func(_intent: ConatusIntent) -> void: agent.simulated = not agent.simulated
	agent.phase_changed.connect(toggle)
	await wait(1.0)
	check_near(world.get_time(), 1.0, 0.05)


func test_a_body_that_changes_parent_keeps_its_agent() -> void:
	add_world()
	add_object("table", Vector3(6, 0, 0))
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	var id: int = agent.get_id()
	await until_doing(agent, "eat travel")
	agent.get_parent().reparent(add_body("Cart", Vector3(0, 0, 3), []))
	await until_doing(agent, "eat perform")
	check_equal(world.get_agent_ids(), PackedInt64Array([id]))
	check(add_agent(Vector3.ZERO).get_id() != id, "another can come to its old path")


func test_a_body_may_be_placed_after_it_is_added() -> void:
	add_world()
	var table: ConatusObject = add_object("table", Vector3.ZERO)
	(table.get_parent() as Node3D).position = Vector3(5, 0, 1)
	await wait(0.05)
	check_equal(table.get_position(), Vector3(5, 0, 1))


func test_nodes_wait_for_a_world_that_comes_later() -> void:
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	check_error("the tree has no ConatusWorld")
	add_world()
	add_object("table", Vector3(2, 0, 0))
	await until_doing(agent, "eat perform")


func test_nothing_moves_while_the_tree_is_paused() -> void:
	add_world()
	add_object("table", Vector3(6, 0, 0))
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	await wait(1.0)
	get_tree().paused = true
	var before: Array = [world.get_state_hash(), place_of(agent)]
	await wait(60.0)
	check_equal([world.get_state_hash(), place_of(agent)], before)
	get_tree().paused = false
	await until_doing(agent, "eat perform", 3.0)


func test_the_time_scale_speeds_up_clock_and_body_alike() -> void:
	add_world()
	add_object("table", Vector3(100, 0, 0))
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	Engine.time_scale = 10.0
	for frame: int in 120:
		await get_tree().physics_frame
	check_near(world.get_time(), 20.0, 0.4)
	check_near(place_of(agent), Vector3(40, 0, 0), 1.0)


func test_life_goes_on_through_a_change_of_scene_and_the_nodes_find_it_again() -> void:
	var level := Node3D.new()
	level.name = "Level"
	add_object("table", Vector3(20, 0, 0), level)
	add_agent(Vector3.ZERO, true, level)
	for node: Node in level.find_children("*", "", true, false):
		node.owner = level
	var scene := PackedScene.new()
	scene.pack(level)
	level.free()
	add_world()

	get_tree().change_scene_to_packed(scene)
	await wait(2.0)
	var ids: PackedInt64Array = world.get_agent_ids()
	get_tree().change_scene_to_node(Node.new())
	await wait(4.0)
	check(world.get_agent(ids[0]).simulated, "it lives on")
	check_equal(world.get_keys_without_nodes().size(), 2)
	get_tree().change_scene_to_packed(scene)
	await get_tree().scene_changed
	var agent: ConatusAgent = get_tree().current_scene.get_node("Person/ConatusAgent")
	check_equal([world.get_agent_ids(), world.get_object_ids().size()], [ids, 1])
	check_near(place_of(agent), Vector3(12, 0, 0), 0.5)
	await until_doing(agent, "eat perform", 5.0)
	get_tree().unload_current_scene()


func test_a_persistent_agent_outlives_its_node() -> void:
	add_world()
	var agent: ConatusAgent = add_agent(Vector3(1, 0, 2))
	agent.persistent = true
	agent.set_need("hunger", 0.9)
	agent.get_parent().free()
	var again: ConatusAgent = add_agent(Vector3.ZERO)
	check_near(again.get_need("hunger"), 0.9, 0.001)
	check_equal(place_of(again), Vector3(1, 0, 2))


func test_a_notifier_makes_the_agent_simulated_while_it_is_off_screen() -> void:
	add_world()
	add_object("table", Vector2(640, 0))
	var agent := ConatusAgent.new()
	var notifier := VisibleOnScreenNotifier2D.new()
	agent.character = "person"
	agent.screen_notifier = notifier
	add_body("Person", Vector2.ZERO, [agent, notifier, ConatusDriver2D.new()])
	await wait(2.0)
	check(agent.simulated, "it starts off screen")
	check_near(place_of(agent), Vector2(256, 0), 16.0)
	# Without a window nothing is ever on screen.
	notifier.screen_entered.emit()
	check(not agent.simulated, "it is hosted")
	await until_doing(agent, "eat perform", 4.0)


func test_a_node_takes_over_what_the_scenario_spawned_under_its_name() -> void:
	add_world(KITCHEN + 'spawn = [{ character = "person", name = "Person", start.hunger = 0.1 }]')
	var agent: ConatusAgent = add_agent(Vector3(3, 0, 0))
	check_equal([world.get_agent_ids().size(), agent.get_position()], [1, Vector3(3, 0, 0)])
	check_near(agent.get_need("hunger"), 0.1, 0.001)


func test_the_monitors_come_and_go_with_the_world() -> void:
	add_world()
	add_agent(Vector3.ZERO)
	check_equal(Performance.get_custom_monitor("Conatus/Agents"), 1.0)
	world.free()
	check(not Performance.has_custom_monitor("Conatus/Agents"), "the monitor is gone")
