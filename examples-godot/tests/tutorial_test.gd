extends Test
## The scenes and scripts of docs/tutorial.md.

const Home2D := preload("res://tutorial/home_2d.gd")
const Home3D := preload("res://tutorial/home_3d.gd")
const Player2D := preload("res://tutorial/player_2d.gd")
const Player3D := preload("res://tutorial/player_3d.gd")
const SaveGame := preload("res://tutorial/save_game.gd")

const PLAYER: String = """
[characters.player]
mindless = true
speed = 4
"""


func test_the_3d_scene() -> void:
	await _watch_keith(load("res://tutorial/first_life_3d.tscn").instantiate())


func test_the_2d_script() -> void:
	await _watch_keith(Home2D.new())


func test_the_3d_script() -> void:
	await _watch_keith(Home3D.new())
	var route: Array = world.find_route(Vector3(-2, 0, -3), Vector3(2, 0, -3))
	check(route.any(func(point: Vector3) -> bool: return point.z > 2.0), "it goes round the wall")


func test_the_2d_player() -> void:
	await _walk_right(Home2D.new(), Player2D.new(), 4.0 * 64.0)


func test_the_3d_player() -> void:
	var body := Player3D.new()
	var home := Home3D.new()
	body.position = Vector3(1, 0, 4)
	home.add_shape(body, CapsuleShape3D.new(), CapsuleMesh.new(), 2.0)
	await _walk_right(home, body, 4.0)


func test_a_save_game_opens_in_a_new_run() -> void:
	var home := Home2D.new()
	var saver: SaveGame = _add_with_saver(home)
	await wait(5.0)
	var keith: ConatusAgent = home.world.get_agent("Keith")
	var saved: Array = [keith.get_needs(), place_of(keith)]
	saver.save_game()
	home.free()

	home = Home2D.new()
	_add_with_saver(home).load_game()
	keith = home.world.get_agent("Keith")
	check_equal(keith.get_needs(), saved[0])
	check_near(place_of(keith), saved[1], 1.0)
	check_equal(home.world.get_object_ids().size(), 3)
	DirAccess.remove_absolute(SaveGame.FILE)


func _add_with_saver(home: Node) -> SaveGame:
	var saver := SaveGame.new()
	home.name = "Home"
	add_child(home)
	home.add_child(saver)
	return saver


func _watch_keith(home: Node) -> void:
	add_child(home)
	world = ConatusWorld.find(home.get_node("Keith"))
	var keith: ConatusAgent = world.get_agent("Keith")
	var ended: Array[Array] = listen(keith.action_ended)
	for doing: String in ["sit perform", "eat perform", "nap perform"]:
		await until_doing(keith, doing, 60.0)
	check(ended.all(func(end: Array) -> bool: return end[1] != "failed"), "no action fails")


func _walk_right(home: Node, body: Node, speed: float) -> void:
	home.world.extra_scenarios.append(ConatusScenario.from_text(PLAYER))
	add_child(home)
	var agent: ConatusAgent = new_agent("player")
	agent.name = "ConatusAgent"
	body.add_child(agent)
	home.add_child(body)
	var start: float = agent.get_position().x
	Input.action_press("ui_right")
	await wait(1.0)
	Input.action_release("ui_right")
	check_near(agent.get_position().x - start, speed, 0.1 * speed)
