extends Test
## Scenario files, reloads and saves.

const FILE: String = "user://watched.conatus.toml"


func _exit_tree() -> void:
	DirAccess.remove_absolute(FILE)


func test_a_saved_file_is_reloaded_under_the_walking_agent() -> void:
	_watch(KITCHEN)
	add_object("table", Vector3(1e5, 0, 0))
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	agent.command("eat", null)
	await until_doing(agent, "eat travel")
	_write(KITCHEN + "needs.thirst = {}")
	await _until_read(func() -> bool: return agent.get_needs().has("thirst"))
	var was_at: Vector3 = place_of(agent)
	await wait(1.0)
	check_near(place_of(agent), was_at + Vector3(2, 0, 0), 0.1)


func test_a_file_saved_with_an_error_shows_its_line_and_life_goes_on() -> void:
	_watch(KITCHEN)
	add_object("table", Vector3(2, 0, 0))
	_write(KITCHEN.replace("{ hunger = 0.5 }", "{ hungr = 0.5 }"))
	await _until_read(func() -> bool: return not errors.is_empty())
	check("watched.conatus.toml:3" in world.get_last_error(), "the error has its line")
	check_error("did you mean `hunger`?")
	await until_doing(add_agent(Vector3.ZERO), "eat perform")


func test_a_world_starts_once_its_broken_file_is_mended() -> void:
	_watch("needs = [")
	check_error("watched.conatus.toml:1")
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	check_error("the world is not running")
	_write(KITCHEN)
	await _until_read(agent.is_in_world)


func test_a_node_hears_when_a_reload_takes_its_kind_away() -> void:
	add_world()
	var table: ConatusObject = add_object("table", Vector3.ZERO)
	var removals: Array[Array] = listen(table.removed)
	world.scenario.text = KITCHEN.replace("objects.table", "objects.desk")
	check(world.reload(), "it reloads")
	check(removals.size() == 1 and not table.is_in_world(), "the table is gone")


func test_a_scene_loads_on_another_thread() -> void:
	var path: String = "res://tutorial/with_walls.tscn"
	ResourceLoader.load_threaded_request(path, "", true, ResourceLoader.CACHE_MODE_IGNORE_DEEP)
	while ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		await get_tree().process_frame
	var home: Node = (ResourceLoader.load_threaded_get(path) as PackedScene).instantiate()
	add_child(home)
	check((home.get_node("ConatusWorld") as ConatusWorld).is_running(), "the world runs")


func test_a_load_gives_the_very_state_that_was_saved() -> void:
	add_world()
	add_object("table", Vector3(4, 0, 0))
	add_agent(Vector3.ZERO)
	await wait(1.0)
	var save: PackedByteArray = world.save_state()
	var state: int = world.get_state_hash()
	await wait(3.0)
	world.load_state(save)
	check_equal(world.get_state_hash(), state)


func test_a_damaged_save_is_refused_and_changes_nothing() -> void:
	add_world()
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	var save: PackedByteArray = world.save_state()
	await wait(1.0)
	var state: int = world.get_state_hash()
	var damaged: Array[PackedByteArray] = [
		[], save.slice(0, 12), save.slice(0, 30), save.slice(0, -1)
	]
	for at: int in range(0, save.size(), 37):
		damaged.append(save.duplicate())
		damaged[-1][at] ^= 1
	for bytes: PackedByteArray in damaged:
		check(not world.load_state(bytes), "the load is refused")
		check_error("Conatus: ")
	check(world.get_state_hash() == state and agent.is_in_world(), "nothing has changed")


func test_a_load_tells_newer_nodes_and_keeps_those_without_one() -> void:
	add_world()
	var old: ConatusAgent = add_agent(Vector3.ZERO)
	var key: String = old.get_world_key()
	var save: PackedByteArray = world.save_state()
	var table: ConatusObject = add_object("table", Vector3(2, 0, 0))
	var missing: Array[Array] = listen(table.missing_from_save)
	old.get_parent().free()
	world.load_state(save)
	check(missing.size() == 1 and table.is_in_world(), "the table has joined afresh")
	check_equal(world.get_keys_without_nodes(), PackedStringArray([key]))
	await until_doing(world.get_agent(key), "eat perform", 3.0)


func test_a_recording_of_a_driven_agent_replays_to_the_same_state() -> void:
	add_world()
	world.start_recording(1)
	add_object("table", Vector3(3, 0, 0))
	await until_doing(add_agent(Vector3.ZERO), "eat perform")
	var replay: ConatusReplay = ConatusReplay.open(world.get_recording())
	check_equal(replay.advance(100_000), "finished")
	check_equal(
		[replay.get_beat(), replay.get_state_hash()], [world.get_beat(), world.get_state_hash()]
	)
	check(world.stop_recording() and world.load_state(replay.save_state()), "its end can be loaded")


func test_an_agent_moves_to_another_world_with_its_needs_and_key() -> void:
	add_world()
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	agent.set_need("hunger", 0.9)
	var bytes: PackedByteArray = agent.export_agent()
	agent.get_parent().free()
	world.free()
	add_world()
	var id: int = world.import_agent(bytes, Vector3(4, 0, 0))
	agent = add_agent(Vector3.ZERO)
	check_equal([agent.get_id(), place_of(agent)], [id, Vector3(4, 0, 0)])
	check_near(agent.get_need("hunger"), 0.9, 0.001)


func _write(text: String) -> void:
	FileAccess.open(FILE, FileAccess.WRITE).store_string(text)


func _watch(text: String) -> void:
	_write(text)
	world = ConatusWorld.new()
	world.scenario = load(FILE)
	add_child(world)


## Files are watched by the wall clock, which these frames outrun.
func _until_read(condition: Callable) -> void:
	for attempt: int in 200:
		if not condition.call():
			OS.delay_msec(50)
			await get_tree().process_frame
	check(condition.call(), "the file is read")
