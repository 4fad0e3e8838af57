extends Test
## Observers, threads and counters.

const FLOORS: String = "areas = { ground = {}, cellar = {} }\n"


func test_agents_are_near_only_around_the_camera_and_after_a_load_too() -> void:
	add_world()
	var crowd: PackedInt64Array = world.spawn_crowd(
		"person", PackedVector3Array([Vector3(30, 0, 0), Vector3(100, 0, 0)])
	)
	var driven: ConatusAgent = add_agent(Vector3(500, 0, 0))
	var camera: Node3D = add_body("Camera", Vector3.ZERO, [ConatusObserver.new()])
	await wait(0.1)
	check_equal([_are_far(crowd), driven.get_detail()], [[false, true], "near"])
	save_and_load(world.set_detail.bind(crowd, "far"))
	camera.position.x = 100.0
	await wait(0.1)
	check_equal(_are_far(crowd), [true, false])
	camera.free()
	await wait(0.1)
	check_equal(_are_far(crowd), [true, false])


func test_in_a_populous_world_those_beyond_three_radii_are_distant() -> void:
	add_world()
	var places: PackedVector3Array = []
	for step: int in 600:
		places.append(Vector3(step, 0, 0))
	var crowd: PackedInt64Array = world.spawn_crowd("person", places)
	add_body("Camera", Vector3.ZERO, [ConatusObserver.new()])
	await wait(0.2)
	var detail_of := func(at: int) -> String: return world.get_agent(crowd[at]).get_detail()
	check_equal([0, 100, 599].map(detail_of), ["near", "far", "distant"])
	world.get_agent(crowd[599]).set_detail("far")
	world.set_detail(crowd.slice(0, 1), "distant")
	check(not world.set_detail(crowd, "remote"), "an unknown detail is refused")
	check_error("`remote` is not one of: near, far, distant")
	check_equal([0, 100, 599].map(detail_of), ["distant", "far", "far"])


func test_a_skip_is_spread_over_frames_under_a_budget_and_gives_the_bodies_back() -> void:
	add_world()
	var driven: ConatusAgent = add_agent(Vector3(5, 0, 0))
	await wait(0.1)
	world.time_budget = 200
	var began: float = world.get_time()
	world.start_skip(3600.0)
	check(world.get_skip_left() > 0.0, "it has only begun")
	while world.get_skip_left() > 0.0:
		await wait(0.05)
	check(world.get_time() >= began + 3600.0, "the hour has passed")
	check_equal([driven.simulated, driven.get_detail()], [false, "near"])


func test_an_observer_in_2d_reaches_so_many_pixels_in_the_area_of_its_agent() -> void:
	add_world(FLOORS + KITCHEN)
	var player: ConatusAgent = add_agent(Vector2.ZERO, false)
	var observer := ConatusObserver.new()
	observer.radius = 200.0
	player.add_sibling(observer)
	var crowd: PackedInt64Array = [
		world.spawn("person", Vector2(150, 0)),
		world.spawn("person", Vector2(300, 0)),
		world.spawn("person", Vector2(150, 0), "cellar"),
	]
	world.advance(0.1)
	check_equal(_are_far(crowd), [false, true, true])
	player.move_to(Vector2.ZERO, "cellar")
	observer.enabled = false
	world.advance(0.1)
	check_equal(_are_far(crowd), [false, true, true])
	observer.enabled = true
	world.advance(0.1)
	check_equal(_are_far(crowd), [true, true, false])


func test_an_observer_that_is_set_up_wrongly_is_named_once_and_time_goes_on() -> void:
	add_world(FLOORS + KITCHEN)
	var observer := ConatusObserver.new()
	observer.area = "celar"
	add_body("Camera", Vector3.ZERO, [observer])
	check(world.advance(1.0) and world.advance(1.0), "time passes")
	check_error("ConatusObserver: unknown area `celar`")
	observer.area = ""
	observer.radius = -1.0
	check(world.advance(1.0) and world.advance(1.0), "time passes")
	check_error("an observer's radius")


func test_any_number_of_threads_gives_the_same_state() -> void:
	var states: Array[int] = []
	for threads: int in [1, 3]:
		_add_crowded_world(KITCHEN, threads)
		world.advance(1.0)
		save_and_load(world.advance.bind(0.1))
		world.advance(1.0)
		states.append(world.get_state_hash())
		world.free()
	check_equal(states[0], states[1])


func test_no_threads_is_refused() -> void:
	world = ConatusWorld.new()
	world.scenario = ConatusScenario.from_text(KITCHEN)
	world.threads = 0
	add_child(world)
	check_error("the number of threads")
	check(not world.is_running(), "it does not start")


func test_the_counters_and_monitors_show_what_a_budget_puts_off() -> void:
	_add_crowded_world("choice.budget = 10\n" + KITCHEN, 1)
	world.advance_beats(5)
	var counters: Dictionary = world.get_counters()
	check_equal(counters.decisions, 50)
	check(counters.put_off > 0 and counters.bytes > 0 and counters.seconds > 0.0, "all are counted")
	check_equal(Performance.get_custom_monitor("Conatus/Decisions put off"), counters.put_off)
	check_equal(Performance.get_custom_monitor("Conatus/Memory (MB)"), counters.bytes / 1e6)
	check_equal(Performance.get_custom_monitor("Conatus/Core (ms)"), counters.last_seconds * 1e3)


func _add_crowded_world(text: String, threads: int) -> void:
	world = ConatusWorld.new()
	world.scenario = ConatusScenario.from_text(text)
	world.threads = threads
	add_child(world)
	var places: PackedVector3Array = []
	for index: int in 1000:
		places.append(Vector3(index, 0, 0))
		if index % 10 == 0:
			world.place("table", Vector3(index, 0, 3))
	world.spawn_crowd("person", places)


func _are_far(crowd: PackedInt64Array) -> Array:
	return Array(crowd).map(
		func(id: int) -> bool: return world.get_agent(id).get_detail() != "near"
	)
