extends Test
## Points go in and come out in the game's own units: pixels in 2D, and metres in 3D.

const FLOOR := Rect2(40, 40, 1080, 560)
const WALL := Rect2(590, 0, 40, 430)
const TABLE_AT := Vector2(900, 150)
const START := Vector2(300, 150)


func test_a_crowd_in_2d_is_placed_and_read_in_pixels() -> void:
	for pixels_per_metre: float in [64.0, 16.0]:
		world = ConatusWorld.new()
		world.scenario = ConatusScenario.from_text(KITCHEN)
		world.pixels_per_metre = pixels_per_metre
		add_child(world)
		var places := PackedVector2Array([Vector2(64, 32), Vector2(-128, 640)])
		var crowd: PackedInt64Array = world.spawn_crowd("person", places)
		check_equal(world.get_positions(crowd), places)
		places.reverse()
		world.set_positions(crowd, places)
		check_equal(world.get_agent(crowd[0]).get_position(), places[0])

		add_object("table", Vector2(512, 640))
		world.advance(0.1)
		check_equal(world.get_intents(crowd).destinations[0], Vector2(512, 640))
		check_near(world.get_facings(crowd)[0], Vector2.RIGHT, 0.001)
		var metres: float = world.get_agent(crowd[0]).get_bids()[0].metres
		check_near(metres, 640.0 / pixels_per_metre, 0.3)
		world.free()
		get_node("Table").free()


func test_a_plain_array_of_points_is_read_by_the_type_of_each() -> void:
	add_world()
	var crowd: PackedInt64Array = world.spawn_crowd("person", [Vector2(64, 32)])
	check_equal(world.get_positions(crowd), PackedVector2Array([Vector2(64, 32)]))


func test_a_world_in_3d_goes_on_answering_in_metres() -> void:
	add_world()
	var crowd: PackedInt64Array = world.spawn_crowd("person", PackedVector3Array([Vector3.ONE]))
	check_equal(world.get_positions(crowd), PackedVector3Array([Vector3.ONE]))
	world.set_positions(crowd, PackedVector2Array([Vector2(128, 0)]))
	check_equal(world.get_positions(crowd), PackedVector3Array([Vector3(2, 0, 0)]))


func test_what_holds_no_points_is_refused() -> void:
	add_world()
	for wrong: Variant in [7, "here", Vector3.ONE, PackedFloat32Array([1, 2, 3])]:
		check_equal(world.spawn_crowd("person", wrong), PackedInt64Array())
		check_error("expected a PackedVector2Array")
	check(not world.set_walkable([[Vector2.ZERO, "corner"]]), "a polygon is refused")
	check_error("`corner` is not a Vector2")
	check_equal(world.get_agent_ids().size(), 0)


func test_a_2d_floor_is_the_ground_in_pixels() -> void:
	_add_floor()
	check_near(world.get_nearest_ground(START), START, 0.01)
	check(not WALL.has_point(world.get_nearest_ground(WALL.get_center())), "the wall is no ground")
	var route: Array = world.find_route(START, TABLE_AT)
	check(route.size() > 1 and route.all(FLOOR.has_point), "a route bends, on the floor")


func test_tiles_and_walls_are_given_and_changed_in_pixels() -> void:
	add_world()
	var ends: Array[Vector2] = [Vector2(32, 32), Vector2(160, 32)]
	world.set_tiles(ends[0], Vector2(64, 0), Vector2(0, 64), 3, [1, -1, 1, 1, 1, 1])
	check_equal([world.find_route(ends[0], ends[1]).size(), world.get_tile(1, 0)], [3, -1.0])
	world.set_tile(1, 0, 1.0)
	check(world.is_in_view(ends[0], ends[1]), "the way is clear")
	world.set_walls([[Vector2(96, 0), Vector2(96, 128)]])
	check(world.find_route(ends[0], ends[1]).is_empty(), "a wall cuts it")


func test_a_table_behind_a_2d_wall_is_as_far_as_the_way_round() -> void:
	_add_floor()
	var agent: ConatusAgent = add_agent(START, false)
	var shortest: float = START.distance_to(WALL.end) + WALL.end.distance_to(TABLE_AT)
	check_near(agent.get_bids()[0].metres * 64.0 / shortest, 1.15, 0.15)


func test_driven_and_simulated_agents_walk_round_a_2d_wall() -> void:
	_add_floor()
	await wait(0.2)
	for is_driven: bool in [true, false]:
		var agent: ConatusAgent = add_agent(START, is_driven)
		agent.simulated = not is_driven
		var has_strayed: bool = false
		for frame: int in 10 * 60:
			await get_tree().physics_frame
			var place: Vector2 = place_of(agent)
			has_strayed = has_strayed or WALL.has_point(place) or not FLOOR.has_point(place)
			if doings(agent) == "eat perform":
				break
		check(not has_strayed, "it keeps to the floor")
		check_near(place_of(agent), TABLE_AT, 5.0)
		agent.get_parent().free()


## A baked floor with a wall, and a table behind that.
func _add_floor() -> void:
	add_world()
	var geometry := NavigationMeshSourceGeometryData2D.new()
	geometry.add_traversable_outline(_corners(FLOOR))
	geometry.add_obstruction_outline(_corners(WALL))
	var region := NavigationRegion2D.new()
	region.navigation_polygon = NavigationPolygon.new()
	NavigationServer2D.bake_from_source_geometry_data(region.navigation_polygon, geometry)
	region.add_child(ConatusNavigation.new())
	add_child(region)
	add_object("table", TABLE_AT)


func _corners(box: Rect2) -> PackedVector2Array:
	var right := Vector2(box.size.x, 0)
	return [box.position, box.position + right, box.end, box.end - right]


func test_under_a_3d_node_points_of_two_numbers_lie_on_the_ground() -> void:
	var level := Node3D.new()
	add_child(level)
	world = ConatusWorld.new()
	world.scenario = ConatusScenario.from_text(
		'characters.cat = {}\nspawn = [{ character = "cat", name = "Tom", at = [4, 3] }]'
	)
	level.add_child(world)
	check_equal(world.get_agent("Tom").get_position(), Vector3(4, 0, 3))
