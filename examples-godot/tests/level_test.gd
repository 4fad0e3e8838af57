extends Test
## Bodies that collide and fall, in a level with a narrow door, a ramp and stairs.

const ERRANDS: String = """
needs.hunger = { fills_in = "4m", start = [0, 0.6] }
needs.thirst = { fills_in = "4m", start = [0, 0.6] }
actions.eat = { satisfies.hunger = 0.6, lasts = "4s", persistence = 3 }
actions.drink = { satisfies.thirst = 0.6, lasts = "4s", persistence = 3 }
actions.rest = {}
objects.table = { offers = "eat", slots = 4 }
objects.well = { offers = "drink", slots = 4 }
characters.person = { idle = "rest", speed = 2 }
"""


func test_a_body_climbs_the_ramp_and_the_stairs_and_comes_down_both() -> void:
	add_world("characters.person.speed = 2")
	add_child(Level.new())
	var agent: ConatusAgent = new_agent()
	var body: CharacterBody3D = Level.new_walker(agent)
	body.position = Vector3(-5, 1, 0)
	add_child(body)
	await wait(1.0)
	check_near(body.position.y, 0.0, 0.02)
	var stops: Array[Vector3] = [Vector3(-5, 2, -11), Vector3(5, 2, -11), Vector3(5, 0, -2)]
	for stop: Vector3 in stops + [stops[1], stops[0], Vector3(-5, 0, 0)]:
		agent.command("go_to", stop)
		var began: float = world.get_time()
		check_equal((await agent.command_ended)[1], "done")
		await wait(0.3)
		check_near(body.position, stop, 0.15)
		check(world.get_time() - began < 7.5, "it takes the short way to %s" % stop)


func test_thirty_bodies_share_the_door() -> void:
	add_world(ERRANDS)
	add_child(Level.new())
	for at: int in 4:
		add_object("table", Vector3(-7.5 + 5 * at, Level.RISE, -15))
		add_object("well", Vector3(-7.5 + 5 * at, 0, 16))
	for at: int in 30:
		var body: CharacterBody3D = Level.new_walker(new_agent())
		body.position = Vector3(-7 + at % 15, 0, 10 if at < 15 else 1)
		add_child(body)
	var watch := BodyWatch.new(world, 0.6)
	add_child(watch)
	world.start_tally()
	await wait(600.0 if is_soak() else 60.0)
	check_equal(watch.faults, PackedStringArray())
	check(watch.get_overlap() < 0.02, "bodies seldom overlap: %.4f" % watch.get_overlap())
	var actions: Dictionary = world.get_tally().actions
	check(mini(actions.eat.started, actions.drink.started) >= 15, "they get through: %s" % actions)
	var figures: Array = [watch.trips, actions.eat.started, 100.0 * watch.get_overlap()]
	print("       %d walks, %d meals, %.2f%% overlap" % figures)


func test_a_plain_node_keeps_its_height_above_the_stairs() -> void:
	add_world("characters.person.speed = 2")
	add_child(Level.new())
	var agent: ConatusAgent = add_agent(Vector3(5, 0, -2))
	await wait(0.1)
	agent.command("go_to", Vector3(5, 2, -12))
	await agent.command_ended
	await wait(0.2)
	check_near(place_of(agent), Vector3(5, 2, -12), 0.1)


func test_bodies_that_appear_on_one_spot_stay_on_the_ground() -> void:
	add_world('characters.person = {}\nspawn = [{ character = "person", count = 4 }]')
	add_child(Level.new())
	var walker: CharacterBody3D = Level.new_walker(new_agent())
	for part: Node in walker.get_children():
		part.owner = walker
	var scene := PackedScene.new()
	scene.pack(walker)
	walker.free()
	world.body_scenes = {person = scene}
	for at: int in 2:
		var placed: CharacterBody3D = Level.new_walker(new_agent())
		placed.position.x = 5.0
		add_child(placed)
		placed.get_child(1).command("go_to", Vector3(8, 0, at))
	var highest: float = 0.0
	for frame: int in 120:
		await get_tree().physics_frame
		for body: CharacterBody3D in find_children("*", "CharacterBody3D", true, false):
			highest = maxf(highest, body.position.y)
	check_equal(find_children("*", "CharacterBody3D", true, false).size(), 6)
	check_near(highest, 0.0, 0.1)


func test_a_body_gets_past_the_player_who_stands_in_the_door() -> void:
	add_world("characters.person = {}\ncharacters.player.mindless = true")
	add_child(Level.new())
	var agents: Array[ConatusAgent] = [new_agent(), new_agent("player")]
	for at: int in 2:
		var body: CharacterBody3D = Level.new_walker(agents[at])
		body.position.z = 3.0 + 3.0 * at
		add_child(body)
	agents[0].command("go_to", Vector3(0, 0, 9))
	check_equal((await agents[0].command_ended)[1], "done")
	check_near(place_of(agents[1]), Vector3(0, 0, 6), 0.01)
