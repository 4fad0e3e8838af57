extends Test
## Each who sits at a table is on the slot node of its own seat, however it came there.

const PARLOUR: String = """
actions.sit = {}
objects.table = { offers = "sit", slots = 2 }
characters.person = { idle = "sit", speed = 2 }
"""

var table: ConatusObject
var sitters: Array[ConatusAgent] = []


func test_after_a_skip_and_a_load() -> void:
	_furnish(48.0)
	world.skip(3600.0)
	await _check_seated()
	world.load_state(world.save_state())
	await _check_seated()


func test_after_a_skip_at_a_long_table() -> void:
	_furnish(160.0)
	world.skip(3600.0)
	await _check_seated()


func test_after_the_table_is_pushed_aside() -> void:
	_furnish(48.0)
	await _check_seated()
	(table.get_parent() as Node2D).position.y += 40.0
	await _check_seated()


func test_when_the_table_comes_back() -> void:
	_furnish(48.0)
	table.get_parent().free()
	await wait(8.0)
	sitters[0].simulated = true
	_add_table(48.0)
	await _check_seated()


func test_when_the_sitters_come_back() -> void:
	_furnish(48.0)
	for agent: ConatusAgent in sitters:
		agent.persistent = true
		agent.get_parent().free()
	await wait(8.0)
	_add_sitters()
	await _check_seated()


func _furnish(half_width: float) -> void:
	add_world(PARLOUR)
	_add_table(half_width)
	_add_sitters()


func _add_table(half_width: float) -> void:
	table = ConatusObject.new()
	table.kind = "table"
	table.key = "table"
	table.persistent = true
	var parts: Array[Node] = [table]
	for side: float in [-1.0, 1.0]:
		var slot := ConatusSlot2D.new()
		slot.position.x = side * half_width
		parts.append(slot)
	add_body("Table", Vector2(400, 200), parts)


func _add_sitters() -> void:
	sitters.clear()
	for title: String in ["Ann", "Bob"]:
		sitters.append(new_agent())
		add_body(title, Vector2.ZERO, [sitters[-1], ConatusDriver2D.new()])


func _check_seated() -> void:
	await wait(8.0)
	for agent: ConatusAgent in sitters:
		check_equal(doings(agent), "sit perform")
		check_near(place_of(agent), agent.get_intent().slot_node.global_position, 7.0)
	check(place_of(sitters[0]).distance_to(place_of(sitters[1])) > 64.0, "they sit apart")
