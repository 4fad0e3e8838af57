extends Test
## Directions, trees, root motion, and a driver whose steps a game has taken over.

const BED: String = """
actions.nap = { score = 0.5, lasts = "2s", enter = "9s" }
objects.bed.offers = "nap"
characters.person.speed = 2
"""


class Hopper:
	extends ConatusDriver3D
	var turns: int = 0

	func _move(velocity: Vector3, delta: float) -> void:
		get_parent().position += 0.5 * velocity * delta

	func _turn(_facing: Vector3, _delta: float) -> void:
		turns += 1


class Placer:
	extends ConatusDriver3D
	var places: Array[Vector3] = []

	func _put(at: Vector3) -> void:
		places.append(at)
		get_parent().position = at


func test_a_sprite_faces_its_way_in_four_directions_or_eight() -> void:
	add_world(BED)
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = SpriteFrames.new()
	for each: String in ["walk_right", "walk_down", "walk_up", "walk_up_right", "idle_right"]:
		sprite.sprite_frames.add_animation(each)
		sprite.sprite_frames.add_frame(each, PlaceholderTexture2D.new())
	var agent: ConatusAgent = new_agent()
	add_body("Person", Vector2.ZERO, [agent, ConatusDriver2D.new(), sprite])
	var seen: Array = []
	for way: Vector2 in [Vector2.DOWN, Vector2(-1, -1), Vector2(1, 0.6), Vector2.LEFT]:
		agent.command("go_to", place_of(agent) + 100.0 * way)
		await wait(0.3)
		seen.append([sprite.animation, sprite.flip_h])
		await wait(1.5)
	var wanted: Array = [[&"walk_down", false], [&"walk_up_right", true], [&"walk_right", false]]
	check_equal(seen, wanted + [[&"walk_right", true]])
	check_equal(sprite.animation, &"idle_right")


func test_a_tree_blends_by_speed_and_its_state_ends_the_phase() -> void:
	add_world(BED)
	add_object("bed", Vector3(4, 0, 0))
	var machine := AnimationNodeStateMachine.new()
	var blend := AnimationNodeBlendSpace1D.new()
	blend.max_space = 4.0
	blend.add_blend_point(_state("idle"), 0.0)
	blend.add_blend_point(_state("walk"), 4.0)
	machine.add_node("walk", blend)
	for each: String in ["idle", "nap_enter"]:
		machine.add_node(each, _state(each))
	var tree := AnimationTree.new()
	tree.add_animation_library("", _library(["idle", "walk", "nap_enter"]))
	tree.tree_root = machine
	var agent: ConatusAgent = new_agent()
	add_body("Person", Vector3.ZERO, [agent, ConatusDriver3D.new(), tree])
	await wait(1.0)
	check_equal(tree["parameters/playback"].get_current_node(), &"walk")
	check_near(tree["parameters/walk/blend_position"], 2.0, 0.25)
	await until_doing(agent, "nap perform")
	check_near(world.get_time(), 2.0 + 1.0, 0.25)


func test_root_motion_sets_the_pace() -> void:
	add_world(BED)
	add_object("bed", Vector3(9, 0, 0))
	var library: AnimationLibrary = _library(["walk"])
	var walk: Animation = library.get_animation("walk")
	walk.loop_mode = Animation.LOOP_LINEAR
	walk.track_set_path(walk.add_track(Animation.TYPE_POSITION_3D), "Node3D")
	walk.position_track_insert_key(0, 0.0, Vector3.ZERO)
	walk.position_track_insert_key(0, 1.0, Vector3.FORWARD)
	var player := AnimationPlayer.new()
	player.add_animation_library("", library)
	player.root_motion_track = ^"Node3D"
	var driver := ConatusDriver3D.new()
	driver.root_motion = true
	var agent: ConatusAgent = new_agent()
	add_body("Person", Vector3.ZERO, [agent, driver, Node3D.new(), player])
	await wait(3.0)
	check_near(place_of(agent).x, 3.0, 0.2)


func test_a_game_can_take_over_the_moving_and_the_turning() -> void:
	add_world(BED)
	add_object("bed", Vector3(4, 0, 0))
	var agent: ConatusAgent = new_agent()
	var driver := Hopper.new()
	var body: Node3D = add_body("Person", Vector3.ZERO, [agent, driver])
	await until_doing(agent, "nap enter")
	check_near(world.get_time(), 4.0, 0.25)
	check(driver.turns > 0 and body.rotation == Vector3.ZERO, "the script is left to turn it")


func test_a_script_can_take_over_the_glide_onto_a_seat() -> void:
	add_world(BED.replace('offers = "nap"', 'offers = "nap"\nobjects.bed.seats = [[0.5, 0, 0]]'))
	add_object("bed", Vector3(4, 0, 0))
	var agent: ConatusAgent = new_agent()
	var driver := Placer.new()
	add_body("Person", Vector3.ZERO, [agent, driver])
	await until_doing(agent, "nap enter")
	await wait(1.0)
	check(not driver.places.is_empty(), "the script is asked")
	check_near(place_of(agent), Vector3(4.5, 0, 0), 0.01)


func _state(animation: String) -> AnimationNodeAnimation:
	var node := AnimationNodeAnimation.new()
	node.animation = animation
	return node


func _library(names: PackedStringArray) -> AnimationLibrary:
	var library := AnimationLibrary.new()
	for each: String in names:
		library.add_animation(each, Animation.new())
	return library
