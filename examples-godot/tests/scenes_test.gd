extends Test
## Areas, bodies on demand, walls, zones, stored ids and gizmos, each by itself.

const HOUSE: String = """
areas = { town = {}, house = {} }
portals.door = {}
zones.lawn = {}
actions.sleep = { score = 0.5, lasts = "3s", cooldown = "1h" }
objects.bed.offers = "sleep"
characters.person.speed = 5
place = [
	{ portal = "door", at = [5, 0], to = [1, 8], to_area = "house" },
	{ object = "bed", at = [3, 3], area = "house" },
]
"""


func test_a_body_is_out_of_sight_while_its_agent_is_indoors() -> void:
	add_world(HOUSE)
	var agent: ConatusAgent = add_agent(Vector2.ZERO)
	var changes: Array[Array] = listen(agent.area_changed)
	await until_doing(agent, "sleep perform")
	check(not agent.get_parent().visible, "it is hidden")
	agent.command("go_to", Vector2(64, 0), false, "town")
	await agent.command_ended
	await wait(0.2)
	check(agent.get_parent().visible, "it is back")
	check_near(place_of(agent), Vector2(64, 0), 1.0)
	check_equal(changes, [["town", "house"], ["house", "town"]])


func test_bodies_are_made_near_an_observer_and_used_again() -> void:
	add_world("characters.person = {}")
	var bare := PackedScene.new()
	var top := Node3D.new()
	bare.pack(top)
	top.free()
	world.body_scenes = {person = bare}
	var made: Array[Array] = listen(world.body_made)
	var camera: Node3D = add_body("Camera", Vector3.ZERO, [ConatusObserver.new()])
	var ids: Array[int] = [
		world.spawn("person", Vector3.ONE), world.spawn("person", Vector3(200, 0, 0))
	]
	for x: float in [0.0, 100.0, 200.0]:
		camera.position.x = x
		await wait(0.1)
	check_equal([made.size(), made[0][0], made[1][1].get_id()], [2, made[1][0], ids[1]])
	world.get_agent(ids[1]).command("go_to", Vector3(202, 0, 0))
	await wait(2.0)
	check_near(made[1][0].position, Vector3(202, 0, 0), 0.01)


func test_a_body_that_is_released_and_used_again_in_one_frame_gets_its_new_agent() -> void:
	add_world("characters.person = {}")
	var bare := PackedScene.new()
	var top := Node3D.new()
	bare.pack(top)
	top.free()
	world.body_scenes = {person = bare}
	var made: Array[Array] = listen(world.body_made)
	var camera: Node3D = add_body("Camera", Vector3.ZERO, [ConatusObserver.new()])
	var places: Array[Vector3] = [Vector3.ONE, Vector3(200, 0, 0)]
	var ids: Array = places.map(func(place: Vector3) -> int: return world.spawn("person", place))
	for turn: int in [0, 1, 0, 1]:
		camera.position = places[turn]
		await wait(0.1)
		check_equal(made.back()[1].get_id(), ids[turn])
		check_near(made.back()[0].position, places[turn], 0.01)


func test_what_a_rule_makes_has_a_body_until_a_rule_removes_it() -> void:
	add_world(
		"""
		objects.stool = {}
		characters.guest = {}
		events.come = { after = "0.5s", then = ["spawn guest at door", "place stool at it"] }
		events.go = { after = "1.5s", then = "remove self" }
		objects.door = {}
		place = [{ object = "door", at = [4, 0] }]
		"""
	)
	var bare := PackedScene.new()
	var top := Node3D.new()
	bare.pack(top)
	top.free()
	world.body_scenes = {guest = bare, stool = bare}
	var made: Array[Array] = listen(world.body_made)
	var events: Array[Array] = listen(world.happened)
	await wait(1.0)
	check_equal(made.map(func(it: Array) -> String: return it[0].name), ["stool 1", "guest 1"])
	check_equal(
		events.filter(func(it: Array) -> bool: return it[0].kind == "target_added").size(), 2
	)
	await wait(1.0)
	check_equal(made.map(func(it: Array) -> bool: return it[0].is_inside_tree()), [true, false])


func test_a_line_is_a_wall_until_it_is_freed() -> void:
	add_world()
	var line := Line2D.new()
	line.points = [Vector2(100, -100), Vector2(100, 100)]
	line.add_child(ConatusWall.new())
	add_child(line)
	check(not world.is_in_view(Vector2.ZERO, Vector2(200, 0)), "it blocks the view")
	line.free()
	await wait(0.05)
	check(world.is_in_view(Vector2.ZERO, Vector2(200, 0)), "it is gone")


func test_a_rectangle_is_a_zone_and_is_drawn_with_seats_sight_and_routes() -> void:
	add_world(HOUSE)
	var box := ReferenceRect.new()
	box.position = Vector2(64, 64)
	box.size = Vector2(128, 64)
	var zone := ConatusZone.new()
	zone.zone = "lawn"
	box.add_child(zone)
	add_child(box)
	var points: Array[Vector2] = [Vector2(100, 100), Vector2(100, 200)]
	check_equal(points.map(world.is_in_zone.bind("lawn")), [true, false])
	add_agent(Vector2.ZERO)
	add_body("Seat", Vector2.ZERO, [ConatusSlot2D.new()])
	world.show_gizmos = true
	await wait(0.3)
	var gizmos: Node = world._get_stage().get_child(-1)
	for colour: Color in [gizmos.ZONE, gizmos.SEAT, gizmos.SIGHT, gizmos.ROUTE]:
		check(gizmos.lines.any(func(line: Array) -> bool: return line[2] == colour), "it is drawn")


func test_a_tile_map_is_ground_and_a_changed_cell_counts() -> void:
	add_world()
	var layer: TileMapLayer = _cottage_tiles()
	layer.add_child(ConatusNavigation.new())
	add_child(layer)
	var ends: Array[Vector2] = [Vector2(48, 80), Vector2(208, 80)]
	check_equal(world.find_route(ends[0], ends[1]).size(), 1)
	layer.set_cell(Vector2i(3, 2), 0, Vector2i(2, 0))
	layer.get_child(0).update()
	check_equal(
		[world.find_route(ends[0], ends[1]).size(), world.is_in_view(ends[0], ends[1])], [3, false]
	)


func test_a_tile_map_with_only_colliders_is_found_by_itself() -> void:
	add_world()
	var layer: TileMapLayer = _cottage_tiles()
	check_equal(layer.tile_set.get_navigation_layers_count(), 0)
	layer.set_cell(Vector2i(3, 2), 0, Vector2i(2, 0))
	add_child(layer)
	await wait(0.1)
	check_equal(world.find_route(Vector2(48, 80), Vector2(208, 80)).size(), 3)


func test_a_stored_id_outlasts_a_new_name_and_a_copy_gets_its_own() -> void:
	add_world()
	var room := Node2D.new()
	var table := ConatusObject.new()
	table.kind = "table"
	var body: Node2D = add_body("Table", Vector2.ZERO, [table], room)
	var copy: Node = body.duplicate()
	room.add_child(copy)
	for node: Node in room.find_children("*", "", true, false):
		node.owner = room
	ConatusWorld._store_id(table, true)
	copy.get_child(0).set_meta("_conatus_id", table.get_meta("_conatus_id"))
	ConatusWorld._store_id(copy.get_child(0), true)
	add_child(room)
	check_equal(world.get_object_ids().size(), 2)
	var id: int = table.get_id()
	var save: PackedByteArray = world.save_state()
	remove_child(room)
	await wait(0.05)
	body.name = "Renamed"
	room.move_child(body, 1)
	check(world.load_state(save), "the save loads")
	add_child(room)
	check_equal([table.get_id(), world.get_object_ids().size()], [id, 2])


func _cottage_tiles() -> TileMapLayer:
	var top: Node = preload("res://town/areas/cottage.tscn").instantiate()
	var layer: TileMapLayer = top.get_node("Tiles").duplicate()
	top.free()
	return layer
