extends Test
## The apartment as it is played, on its baked navigation mesh.

const SCENE: PackedScene = preload("res://apartment/apartment.tscn")

var apartment: Apartment
var keith: ConatusAgent
var dog: ConatusAgent


func _ready() -> void:
	_move_in()


func _move_in() -> void:
	apartment = SCENE.instantiate()
	apartment.save_file = "res://.godot/test.save"
	# Nobody sees it, and drawing it is most of a frame's work.
	apartment.get_node("Hud").free()
	add_child(apartment)
	world = apartment.world
	keith = apartment.get_node("Keith/ConatusAgent")
	dog = apartment.get_node("Dog/ConatusAgent")
	apartment.set_speed(8.0)


func test_the_tenant_lives_90_minutes_with_no_need_in_danger() -> void:
	var endings: Array[Array] = listen(keith.action_ended)
	apartment.set_speed(16.0)
	world.start_tally()
	await wait(90 * 60)
	var tally: Dictionary = world.get_tally()
	check_near(world.get_time(), 5400.0, 2.0)
	check(not keith.simulated and not dog.simulated, "the game moved them")
	for need: String in tally.needs:
		check(tally.needs[need].danger == 0.0, "%s is never in danger" % need)
	var outcomes: Array = endings.map(func(ending: Array) -> String: return ending[1])
	check(outcomes.count("done") > 100, "he finishes over 100 actions")
	for ending: Array in endings:
		check(ending[2] not in ["unreachable", "no_progress"], "he gets there: %s" % [ending])
	print("       %d actions done, %d failed" % [outcomes.count("done"), outcomes.count("failed")])


func test_every_piece_of_furniture_can_be_walked_to() -> void:
	var endings: Array[Array] = listen(keith.command_ended)
	for id: int in world.get_object_ids():
		keith.command(keith.get_menu(id)[0].action, id)
	var count: int = world.get_object_ids().size()
	await until(func() -> bool: return endings.size() == count, "all commands end", 2000.0)
	check_equal(endings.filter(func(ending: Array) -> bool: return ending[1] != "done"), [])


func test_he_flees_a_fire_keeps_clear_and_cooks_again_when_it_is_out() -> void:
	keith.command("cook", null)
	await until_doing(keith, "cook perform", 60.0)
	var noticed: Array[Array] = listen(keith.noticed)
	apartment.set_burning(true)
	var fire: Node3D = apartment.get_node("Fire")
	await until_doing(keith, "flee travel", 2.0)
	check_equal(noticed, [[fire.get_node("ConatusDanger")]])
	await wait(15.0)
	var nearest: float = INF
	for second: int in 300:
		nearest = minf(nearest, fire.position.distance_to(place_of(keith)))
		await wait(1.0)
	check(nearest > 2.9, "he stays outside its 3 m, but came within %.1f" % nearest)
	apartment.set_burning(false)
	keith.command("cook", null)
	await until_doing(keith, "cook perform", 60.0)


func test_he_gives_up_on_a_room_whose_door_is_blocked_and_goes_once_it_is_clear() -> void:
	var shelf: Node3D = apartment.get_node("Rooms/Shelf")
	var was_at: Vector3 = shelf.position
	var endings: Array[Array] = listen(keith.command_ended)
	keith.move_to(Vector3(3, 0, -3))
	keith.command("use_toilet", null)
	await until_doing(keith, "use_toilet travel")
	shelf.position = Vector3(-4.5, 0, 0)
	apartment.rooms.bake_navigation_mesh(false)
	await until(func() -> bool: return not endings.is_empty(), "the command ends")
	check_equal(endings[0].slice(1), ["failed", "unreachable"])
	shelf.position = was_at
	apartment.rooms.bake_navigation_mesh(false)
	await wait(1.0)
	keith.command("use_toilet", null)
	await until_doing(keith, "use_toilet perform", 60.0)


func test_he_gives_up_at_an_obstacle_that_the_mesh_does_not_know_of() -> void:
	var endings: Array[Array] = listen(keith.command_ended)
	(apartment.get_node("Rooms/Sofa") as Node3D).transform = Transform3D(
		Basis(), Vector3(-4.5, 0, 0)
	)
	keith.command("wash", null)
	await until(func() -> bool: return not endings.is_empty(), "the command ends")
	check_equal(endings[0].slice(1), ["failed", "no_progress"])


func test_he_follows_furniture_that_is_moved() -> void:
	var plant: Node3D = apartment.get_node("Rooms/Plant")
	keith.command("water", null)
	await until_doing(keith, "water travel")
	plant.position = Vector3(3, 0, 1.5)
	apartment.rooms.bake_navigation_mesh(false)
	await until_doing(keith, "water perform", 60.0)
	check_near(place_of(keith), (plant.get_node("Slot") as Node3D).global_position, 0.3)


func test_he_eats_elsewhere_when_the_fridge_is_emptied() -> void:
	var fridge: ConatusObject = world.get_object("Fridge")
	keith.set_need("hunger", 0.9)
	keith.command("snack", fridge)
	await until_doing(keith, "snack perform")
	apartment.empty_fridge()
	check_equal((await keith.command_ended)[2], "out_of_stock")
	await until(func() -> bool: return keith.get_need("hunger") < 0.5, "he is fed", 70.0)
	check(fridge.get_stock("food") < 5.0, "the fridge is still too bare to eat from")


func test_a_save_in_mid_action_goes_on_from_there_in_a_new_scene() -> void:
	keith.command("sleep", null, true)
	await until_doing(keith, "sleep perform", 60.0)
	(apartment.get_node("Rooms/Plant") as Node3D).position = Vector3(-1, 0, -3.5)
	(apartment.get_node("Rooms/Plant") as Node3D).rotation.y = 1.0
	apartment.set_burning(true)
	await wait(5.0)
	check(apartment.save_game(), "it saves")
	var before: Array = [keith.get_needs(), keith.get_intent().progress, world.get_time()]
	var places: Array[Vector3] = [place_of(keith), place_of(dog)]
	apartment.free()

	_move_in()
	check(apartment.load_game(), "it loads")
	check_equal([keith.get_needs(), keith.get_intent().progress, world.get_time()], before)
	check_equal([place_of(keith), place_of(dog)], places)
	var plant: Node3D = apartment.get_node("Rooms/Plant")
	check_near(plant.position, Vector3(-1, 0, -3.5), 0.001)
	check_near(plant.rotation.y, 1.0, 0.001)
	check(apartment.is_burning() and world.get_danger_ids().size() == 1, "the one fire is back")
	check_equal(
		(apartment.get_node("Keith/AnimationPlayer") as AnimationPlayer).current_animation, "sleep"
	)
	var endings: Array[Array] = listen(keith.command_ended)
	await until(func() -> bool: return not endings.is_empty(), "he wakes", 150.0)
	check_equal(endings[0][1], "done")


func test_a_save_on_the_way_walks_on_and_puts_out_a_later_fire() -> void:
	keith.command("read", null)
	await wait(5.0)
	apartment.save_game()
	var was_at: Vector3 = place_of(keith)
	apartment.set_burning(true)
	await wait(10.0)
	apartment.load_game()
	check_equal([place_of(keith), doings(keith)], [was_at, "read travel"])
	check(world.get_danger_ids().is_empty(), "there is no fire")
	await until_doing(keith, "read perform", 60.0)


func test_off_screen_he_walks_round_the_walls_and_comes_back_where_he_has_got_to() -> void:
	await wait(1.0)
	var map: RID = apartment.rooms.get_navigation_map()
	keith.command("phone", null)
	keith.set_on_screen(false)
	check(keith.simulated and keith.get_detail() == "far", "he is simulated and far")
	var strayed: float = 0.0
	for step: int in 80:
		await wait(0.2)
		var at: Vector3 = place_of(keith)
		strayed = maxf(strayed, at.distance_to(NavigationServer3D.map_get_closest_point(map, at)))
	check(strayed < 0.2, "he keeps to the mesh, but strayed %.2f m" % strayed)
	var got_to: Vector3 = place_of(keith)
	check(got_to.x > 1.0, "he has crossed the lounge")
	keith.set_on_screen(true)
	await get_tree().physics_frame
	check(not keith.simulated and keith.get_detail() == "near", "he is hosted and near")
	check_near(place_of(keith), got_to, 0.2)
	await until_doing(keith, "phone perform")
