extends Test
## The town of four scenes, as it is played. `cargo xtask godot soak` plays it for a week.

const SCENE: PackedScene = preload("res://town/game.tscn")
const HOUR: float = 3600.0
const NAMES: PackedStringArray = [
	"Mabel", "Otto", "Iris", "Jasper", "Nell", "Hugo", "Wren", "Tilda"
]
## Where a process finds the save that it is to go on from.
const RESUME: String = "CONATUS_TOWN_SAVE"

var game: Node
var watch: BodyWatch


func _ready() -> void:
	game = SCENE.instantiate()
	add_child(game)
	world = game.get_node("ConatusWorld")
	watch = BodyWatch.new(world, 0.5)
	add_child(watch)


func test_rooms_are_furnished_before_they_are_seen() -> void:
	check_equal(world.get_object_ids().size(), 25)
	check_equal(world.get_portal_ids().size(), 3)
	world.skip(19 * HOUR)
	for who: String in NAMES:
		var agent: ConatusAgent = world.get_agent(who)
		check_equal(doings(agent), "sleep perform")
		check_equal(agent.get_intent().target.get_owned_by(), agent)
	await wait(0.1)
	check_equal(_bodies(), ["You"])


func test_the_player_walks_through_a_door_and_back() -> void:
	await wait(0.1)
	_you().move_to(Vector2(15.5, 7.5) * 32.0)
	await _press("ui_up", 1.0)
	check_equal(_you().get_area(), "inn")
	check(world.has_node("Inn") and not world.has_node("Town"), "the inn has replaced the town")
	check_equal(_you().get_parent().get_node("Sprite").animation, &"walk_up")
	await _press("ui_down", 1.5)
	check_equal(_you().get_area(), "town")
	check_equal(world.get_object_ids().size(), 25)


func test_the_player_buys_flowers_and_gives_them() -> void:
	world.skip(3 * HOUR)
	_you().move_to(Vector2(8.5, 7) * 32.0, "shop")
	await until_doing(world.get_agent("Mabel"), "serve perform")
	game.get_node("Hud").act("buy_flowers", world.get_object_ids())
	await until(func() -> bool: return _you().get_stock("flowers") == 1.0, "they are bought")
	var mabel: ConatusAgent = world.get_agent("Mabel")
	var before: float = mabel.get_relationship(_you(), "liking")
	game.get_node("Hud").act("give_flowers", [mabel.get_id()])
	await until(func() -> bool: return mabel.get_stock("flowers") == 1.0, "she has them")
	check(mabel.get_relationship(_you(), "liking") > before, "she likes the player more")


func test_nobody_farms_in_the_rain() -> void:
	for is_dry: bool in [true, false]:
		world.skip(4 * HOUR)
		var farmers: Array = ["Otto", "Iris", "Hugo"].map(world.get_agent).map(doings)
		check_equal("farm perform" in farmers, is_dry)
		world.skip(20 * HOUR)


func test_what_is_removed_stays_away_until_an_earlier_save_is_loaded() -> void:
	await wait(0.1)
	var save: PackedByteArray = world.save_state()
	world.get_node("Town/Bench/ConatusObject").remove()
	for area: String in ["inn", "town"]:
		_you().move_to(Vector2(100, 200), area)
		await wait(0.1)
	check_equal([world.get_object_ids().size(), world.get_node("Town/Bench").visible], [24, false])
	check(world.load_state(save), "the save loads")
	check_equal([world.get_object_ids().size(), world.get_node("Town/Bench").visible], [25, true])


func test_the_clock_stops_and_so_does_everybody() -> void:
	await wait(90.0)
	world.stopped = true
	await wait(0.05)
	var state: int = world.get_state_hash()
	await wait(1.0)
	check_equal(world.get_state_hash(), state)


func test_days_of_following_people_about() -> void:
	var hours: float = 3 * 24.0 + 5.0 if is_soak() else 3.0
	if OS.has_environment(RESUME):
		hours = 4 * 24.0 if is_soak() else 0.5
		var save: Dictionary = bytes_to_var(
			FileAccess.get_file_as_bytes(OS.get_environment(RESUME))
		)
		check(world.load_state(save.bytes), "the save loads")
		check_equal([_bodies(), _doings(), world.get_object_ids().size()], save.seen)
	world.watch_for_oddities()
	var shown: Array[Array] = listen(world.area_shown)
	await _follow_for(hours)
	check_equal(watch.faults, PackedStringArray())
	check(watch.get_overlap() < 0.02, "bodies seldom overlap: %.4f" % watch.get_overlap())
	for oddity: Dictionary in world.get_oddities():
		check(oddity.kind not in ["starving", "stuck"], "nothing is odd: " + oddity.text)
	var figures: Array = [hours, watch.trips, shown.size(), 100.0 * watch.get_overlap()]
	print("       %.0f hours: %d walks, %d changes of scene, %.2f%% overlap" % figures)
	if not OS.has_environment(RESUME):
		check(shown.size() > 1, "the player has been through doors")
		_resume_in_a_new_process()


## The player stays in the area of one villager for an hour, then of the next, and sleeps at two.
func _follow_for(hours: float) -> void:
	var end: float = world.get_time() + hours * HOUR
	while world.get_time() < end:
		await wait(1.0)
		var leader: ConatusAgent = world.get_agent(
			NAMES[int(world.get_time() / HOUR) % NAMES.size()]
		)
		if int(world.get_time_of_day() / HOUR) == 2:
			world.skip(3 * HOUR)
		elif leader.get_area() != _you().get_area() and not _you().get_intent():
			_go_to(leader.get_area())


func _go_to(area: String) -> void:
	var spots: Dictionary = {town = Vector2(9.5, 8.5), inn = Vector2(6, 5), shop = Vector2(6, 4)}
	_you().command("go_to", spots.get(area, Vector2(3, 5)) * 32.0, false, area)


func _resume_in_a_new_process() -> void:
	var path: String = ProjectSettings.globalize_path("user://town_test.save")
	var seen: Array = [_bodies(), _doings(), world.get_object_ids().size()]
	var file := FileAccess.open(path, FileAccess.WRITE)
	file.store_buffer(var_to_bytes({bytes = world.save_state(), seen = seen}))
	file.close()
	OS.set_environment(RESUME, path)
	var arguments: PackedStringArray = [
		"--headless", "--fixed-fps", "60", "--script", "tests/run.gd"
	]
	arguments += PackedStringArray(["--path", ProjectSettings.globalize_path("res://"), "--"])
	arguments.append("days_of_following")
	var output: Array = []
	check_equal(OS.execute(OS.get_executable_path(), arguments, output), 0)
	OS.unset_environment(RESUME)
	for line: String in output[0].split("\n"):
		if line.begins_with("       "):
			print(line)


func _you() -> ConatusAgent:
	return world.get_agent("You")


func _bodies() -> Array:
	var names: Array = world.find_children("*", "CharacterBody2D", true, false).map(
		func(body: Node) -> String: return body.name
	)
	names.sort()
	return names


func _doings() -> Array:
	return Array(NAMES).map(world.get_agent).map(doings)


func _press(action: String, seconds: float) -> void:
	Input.action_press(action)
	await wait(seconds)
	Input.action_release(action)
