extends Test
## The village as it is played, through its own buttons, with many beats to each frame.

const SCENE: PackedScene = preload("res://village/village.tscn")
const HOUR: float = 3600.0

var village: Village
var player: Player
var news: Array[Array]


func _ready() -> void:
	village = SCENE.instantiate()
	add_child(village)
	world = village.world
	world.auto_advance = false
	player = village.player
	news = listen(player.learnt)


func test_over_300_people_live_a_day_of_work_tavern_and_sleep() -> void:
	check_equal(village.villagers.size(), 320)
	world.start_tally()
	await _live(3.5 * HOUR)
	var workers: Array = village.villagers.filter(_is_at.bind("workplace"))
	check(workers.size() > 150, "at 11:00 most of 192 are at work: %d" % workers.size())
	check_equal(village.daylight.lamplight, 0.0)
	await _live(8.25 * HOUR)
	var guests: Array = village.villagers.filter(_is_at.bind("local"))
	check(guests.size() > 80, "at 19:15 the tavern is busy: %d" % guests.size())
	await _live(6.75 * HOUR)
	var sleepers: Array = _doing("sleep").filter(_is_at.bind("home"))
	check(sleepers.size() > 290, "at 02:00 they sleep at home: %d" % sleepers.size())
	check_equal(village.daylight.lamplight, 1.0)
	await _live(5.5 * HOUR)

	var tally: Dictionary = world.get_tally()
	check_near(world.get_time(), 24 * HOUR, 1.0)
	for need: String in tally.needs:
		var share: float = tally.needs[need].danger / tally.needs[need].seconds
		check(share < 0.02, "%s is seldom in danger: %.3f" % [need, share])
	for action: String in ["reap", "sell_wheat", "bake", "deliver_bread", "buy_bread", "drink_ale"]:
		check(tally.actions[action].started > 30, "they often " + action)
	check(tally.actions.chat.started > 300, "they keep company")
	check(tally.actions.tap_a_cask.started > 0, "an innkeeper goes down to the cellar")
	var fed: Array = village.cottages.filter(
		func(cottage: Place) -> bool: return cottage.object.get_stock("bread") >= 1.0
	)
	check(fed.size() > 56, "most of 64 larders have bread: %d" % fed.size())
	var counts: Array = [workers.size(), guests.size(), sleepers.size(), fed.size()]
	print("       %d at work, %d at the tavern, %d asleep, %d larders with bread" % counts)


func test_a_click_follows_a_villager_or_else_walks_there() -> void:
	await _live(HOUR)
	await wait(3.0)
	var lookout: Lookout = village.get_node("Lookout")
	var is_outdoors := func(villager: Villager) -> bool: return villager.figure.visible
	var walker: Villager = village.villagers.filter(is_outdoors)[0]
	lookout.position = walker.figure.position + Vector3(4, 0, 0)
	_click(lookout.camera.unproject_position(walker.figure.position + Vector3.UP))
	check_equal(player.followed, walker)
	await _live(600)
	await wait(4.0)
	check_near(lookout.position, walker.figure.position, 0.5)
	await _live(1)
	check(walker.agent.get_detail() == "near", "the one in view is near")
	check(walker.agent.character.capitalize() in village.get_node("%About").text, "its card shows")

	lookout.position = village.places["Old Stones"].position
	_click(lookout.camera.unproject_position(lookout.position))
	await _live(HOUR / 2.0)
	check_near(player.body.position, village.places["Old Stones"].position, 1.0)


func test_a_chat_gets_an_answer_and_is_remembered() -> void:
	var elder: Villager = _meet("elder")
	var said: Array[Array] = listen(elder.spoke)
	elder.agent.set_number("kind", 1.0)
	_press("Chat")
	await _live_until(func() -> bool: return not said.is_empty(), "there is an answer")
	check(said != [["Not now."]], "the elder has time")
	check(player.body.agent.get_relationship(elder, "liking") > 0.0, "the player likes the elder")
	check_near(player.body.position, elder.position, 3.0)


func test_an_order_is_carried_out_with_trust_and_refused_without() -> void:
	var smith: Villager = _meet("smith")
	var ended: Array[Array] = listen(smith.agent.order_ended)
	(village.get_node("%Order") as MenuButton).get_popup().index_pressed.emit(2)
	await _live_until(func() -> bool: return not ended.is_empty(), "the order ends")
	check_equal(ended[0][1], "done")
	check_near(smith.position, village.places.Chapel.position, 3.0)
	smith.agent.set_trust(player.body, "none")
	check(not player.order("dance", "Village Green"), "one with no trust refuses")


func test_a_lie_spreads_and_is_found_out() -> void:
	var dupe: Villager = _meet("elder")
	_press("Lie")
	check(dupe.agent.knows(player.rumour()), "the lie is believed")
	var believers := func() -> int:
		var believes := func(it: Villager) -> bool: return it.agent.knows(player.rumour())
		return village.villagers.filter(believes).size()
	await _live_until(func() -> bool: return believers.call() > 10, "the rumour spreads")
	await _live_until(func() -> bool: return not news.is_empty(), "the lie is found out")
	check_equal(news[0], ["%s's trust in you is now very high." % dupe.name])
	check_near(dupe.position, village.places["Old Stones"].position, 12.0)


func test_a_fire_is_fled_put_out_and_made_good() -> void:
	world.start_tally()
	var cottage: Place = village.cottages[5]
	(village.get_node("Lookout") as Node3D).position = cottage.position
	_press("Fire")
	_press("Fire")
	check_equal([world.get_danger_ids().size(), cottage.object.get_property("scorched")], [1, 1.0])
	await _live(120)
	check(_doing("flee").size() >= 3, "the family runs")
	check(_doing("douse").size() >= 10, "the carpenters come")
	await _live_until(func() -> bool: return not cottage.has_node(^"Fire"), "it is put out")
	await _live_until(func() -> bool: return world.get_jobs().is_empty(), "the job is done")
	check_equal([cottage.object.get_property("scorched"), news.size()], [0.0, 3])
	check(world.get_tally().actions.pray.started > 0, "some give thanks")


func test_the_player_sleeps_till_morning_while_life_goes_on() -> void:
	var farmer: Villager = _meet("farmer")
	world.start_tally()
	_press("Sleep")
	check_equal([world.get_day(), roundi(world.get_time_of_day() / 60.0)], [2, 7 * 60])
	check(world.get_tally().actions.sleep.started >= 320, "everybody has slept")
	check(farmer.agent.get_acquaintances().size() > 0, "the farmer has met people")
	await _live(60)
	check_near(farmer.position, farmer.agent.get_position(), 0.01)


func _live(game_seconds: float) -> void:
	# A beat is a game second.
	for done: int in range(0, int(game_seconds), 120):
		world.advance_beats(mini(120, int(game_seconds) - done))
		await get_tree().process_frame


func _live_until(condition: Callable, claim: String) -> void:
	var limit: float = world.get_time() + 4 * HOUR
	while not condition.call() and world.get_time() < limit:
		await _live(30)
	check(condition.call(), claim)


## Follows someone who will take the player's word.
func _meet(character: String) -> Villager:
	var is_one := func(villager: Villager) -> bool: return villager.agent.character == character
	player.follow(village.villagers.filter(is_one)[0])
	player.followed.agent.set_trust(player.body, "blind")
	return player.followed


func _press(button: String) -> void:
	(village.get_node("Hud/Screen/Buttons/" + button) as Button).pressed.emit()


func _click(pixel: Vector2) -> void:
	for is_down: bool in [true, false]:
		var click := InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.pressed = is_down
		click.position = pixel
		get_viewport().push_input(click, true)


func _doing(action: String) -> Array:
	var is_at_it := func(it: Villager) -> bool: return doings(it.agent).begins_with(action + " ")
	return village.villagers.filter(is_at_it)


func _is_at(villager: Villager, link: String) -> bool:
	var place: ConatusObject = villager.agent.get_link(link)
	return place and villager.position.distance_to(place.get_position()) < 5.0
