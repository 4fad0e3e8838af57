extends Test
## Sight by physics rays, patrol paths, memories and speech.

const YARD: String = """
include = "english"
characters.person = { speed = 2 }
characters.guard = { speed = 2, watches = "person", sight = 20, field_of_view = 360 }
actions.patrol = { moving = "patrol", gait = 2 }
objects.beat = { offers = "patrol" }
facts."?who robbed ?what" = { matters = 0.9 }
lines.hello = { on = "greeting", says = "Good day, {target}." }
"""

var guard: ConatusAgent


func _ready() -> void:
	add_world(YARD)
	guard = new_agent("guard")


func test_a_3d_collider_hides_unless_it_is_masked_out() -> void:
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	await _check_hides(StaticBody3D.new(), shape, Vector3(3, 1.5, 0), Vector3(6, 0, 0))


func test_a_2d_collider_hides_unless_it_is_masked_out() -> void:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	await _check_hides(StaticBody2D.new(), shape, Vector2(200, 0), Vector2(400, 0))


func test_a_path_under_a_turned_object_is_patrolled_at_the_gait() -> void:
	var beat := ConatusObject.new()
	beat.kind = "beat"
	var path := Path2D.new()
	path.rotation = PI
	path.curve = Curve2D.new()
	path.curve.add_point(Vector2(-100, 0))
	path.curve.add_point(Vector2(-600, 0))
	add_body("Beat", Vector2(0, 50), [beat, path]).rotation = PI / 2.0
	add_body("Guard", Vector2.ZERO, [guard, ConatusDriver2D.new()])
	guard.command("patrol", beat)
	await until_doing(guard, "patrol perform")
	await until_doing(guard, "patrol travel")
	var intent: ConatusIntent = guard.get_intent()
	check_near(intent.destination, Vector2(0, 650), 1.0)
	check_equal([intent.has_started, intent.speed], [true, 256.0])
	await wait(0.5)
	var before: Vector2 = place_of(guard)
	await wait(0.5)
	check_near(before.distance_to(place_of(guard)), 128.0, 10.0)

	beat.set_patrol_path([Vector2(300, 300), Vector2(300, 400)])
	await until(func() -> bool: return place_of(guard).x > 280.0, "it takes the new path")


func test_an_agent_remembers_answers_and_barks() -> void:
	add_body("Guard", Vector3.ZERO, [guard])
	var person: ConatusAgent = add_agent(Vector3(2, 0, 0))
	var beat: ConatusObject = add_object("beat", Vector3(3, 0, 0))
	var news: Array[Array] = listen(guard.remembered)
	person.tell(guard, ["?who robbed ?what", person, beat])
	await until(func() -> bool: return not news.is_empty(), "it has a new memory")
	check_equal([news[0][1], guard.get_memories()[0].source], [person, person])
	var answer: Dictionary = guard.ask("memory", person)[0]
	check(answer.words.begins_with("Person says that Person robbed"), answer.words)
	check_equal(guard.ask("source", answer.fact)[0].source, person)
	check_equal(guard.ask("way", "patrol")[0].target, beat)
	check_equal(guard.ask("doing", null)[0].kind, "doing")
	check_equal(guard.ask("whereabouts", world.get_last_time_at(0)).size(), 1)
	check_equal(guard.ask("why", null), [])
	check_error("not one of: doing")

	var barks: Array[Array] = listen(guard.said)
	check_equal(guard.say("greeting", person), "Good day, Person.")
	check_equal(guard.say("greeting", person), "")
	await wait(0.1)
	check(["Good day, Person.", "hello", person] in barks, "the bark is signalled")


func _check_hides(wall: Node, shape: Node, middle: Variant, beyond: Variant) -> void:
	world.physics_sight = true
	wall.add_child(shape)
	wall.position = middle
	add_child(wall)
	add_body("Guard", beyond * 0.0, [guard])
	var person: ConatusAgent = add_agent(beyond)
	var changes: Array[Array] = listen(guard.awareness_changed)
	await wait(2.0)
	check_equal(guard.get_contacts(), [])
	world.sight_mask = 2
	await wait(2.0)
	check_equal(changes, [[person, "suspicious"], [person, "seeing"]])
	check_near(guard.get_contacts()[0].position, beyond, 0.01)
