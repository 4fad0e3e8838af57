extends Test
## Furniture with slot nodes stays where it is, however often it leaves the tree and comes back.

const AT_2D := Vector2(640, 200)
const AT_3D := Vector3(10, 1, 3)


func test_a_room_that_is_entered_many_times_keeps_its_furniture_in_place() -> void:
	add_world()
	for placement: Variant in _placements():
		var room: PackedScene = _room(placement)
		for visit: int in 4:
			get_tree().change_scene_to_packed(room)
			await get_tree().scene_changed
			await wait(0.05)
			_check_stands(get_tree().current_scene.get_node("Table"), placement)
			var save: PackedByteArray = world.save_state()
			get_tree().change_scene_to_node(Node.new())
			await wait(0.05)
			if visit > 0:
				check(world.load_state(save if visit == 1 else world.save_state()), "it loads")
		check_equal(world.get_object_ids().size(), 1)
		world.get_object(world.get_object_ids()[0]).remove()
		await wait(0.05)
	get_tree().unload_current_scene()


func test_a_load_moves_and_turns_furniture_back() -> void:
	add_world()
	for placement: Variant in _placements():
		var body: Node = _add_table(placement)
		await wait(0.05)
		var shove := func() -> void:
			body.position *= 2.0
			body.call("rotate" if body is Node2D else "rotate_y", 2.0)
			world.advance(0.1)
		save_and_load(shove)
		_check_stands(body, placement)
		(body.get_child(0) as ConatusObject).remove()
		body.free()
		await wait(0.05)


func test_furniture_that_was_moved_is_found_where_it_was_left() -> void:
	add_world()
	var body: Node2D = _add_table(Transform2D(0.0, AT_2D))
	await wait(0.05)
	var left_at := Transform2D(1.0, Vector2(100, 50))
	body.transform = left_at
	body.free()
	await wait(0.05)
	_check_stands(_add_table(Transform2D(0.0, AT_2D)), left_at)


func test_a_patch_that_moves_a_slot_moves_the_seat_and_not_the_furniture() -> void:
	add_world()
	var placement := Transform2D(PI / 2.0, AT_2D)
	var body: Node2D = _add_table(placement)
	await wait(0.05)
	var save: PackedByteArray = world.save_state()
	body.free()
	world.free()

	add_world()
	body = _new_table(placement)
	body.get_child(1).position = Vector2(128, 0)
	add_child(body)
	check(world.load_state(save), "the save loads")
	_check_stands(body, placement)
	var agent: ConatusAgent = add_agent(AT_2D + Vector2(0, 400), false)
	await until_doing(agent, "eat travel")
	var seats: Array[Node] = body.find_children("*", "ConatusSlot2D", false, false)
	check_near(agent.get_intent().destination, seats[0].global_position, 0.01)


func test_saves_of_the_first_release_put_furniture_where_it_stood() -> void:
	add_world()
	var placement := Transform2D(1.0, AT_2D)
	for file: String in ["0.1-table-in-scene.save", "0.1-table-left-behind.save"]:
		var save: PackedByteArray = FileAccess.get_file_as_bytes("res://tests/saves/" + file)
		check(world.load_state(save), "the save loads")
		for visit: int in 2:
			var body: Node = _add_table(Transform2D(0.0, AT_2D))
			_check_stands(body, placement)
			body.free()
			await wait(0.05)


func test_furniture_is_moved_and_read_by_its_own_origin() -> void:
	add_world()
	var body: Node2D = _add_table(Transform2D(1.0, AT_2D))
	var table: ConatusObject = body.get_child(0)
	check_near(table.get_position(), AT_2D, 0.01)
	body.rotation = 2.0
	table.move_to(Vector2(100, 50))
	_check_stands(body, Transform2D(2.0, Vector2(100, 50)))


func test_leaving_a_room_does_not_move_those_at_its_table() -> void:
	add_world()
	var body: Node3D = _add_table(Transform3D(Basis(), AT_3D))
	var diner: int = world.spawn_crowd("person", PackedVector3Array([AT_3D]))[0]
	await until_doing(world.get_agent(diner), "eat perform")
	body.free()
	await wait(0.05)
	check_near(world.get_agent(diner).get_position(), AT_3D + Vector3(-1, 0, 0.5), 0.001)


## Plain, turned, scaled and mirrored. A 2D body makes a world answer in pixels, so those are last.
func _placements() -> Array[Variant]:
	var tilted := Basis.from_euler(Vector3(0.4, 2.0, -0.3))
	return [
		Transform3D(Basis(), AT_3D),
		Transform3D(Basis(Vector3.UP, 2.5), AT_3D),
		Transform3D(tilted * Basis.from_scale(Vector3(2, 3, 0.5)), AT_3D),
		Transform3D(Basis.from_scale(Vector3(-0.01, 0.01, 0.01)), AT_3D),
		Transform2D(0.0, AT_2D),
		Transform2D(2.5, AT_2D),
		Transform2D(-1.0, Vector2(2, 0.5), 0.0, AT_2D),
		Transform2D(0.3, Vector2(-1, 1), 0.0, AT_2D),
	]


func _new_table(placement: Variant) -> Node:
	var is_flat: bool = placement is Transform2D
	var body: Node = Node2D.new() if is_flat else Node3D.new() as Node
	body.name = "Table"
	body.transform = placement
	var table := ConatusObject.new()
	table.kind = "table"
	table.key = "table"
	table.persistent = true
	body.add_child(table)
	for side: float in [-1.0, 1.0]:
		var slot: Node = ConatusSlot2D.new() if is_flat else ConatusSlot3D.new() as Node
		slot.position = Vector2(64 * side, 32) if is_flat else Vector3(side, 0, 0.5) as Variant
		body.add_child(slot)
	return body


func _add_table(placement: Variant) -> Node:
	var body: Node = _new_table(placement)
	add_child(body)
	return body


func _room(placement: Variant) -> PackedScene:
	var room := Node.new()
	room.add_child(_new_table(placement))
	for node: Node in room.find_children("*", "", true, false):
		node.owner = room
	var scene := PackedScene.new()
	scene.pack(room)
	room.free()
	return scene


func _check_stands(body: Node, placement: Variant) -> void:
	var actual: Variant = body.get("global_transform")
	var corners: Array[Variant] = [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN]
	if placement is Transform3D:
		corners = [Vector3.ZERO, Vector3.RIGHT, Vector3.UP, Vector3.BACK]
	for corner: Variant in corners:
		check_near(actual * corner, placement * corner, 0.001)
