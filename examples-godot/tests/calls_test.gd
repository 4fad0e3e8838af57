extends Test
## The rest of what scripts can ask and do, by name.

const SHOP: String = """
needs.hunger = { fills_in = "10m", start = 0 }
numbers = { thrift = {}, rain = { shared = true } }
groups.staff = {}
links.home = {}
zones.yard = { from = [10, 0, -5], to = [20, 0, 5] }
characters.person = { speed = 2, stock.coins = 3 }
dangers.fire = { radius = 2 }

[actions]
eat = { satisfies = { hunger = 0.5 }, lasts = "2s", game = { icon = "fork", sizes = [1, 2.5] } }
buy = { lasts = "1s", moves = [{ coins = 2, from = "self", to = "target" }] }
sweep = { lasts = "2s" }
take = { lasts = "1s", on_done = "remove target" }

[objects.stall]
offers = ["eat", "buy", "sweep", "take"]
properties = { quality = 1 }
"""

var agent: ConatusAgent
var stall: ConatusObject


func _ready() -> void:
	add_world(SHOP)
	stall = add_object("stall", Vector3(2, 0, 0))
	agent = add_agent(Vector3.ZERO)


func test_a_bought_thing_moves_coins_and_the_menu_then_says_why_not() -> void:
	var deals: Array[Array] = listen(agent.goods_moved)
	var number: int = agent.command("buy", stall.get_parent())
	check_equal(agent.get_commands()[0].target, stall)
	await until_doing(agent, "buy perform")
	check_equal(world.get_reserved_stock(agent, "coins"), 2.0)
	check_equal(await agent.command_ended, [number, "done", ""])
	check_equal(deals, [["coins", 2.0, agent, stall]])
	check_equal([agent.get_stock("coins"), stall.get_stock("coins")], [1.0, 2.0])
	var entry: Dictionary = agent.get_menu(stall)[1]
	check_equal([entry.action, entry.available, entry.reason], ["buy", false, "cannot_afford"])


func test_a_command_can_be_cancelled() -> void:
	var number: int = agent.command("go_to", Vector3(50, 0, 0))
	await until_doing(agent, "go_to travel")
	agent.cancel_command(number)
	check_equal(await agent.command_ended, [number, "interrupted", "cancelled"])


func test_a_forbidden_action_makes_no_bid_and_says_so() -> void:
	agent.set_need("hunger", 0.7)
	check_equal([agent.get_bids()[0].action, agent.get_bids()[0].target], ["eat", stall])
	agent.set_forbidden("eat", true)
	check_equal([agent.get_bids(), agent.get_refusals()[0].reason], [[], "forbidden"])
	check("the game forbade it" in agent.explain(), "the explanation says so")


func test_only_members_and_their_guests_use_what_a_group_owns() -> void:
	stall.set_owned_by("staff")
	check_equal([stall.get_owned_by(), agent.get_menu(stall)[0].reason], ["staff", "not_permitted"])
	world.add_group("guests")
	agent.set_member("guests", true)
	world.set_permission("staff", "guests", true)
	check(agent.get_menu(stall)[0].available, "a guest may")
	check_equal(agent.get_memberships(), PackedStringArray(["guests"]))
	world.set_stock("staff", "coins", 7.0)
	check_equal(world.get_stock("staff", "coins"), 7.0)


func test_a_job_is_taken_and_done() -> void:
	var job: int = world.post_job("sweep", stall)
	await until_doing(agent, "sweep perform")
	check_equal([world.get_jobs()[0].job, world.get_jobs()[0].worker], [job, agent])
	check_equal(await world.job_ended, [job, "done"])


func test_a_link_by_key_leads_to_whatever_comes_to_bear_it() -> void:
	agent.set_link("home", stall)
	check_equal(agent.get_link("home"), stall)
	agent.set_link_by_key("home", "hut")
	check_equal(agent.get_link("home"), null)
	var hut: int = world.place("stall", Vector3(12, 0, 0))
	world.set_key(hut, "hut")
	check_equal(agent.get_link("home"), world.get_object("hut"))
	check(
		world.get_object(hut).is_in_zone("yard") and not stall.is_in_zone("yard"),
		"it is in the yard"
	)


func test_numbers_properties_and_game_data_go_by_name() -> void:
	agent.set_number("thrift", 0.25)
	world.set_number("rain", 1.0)
	stall.set_property("quality", 3.0)
	agent.set_action_like("eat", 0.5)
	agent.set_need_rate("hunger", 2.0)
	check_equal([agent.get_number("thrift"), world.get_number("rain")], [0.25, 1.0])
	check_equal([stall.get_property("quality"), agent.get_action_like("eat")], [3.0, 0.5])
	check_equal(agent.get_need_info("hunger").rate, 2.0)
	check_equal(world.get_game_data("action", "eat"), {"icon": "fork", "sizes": [1, 2.5]})


func test_a_tuned_need_fills_at_its_new_pace_through_a_skip() -> void:
	stall.enabled = false
	world.set_parameter("needs.hunger.fills_in", 7200.0)
	check_equal(world.get_parameters()["needs.hunger.fills_in"], 7200.0)
	agent.command("go_to", Vector3(30, 0, 0))
	world.skip(3600.0)
	check_near(agent.get_need("hunger"), 0.5, 0.01)
	check_near(place_of(agent), Vector3(30, 0, 0), 0.1)
	check_near(world.get_time_of_day(), 9 * 3600.0, 0.1)


func test_both_who_pays_and_who_is_paid_hear_of_it_once() -> void:
	world.scenario.text = SHOP.replace('"target" }]', '"owner" }], public = true')
	world.reload()
	var keeper: ConatusAgent = add_agent(Vector3(9, 0, 0))
	keeper.set_taken(true)
	stall.set_owned_by(keeper)
	var heard: Array = [listen(agent.goods_moved), listen(keeper.goods_moved)]
	agent.command("buy", stall)
	await until(func() -> bool: return not heard[0].is_empty(), "it pays")
	var deals: Array = [["coins", 2.0, agent, keeper]]
	check_equal(heard, [deals, deals])


func test_an_object_hears_that_the_scenario_has_removed_it() -> void:
	agent.command("take", "Stall")
	await stall.removed
	check(not stall.is_in_world() and stall.join() and stall.is_in_world(), "it can join again")


func test_a_refused_call_names_its_cause() -> void:
	check(not agent.set_need("hungr", 0.5), "it is refused")
	check_error("Person/ConatusAgent: unknown need `hungr`; did you mean `hunger`?")
	agent.set_need("hunger", NAN)
	check_error("a need's level")
	agent.command("eat", "Nobody")
	check_error("`Nobody` is not the node, name, key or id of anything")
	world.get_agent(stall)
	check_error("expected an agent")
	world.get_names("needs")
	check_error("`needs` is not one of: need, action")
	world.set_positions([agent.get_id()], PackedVector3Array())
	check_error("1 agents, but 0 values")
	world.get_levels([12345], "hunger")
	check_error("handle")
	var freed := Node3D.new()
	var dangling: Variant = freed
	freed.free()
	agent.command("go_to", dangling)
	check_error("is not the node, name, key or id of anything")


func test_two_nodes_cannot_share_a_key() -> void:
	var twin := ConatusAgent.new()
	twin.character = "person"
	twin.key = agent.get_world_key()
	add_body("Twin", Vector3.ZERO, [twin])
	check_error("already has the key")


func test_a_crowd_lives_without_nodes() -> void:
	var events: Array[Array] = listen(world.happened)
	var crowd: PackedInt64Array = world.spawn_crowd(
		"person", PackedVector3Array([Vector3.ZERO, Vector3.UP])
	)
	world.get_agent(crowd[1]).set_need("hunger", 0.6)
	await wait(2.0)
	var intents: Dictionary = world.get_intents(crowd)
	check_equal(intents.actions, PackedInt32Array([-1, world.get_names("action").find("eat")]))
	check_equal(intents.phases, PackedByteArray([0, 3]))
	check_equal(world.get_positions(crowd), PackedVector3Array([Vector3.ZERO, Vector3(2, 0, 0)]))
	check(world.get_levels(crowd, "hunger")[1] < 0.5, "it is being fed")
	var first: Dictionary = events[0][0]
	check_equal(
		[first.kind, first.agent, first.target], ["action_chosen", crowd[1], stall.get_id()]
	)


func test_a_crowd_that_the_game_moves_reports_in_bulk() -> void:
	var crowd := PackedInt64Array([world.spawn("person", Vector3(9, 0, 0))])
	world.set_simulated(crowd, false)
	world.get_agent(crowd[0]).command("sweep", stall)
	await wait(0.5)
	var intents: Dictionary = world.get_intents(crowd)
	world.set_positions(crowd, intents.destinations)
	check_equal(
		[world.report_done(crowd, intents.tickets), world.report_done(crowd, intents.tickets)],
		[1, 0]
	)
	check_equal(doings(world.get_agent(crowd[0])), "sweep perform")


func test_a_route_follows_the_waypoints() -> void:
	var ids: Array[int] = []
	for point: Vector3 in [Vector3.ZERO, Vector3(1, 0, 5), Vector3(2, 0, 0)]:
		ids.append(world.add_waypoint(point))
	world.add_path(ids[0], ids[1])
	world.add_path(ids[1], ids[2])
	agent.set_speed(0.01)
	agent.command("sweep", stall)
	await until_doing(agent, "sweep travel")
	check(Vector3(1, 0, 5) in agent.get_route(), "it goes by the far waypoint")
	check_equal(world.get_waypoints()[1].paths.size(), 2)
