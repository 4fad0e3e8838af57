extends Test
## Facts, goals, plans, trust, orders and messages.

const STATION: String = """
words = ["tickets"]
emotions.joy = { better = "higher", fades_in = "never" }
actions.buy = { lasts = "1s", on_done = "joy += 0.5" }
objects.kiosk = { offers = "buy" }
characters.person = { speed = 4 }
characters.player = { mindless = true }
trust.accepts = { none = 0, high = 1 }
events.bell = { then = "believe that the train is in" }

[facts]
"?goods are sold at ?shop" = {}
"I have a ticket" = {}
"the train is in" = {}
"I am late" = {}

[plans.buy_a_ticket]
goal = "I have a ticket"
when = "tickets are sold at ?shop"
do = "buy"
at = "?shop"
then = "believe that I have a ticket"

[plans.worry]
when = "the train is in and not I have a ticket"
then = "believe that I am late"
"""
const DITHER: String = """
plans.on = { when = "not I am late", then = "believe I am late" }
plans.off = { when = "I am late", then = "forget I am late" }
"""
const SOLD: String = "?goods are sold at ?shop"

var claire: ConatusAgent
var player: ConatusAgent
var kiosk: ConatusObject


func _ready() -> void:
	add_world(STATION)
	kiosk = add_object("kiosk", Vector3(4, 0, 0))
	claire = add_agent(Vector3.ZERO)
	player = new_agent("player")
	add_body("Player", Vector3(0, 0, 9), [player])


func test_told_where_tickets_are_sold_a_lost_agent_gets_one_and_trusts_the_teller_more() -> void:
	var tellings: Array[Array] = listen(claire.told)
	var trust: Array[Array] = listen(claire.trust_changed)
	claire.set_goal("I have a ticket")
	check_equal(str(await claire.goal_set), "[I have a ticket, true]")
	check_equal(claire.get_plans()[0].failed, "tickets are sold at ?shop")
	check("needs `tickets are sold at ?shop`" in claire.explain(), "the explanation says why not")

	claire.set_trust(player, "high")
	check(player.tell(claire, [SOLD, "tickets", kiosk]), "she takes the player's word")
	await until_doing(claire, "buy travel")
	var fact: ConatusFact = tellings[0][0]
	check_equal([fact.text, fact.sentence], ["tickets are sold at Kiosk", SOLD])
	check_equal([fact.terms, tellings[0].slice(1)], [["tickets", kiosk], [true, player, true]])

	save_and_load(claire.set_goal.bind(null))
	check_equal(claire.get_goal().text, "I have a ticket")
	check_equal(claire.get_beliefs()[0].source, player)
	check_equal([claire.get_intent().asker, claire.get_plans()[0].current], ["buy_a_ticket", true])
	check_equal(str(await claire.goal_ended), '[I have a ticket, "done"]')
	check(claire.get_goal() == null, "she has no goal left")
	check_equal(claire.get_trust(player), "very_high")
	await until(func() -> bool: return trust == [[player, "very_high", "high"]], "the game hears")


func test_an_order_is_refused_or_carried_out_as_trust_has_it() -> void:
	var orders: Array[Array] = listen(claire.ordered)
	claire.set_trust(player, "none")
	check_equal(player.order(claire, "buy", kiosk), 0)
	claire.set_trust(player, "blind")
	var walk: int = player.order(claire, "go_to", Vector3(90, 0, 0))
	var purchase: int = player.order(claire, "buy", kiosk)
	await until_doing(claire, "go_to travel")
	check_equal(orders[0].slice(1), ["buy", kiosk, player, false])
	check_equal(orders[2], [purchase, "buy", kiosk, player, true])
	save_and_load(claire.cancel_order.bind(purchase))
	check_equal(
		claire.get_orders()[1], {"order": purchase, "action": "buy", "target": kiosk, "by": player}
	)
	claire.cancel_order(walk)
	check_equal(await claire.order_ended, [walk, "interrupted", "cancelled"])
	check_equal(await claire.order_ended, [purchase, "done", ""])


func test_a_quest_can_be_given_in_the_inspector() -> void:
	var john: ConatusAgent = new_agent()
	john.start_goal = "I have a ticket"
	john.start_beliefs = ["tickets are sold at kiosk"]
	add_body("John", Vector3.ZERO, [john, ConatusDriver3D.new()])
	check_equal(john.get_beliefs()[0].until, INF)
	john.set_subgoal("the train is in", true)
	check_equal(str(john.get_subgoals()), "[the train is in]")
	await until(john.knows.bind("I have a ticket"), "he gets one")


func test_a_belief_is_forgotten_on_time_and_a_fact_of_the_world_is_known_to_all() -> void:
	claire.believe("I am late", 2.0)
	world.advance(1.9)
	check(claire.knows("I am late") and not world.is_true("I am late"), "only she believes it")
	world.advance(0.2)
	check(not claire.knows("I am late"), "she has forgotten")
	world.set_fact("the train is in", true)
	check_equal(await claire.plan_fired, "worry")
	check(player.knows(world.get_facts()[0]), "the player knows too")


func test_a_belief_about_what_is_gone_can_still_be_read_and_dropped() -> void:
	claire.believe([SOLD, "tickets", "Kiosk"])
	var fact: ConatusFact = claire.get_beliefs()[0].fact
	kiosk.get_parent().free()
	world.advance(0.1)
	check_equal(fact.terms, ["tickets", null])
	check(claire.disbelieve(fact) and claire.get_beliefs().is_empty(), "it is dropped")


func test_an_event_reaches_those_in_earshot_after_its_delay() -> void:
	var deliveries: Array[Array] = listen(world.event_delivered)
	var far: ConatusAgent = add_agent(Vector3(40, 0, 0))
	world.send({"event": "bell", "from": player, "origin": kiosk, "within": 10, "delay": 2})
	save_and_load(world.advance.bind(1.0))
	world.advance(1.9)
	check_equal(deliveries, [])
	world.advance(0.2)
	check_equal(deliveries, [["bell", player]])
	check(claire.knows("the train is in") and not far.knows("the train is in"), "only she hears")
	world.send_event("bell")
	check_equal(await world.event_delivered, ["bell", null])
	check(far.knows("the train is in"), "all hear")


func test_a_fact_is_sent_to_an_agent_a_kind_or_the_world() -> void:
	world.send({"fact": "I am late", "to": player})
	world.send({"fact": "I have a ticket", "to": "person"})
	world.send({"fact": "the train is in", "to": "the world"})
	world.advance_beats(1)
	check_equal(str(player.get_beliefs()[0].fact), "I am late")
	check(claire.knows("I have a ticket") and not player.knows("I have a ticket"), "only she does")
	check_equal(str(world.get_facts()), "[the train is in]")


func test_the_game_hears_only_the_kinds_it_wants_and_drivers_still_work() -> void:
	var events: Array[Array] = listen(world.happened)
	var choices: Array[Array] = listen(claire.action_chosen)
	check(world.set_events(ConatusWorld.get_event_kinds()), "each kind can be named")
	world.set_events(["goal_ended"])
	save_and_load(world.set_fact.bind("I am late", true))
	claire.believe([SOLD, "tickets", kiosk])
	claire.set_goal("I have a ticket")
	await claire.goal_ended
	await wait(0.1)
	check_equal([events.size(), choices], [1, []])
	check_equal([events[0][0].kind, events[0][0].agent], ["goal_ended", claire.get_id()])


func test_plans_that_set_each_other_off_for_ever_are_named_once() -> void:
	var overruns: Array[Array] = listen(world.overrun)
	world.extra_scenarios = [ConatusScenario.from_text(DITHER)]
	world.reload()
	add_agent(Vector3.ZERO)
	world.advance(1.0)
	check_equal(overruns.size(), 2)
	check_error("the plan `%s` has reached a limit" % overruns[0][0])


func test_only_the_player_is_mindless() -> void:
	check_equal([player.is_mindless(), claire.is_mindless()], [true, false])


func test_bad_input_is_refused_with_its_cause() -> void:
	var state: int = world.get_state_hash()
	var freed := Node.new()
	var about_freed: Array = [SOLD, "tickets", freed]
	freed.free()
	var calls: Dictionary[String, Callable] = {
		"I have a ticket": claire.set_goal.bind("I have a tiket"),
		"is not a fact": claire.believe.bind(7),
		"`[]` is not a fact": claire.knows.bind([]),
		"has 2 blanks, but got 4": claire.believe.bind([SOLD, 1, 2, 3, 4]),
		"`cakes` is not a word": claire.believe.bind([SOLD, "cakes", kiosk]),
		"or a thing in this world": claire.believe.bind(about_freed),
		"a belief's seconds": claire.believe.bind("I am late", -2.0),
		"mindless": player.set_goal.bind("I am late"),
		"not one of: none, very_low": claire.set_trust.bind(player, "total"),
		"two different agents": claire.tell.bind(claire, "I am late"),
		"no order 5": claire.cancel_order.bind(5),
		"did you mean `bell`": world.send_event.bind("bel"),
		"either an `event` or a `fact`": world.send.bind({}),
		"key `dealy`": world.send.bind({"event": "bell", "dealy": 1}),
		"`within` must be a number": world.send.bind({"event": "bell", "within": "far"}),
		"needs an origin": world.send.bind({"event": "bell", "within": 3}),
		"`gossip` is not one of": world.set_events.bind(["gossip"]),
	}
	for words: String in calls:
		check(not calls[words].call(), "it is refused")
		check_error(words)
	check_equal(world.get_state_hash(), state)
