extends Test
## Schedules, roles, emotions, company and queues.

const VILLAGE: String = """
clock = { start = "08:59", weekday = "tuesday", season = "autumn", date = 12 }
needs.company = { fills_in = "never", start = 0 }
needs.thirst = { fills_in = "never", start = 0 }
links.own_desk = {}
relationships.liking = {}
emotions.anger = { fades_in = "100s", modulates = { intensity = 1 } }
objects.desk = { offers = "work" }
objects.tap = { offers = "drink", queue = 2 }
roles.clerk = { actions = { work = 0.6 } }
schedules.office.morning = { from = "09:00", to = "12:00", at = "own_desk", role = "clerk" }
characters.person = { speed = 4, offers = "chat" }
characters.player = { mindless = true, offers = "chat" }

[actions]
work = { lasts = "1h" }
whistle = { alongside = "work" }
drink = { satisfies = { thirst = 0.5 }, lasts = "3s" }

[actions.chat]
together = true
lasts = "2s"
satisfies = { company = 0.5 }
on_done = ["liking += 0.25", "target.liking += 0.5"]
"""


func _ready() -> void:
	add_world(VILLAGE)


func test_a_clerk_made_in_the_inspector_walks_past_a_nearer_desk_to_its_own() -> void:
	add_object("desk", Vector3(1, 0, 0))
	var clerk: ConatusAgent = new_agent()
	clerk.start_schedule = "office"
	clerk.start_links = {"own_desk": ^"../../Office/Desk"}
	var roles: Array[Array] = listen(clerk.role_changed)
	add_body("Clerk", Vector3.ZERO, [clerk, ConatusDriver3D.new()])
	var office: Node = add_body("Office", Vector3.ZERO, [])
	var own: ConatusObject = add_object("desk", Vector3(12, 0, 0), office)
	await until_doing(clerk, "work perform")
	var intent: ConatusIntent = clerk.get_intent()
	check_equal([intent.target, intent.motive, intent.asker], [own, "role", "clerk"])
	check_equal([world.get_weekday(), clerk.get_schedule()], ["tuesday", "office"])
	check_equal([world.get_season(), world.get_date()], ["autumn", 12])
	check_equal(clerk.get_alongside(), "whistle")
	check_equal(
		clerk.get_appointment(), {"name": "morning", "role": "clerk", "from": 60.0, "to": 10_860.0}
	)
	check("morning" in clerk.explain(), "the explanation names the line")
	clerk.set_schedule("")
	await until(func() -> bool: return roles.size() == 2, "the role comes off")
	check_equal([roles, clerk.get_appointment()], [[["clerk", true], ["clerk", false]], {}])


func test_what_the_inspector_gave_does_not_undo_a_load() -> void:
	var clerk: ConatusAgent = new_agent()
	clerk.start_roles = ["clerk"]
	add_body("Clerk", Vector3.ZERO, [clerk])
	check_equal(clerk.get_roles(), PackedStringArray(["clerk"]))
	var node: Dictionary = clerk.get_role_map("clerk")[0]
	check_equal(node.action, "work")
	check_near(node.activation, 0.6, 0.001)
	clerk.set_role("clerk", false)
	save_and_load(clerk.set_role.bind("clerk", true))
	check_equal(clerk.get_roles(), PackedStringArray())


func test_the_inspector_offers_names_and_a_scene_keeps_the_choice() -> void:
	var clerk: ConatusAgent = add_agent(Vector3.ZERO)
	var hints: Dictionary = {}
	for property: Dictionary in clerk.get_property_list():
		hints[property.name] = property.hint_string
	check_equal(
		[hints.start_schedule, hints.start_roles, hints.start_links],
		["office", "4/3:clerk", "4/3:own_desk;22:"]
	)
	clerk.start_links = {"own_desk": ^"../Desk"}
	var scene := PackedScene.new()
	scene.pack(clerk)
	ResourceSaver.save(scene, "user://clerk.tscn")
	var copy: ConatusAgent = (load("user://clerk.tscn") as PackedScene).instantiate()
	check_equal(copy.start_links, {"own_desk": ^"../Desk"})
	copy.free()


func test_a_mistake_in_one_setting_is_named_and_the_rest_hold() -> void:
	var clerk: ConatusAgent = new_agent()
	clerk.start_schedule = "ofice"
	clerk.start_roles = ["", "clerk"]
	clerk.start_links = {"own_desk": ^"../Nowhere"}
	add_body("Clerk", Vector3.ZERO, [clerk])
	check_error("start_schedule: unknown schedule `ofice`")
	world.advance(0.1)
	check_error("start_links: there is no node at `../Nowhere`")
	check_equal(clerk.get_roles(), PackedStringArray(["clerk"]))


func test_an_emotion_sets_the_intensity_and_fades_to_its_temperament() -> void:
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	agent.command("go_to", Vector3(900, 0, 0))
	await until_doing(agent, "go_to travel")
	agent.set_temperament("anger", 0.25)
	agent.set_emotion("anger", 0.5)
	save_and_load(agent.set_emotion.bind("anger", 1.0))
	check_equal([agent.get_emotions(), agent.get_intent().intensity], [{"anger": 0.5}, 1.5])
	check("0.50  anger" in agent.explain(), "the explanation has it")
	world.advance(60.0)
	check_equal([agent.get_emotion("anger"), agent.get_temperament("anger")], [0.25, 0.25])


func test_two_who_chat_come_to_like_each_other() -> void:
	var ada: ConatusAgent = add_agent(Vector3.ZERO)
	var bo: ConatusAgent = add_agent(Vector3(5, 0, 0))
	ada.set_need("company", 0.5)
	await until_doing(bo, "chat perform")
	check_equal([bo.get_intent().motive, bo.get_intent().target], ["invitation", ada])
	check_equal(await ada.action_ended, ["chat", "done", ""])
	save_and_load(ada.set_relationship.bind(bo, "liking", -1.0))
	check_equal(ada.get_relationship(bo.get_parent(), "liking"), 0.25)
	check_equal([bo.get_relationships(ada), bo.get_acquaintances()], [{"liking": 0.5}, [ada]])


func test_a_driver_leaves_a_talk_with_the_player_for_the_game_to_end() -> void:
	var player: ConatusAgent = new_agent("player")
	add_body("Player", Vector3(3, 0, 0), [player])
	var ada: ConatusAgent = add_agent(Vector3.ZERO)
	ada.set_need("company", 0.5)
	await until_doing(player, "chat perform")
	await wait(5.0)
	check_equal([doings(ada), doings(player)], ["chat perform", "chat perform"])
	player.report_done(player.get_intent().ticket)
	check_equal(await ada.action_ended, ["chat", "done", ""])

	(ada.get_parent().get_child(1) as ConatusDriver).ends_interactions = true
	ada.command("chat", player)
	await until(func() -> bool: return ada.get_relationship(player, "liking") == 0.5, "it ends")


func test_the_second_at_a_tap_queues_and_then_drinks() -> void:
	add_object("tap", Vector3.ZERO)
	var first: ConatusAgent = add_agent(Vector3(1, 0, 0))
	var second: ConatusAgent = add_agent(Vector3(3, 0, 0), false)
	var animations := AnimationLibrary.new()
	animations.add_animation("queue", Animation.new())
	var animator := AnimationPlayer.new()
	animator.add_animation_library("", animations)
	second.add_sibling(animator)
	second.add_sibling(ConatusDriver3D.new())
	first.set_need("thirst", 0.5)
	second.set_need("thirst", 0.5)
	await until_doing(second, "drink enter")
	check_equal([first.get_intent().queued_behind, second.get_intent().queued_behind], [-1, 0])
	await until(func() -> bool: return animator.assigned_animation == "queue", "it shows", 0.1)
	check(second.get_bids()[0].wait > 0.0, "it expects to wait")
	await until_doing(second, "drink perform")
	check(doings(first) != "drink perform", "the first has finished")


func test_bad_input_is_refused_with_its_cause() -> void:
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	var tap: ConatusObject = add_object("tap", Vector3.ZERO)
	var state: int = world.get_state_hash()
	var calls: Dictionary[String, Callable] = {
		"did you mean `clerk`": agent.set_role.bind("clark", true),
		"not wearing the role `clerk`": agent.get_role_map.bind("clerk"),
		"an emotion's level": agent.set_emotion.bind("anger", NAN),
		"expected an agent": agent.set_relationship.bind(tap, "liking", 0.5),
		"with another agent": agent.set_relationship.bind(agent, "liking", 0.5),
		"anything in this world": agent.get_relationships.bind(null),
	}
	for words: String in calls:
		check(not calls[words].call(), "it is refused")
		check_error(words)
	check_equal(world.get_state_hash(), state)
