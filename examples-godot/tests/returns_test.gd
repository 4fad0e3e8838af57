extends Test
## Nodes find their things again after removals, patches and a change of room.

const DESK: String = 'objects.desk = { was = "table",'


func test_a_load_ties_the_nodes_of_removed_things_again() -> void:
	add_world(KITCHEN + 'actions.smash = { lasts = "1s", on_done = "remove target" }')
	world.scenario.text = world.scenario.text.replace('"eat" }', '["eat", "smash"] }')
	world.reload()
	var table: ConatusObject = add_object("table", Vector3(2, 0, 0))
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	var save: PackedByteArray = world.save_state()
	agent.command("smash", table)
	await until(func() -> bool: return not table.is_in_world(), "the table is smashed")
	agent.remove()
	await wait(0.1)
	check(world.load_state(world.save_state()), "a later save loads")
	check(not (table.is_in_world() or agent.is_in_world()), "both stay removed")
	check(world.load_state(save), "the earlier save loads")
	check_equal([table.is_in_world(), world.get_keys_without_nodes().size()], [true, 0])
	await until_doing(agent, "eat perform")
	check_near(place_of(agent), place_of(table), 0.2)


func test_a_load_in_the_frame_of_a_removal_does_not_undo_it() -> void:
	add_world()
	var table: ConatusObject = add_object("table", Vector3.ZERO)
	var removals: Array[Array] = listen(table.removed)
	table.remove()
	world.load_state(world.save_state())
	check_equal([table.is_in_world(), removals.size()], [false, 1])


func test_a_load_leaves_a_thing_without_a_node_if_that_was_freed() -> void:
	add_world()
	var table: ConatusObject = add_object("table", Vector3.ZERO)
	var save: PackedByteArray = world.save_state()
	table.remove()
	await wait(0.1)
	table.get_parent().free()
	world.load_state(save)
	check_equal(world.get_keys_without_nodes().size(), 1)


func test_a_node_joins_again_when_a_patch_restores_its_kind() -> void:
	add_world()
	var table: ConatusObject = add_object("table", Vector3(2, 0, 0))
	var broken: ConatusObject = add_object("table", Vector3(4, 0, 0))
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	broken.remove()
	for slip: Array in [["objects.table", "objects.tabel"], [".person", ".persn"]]:
		_patch(KITCHEN.replace(slip[0], slip[1]))
		check(not (table.is_in_world() and agent.is_in_world()), "one is gone")
		_patch(KITCHEN)
		check(table.is_in_world() and agent.is_in_world(), "it is back")
	check(not broken.is_in_world(), "what the game removed stays so")
	await until_doing(agent, "eat perform")


func test_a_node_may_keep_the_former_name_of_its_kind() -> void:
	add_world()
	var table: ConatusObject = add_object("table", Vector3.ZERO)
	var id: int = table.get_id()
	table.persistent = true
	_patch(KITCHEN.replace("objects.table = {", DESK))
	world.load_state(world.save_state())
	check(table.is_in_world(), "it is tied after a load")
	table.get_parent().free()
	table = add_object("table", Vector3.ZERO)
	check_equal(table.get_id(), id)
	check(add_object("table", Vector3.ONE).is_in_world(), "a new one is made")
	_patch(KITCHEN)
	check(table.is_in_world(), "it outlasts the undoing of the patch")


func test_a_room_that_is_replaced_within_a_frame_hands_over_its_keys() -> void:
	add_world()
	var table: ConatusObject = _add_room("table")
	var id: int = table.get_id()
	for visit: int in 3:
		table.get_parent().get_parent().queue_free()
		table = _add_room("table")
		await wait(0.1)
		check_equal([table.get_id(), world.get_object_ids().size()], [id, 1])


func test_a_persistent_node_warns_of_a_made_up_name_in_its_key() -> void:
	name = "House"
	add_world()
	_add_room("").get_parent().get_parent().queue_free()
	check(errors.is_empty(), "the first room is as it should be")
	_add_room("")
	check_error("Godot made up the name")


func _patch(text: String) -> void:
	world.scenario.text = text
	check(world.reload(), "it reloads")


func _add_room(key: String) -> ConatusObject:
	var table := ConatusObject.new()
	table.kind = "table"
	table.key = key
	table.persistent = true
	add_body("Table", Vector3.ZERO, [table], add_body("Room", Vector3.ZERO, []))
	return table
