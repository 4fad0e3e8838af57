extends Test
## Plays the outpost as it ships, with the arrow keys.

const OUTPOST: PackedScene = preload("res://outpost/outpost.tscn")
const BEHIND_THE_ROCK := Vector3(24, 0, 26)

var _thief: Node3D
var _guards: Array[Node]
## Each guard's changes of awareness and the actions that it has taken up, in order.
var _stories: Dictionary[Node, Array] = {}


func _ready() -> void:
	add_child(OUTPOST.instantiate())
	world = $Outpost/ConatusWorld
	_thief = $Outpost/Thief
	_guards = get_tree().get_nodes_in_group(&"guards")
	for guard: ConatusAgent in _guards:
		var story: Array = _stories.get_or_add(guard, [])
		guard.awareness_changed.connect(func(_who: Node, now: String) -> void: story.append(now))
		guard.action_chosen.connect(
			func(action: String, _at: Variant) -> void: story.append(action)
		)


func _exit_tree() -> void:
	_steer(Vector3.ZERO)


func test_guards_find_fight_and_lose_the_thief_whose_dog_keeps_up() -> void:
	await _pace_behind_the_wall()
	check(_guards.all(_has_no_contacts), "nobody notices him behind the wall")
	check_equal(_count("patrol"), 2)

	await _walk_to(Vector3(0, 0, 18))
	await _walk_to(Vector3(0, 0, 10))
	await until(func() -> bool: return _thief.health < 1.0, "a blow lands")
	check(_count("suspicious look_into seeing strike") > 0, "one suspects, sees and gives chase")
	var is_called := func(story: Array) -> bool:
		return "searching" in story and "seeing" not in story.slice(0, story.find("searching"))
	check(_stories.values().any(is_called), "another is called before he has seen anything")

	$Outpost/Thief/ConatusAgent.move_to(BEHIND_THE_ROCK)
	await until(func() -> bool: return _count("strike searching search") > 0, "they search", 5.0)
	await until(func() -> bool: return _guards.all(_is_unaware), "they give up", 40.0)
	await until(func() -> bool: return _count("patrol unaware eat") > 0, "one has lunch", 120.0)
	await until_doing($Outpost/Guards/Cato/ConatusAgent, "patrol travel", 60.0)


## For half a minute, round and round outside the south wall, while the dog is watched.
func _pace_behind_the_wall() -> void:
	var dog: Node3D = $Outpost/Dog
	var stops: int = 0
	var widest_gap: float = 0.0
	for frame: int in 32 * Engine.physics_ticks_per_second:
		var seconds: float = float(frame) / Engine.physics_ticks_per_second
		var before: Vector3 = dog.position
		_steer(Vector3.LEFT.rotated(Vector3.UP, seconds * 0.6))
		await get_tree().physics_frame
		if seconds >= 2.0:
			stops += int(dog.position.distance_to(before) < 0.002)
			widest_gap = maxf(widest_gap, dog.position.distance_to(_thief.position))
	check_equal(stops, 0)
	check(widest_gap < 4.0, "the dog keeps near, and not %.1f m off" % widest_gap)


func _walk_to(goal: Vector3) -> void:
	var has_arrived := func() -> bool:
		_steer(_thief.position.direction_to(goal))
		return _thief.position.distance_to(goal) < 0.3 or _thief.health < 1.0
	await until(has_arrived, "he gets to %s" % goal)
	_steer(Vector3.ZERO)


func _steer(way: Vector3) -> void:
	var keys: Dictionary = {ui_left = -way.x, ui_right = way.x, ui_up = -way.z, ui_down = way.z}
	for key: String in keys:
		if keys[key] > 0.0:
			Input.action_press(key, keys[key])
		else:
			Input.action_release(key)


## How many guards' stories have these words in this order.
func _count(words: String) -> int:
	var fits := func(story: Array) -> bool:
		return " ".join(story).match("*%s*" % words.replace(" ", "*"))
	return _stories.values().filter(fits).size()


func _has_no_contacts(guard: ConatusAgent) -> bool:
	return guard.get_contacts().is_empty()


func _is_unaware(guard: ConatusAgent) -> bool:
	return guard.get_contacts().all(func(it: Dictionary) -> bool: return it.awareness == "unaware")
