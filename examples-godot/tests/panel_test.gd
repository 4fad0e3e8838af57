extends Test
## The debugger panel by itself. bindings/godot/tests/new_project joins it to a real game.

const Tab := preload("res://addons/conatus/debugger/tab.gd")

var tab := Tab.new()
var questions: Array[Array]


func _ready() -> void:
	questions = listen(tab.asked)
	add_child(tab)


func test_it_asks_only_a_running_game_while_it_is_seen_and_one_question_at_a_time() -> void:
	await wait(1.5)
	tab.hide()
	tab.set_running(true)
	await wait(1.5)
	check_equal(questions, [])
	tab.show()
	tab.filter.text_changed.emit("")
	check_equal(questions, [["find", ""]])
	tab.hear("found", _found([7, 8]))
	check_equal(questions[-1], ["inspect", PackedInt64Array([1, 7])])
	check(not tab.hear("nonsense", null), "it passes over a message that it does not know")


func test_the_selection_stays_with_its_agent_as_the_list_changes() -> void:
	tab.hear("found", _found([7, 8, 9]))
	tab.agents.set_selected(tab.agents.get_root().get_child(2), 0)
	tab.hear("found", _found([9, 10]))
	check_equal(tab.agents.get_selected().get_text(0), "Agent 9")
	check_equal(tab.count.text, "2 of 300 agents")


func test_an_inspection_is_laid_out_and_stays_when_the_game_stops() -> void:
	var bid: Dictionary = {"deed": "eat at table", "purpose": "as ordered", "rank": "order"}
	bid.merge({"activation": 0.75, "metres": 3.2, "is_current": true})
	bid.factors = [{"name": "urge", "value": 0.5}, {"name": "place", "value": 1.5}]
	var inspection: Dictionary = {"name": "Ada", "character": "cook", "doing": "eat (travel)"}
	inspection.merge({"detail": "far", "day": 2, "time_of_day": 3661.0, "bids": [bid]})
	inspection.needs = [{"name": "hunger", "level": 0.8, "comfort": 0.3, "danger": 0.75}]
	inspection.refusals = [{"deed": "nap", "why": "every slot is taken"}]
	inspection.notes = [{"heading": "Emotions", "rows": [{"words": "fear", "level": 0.25}]}]
	tab.hear("inspection", inspection)
	tab.set_running(false)
	await wait(0.1)
	check_equal(tab.mind.heading.text, "Ada, cook: eat (travel)")
	check_equal(tab.mind.clock.text, "far · day 2, 01:01:01")
	var row: Array = [
		"eat at table, as ordered, 3 m away", "order", "0.750", "urge 0.50 × place 1.50"
	]
	check_equal(_cells(tab.mind.bids), [row])
	check_equal(_cells(tab.mind.refusals), [["nap", "every slot is taken"]])
	check_equal(_cells(tab.mind.notes), [["Emotions", ""], ["   fear", "0.25"]])
	check("danger zone" in tab.mind.needs.get_tooltip(Vector2.ONE), "hunger is in danger")


func test_oddities_take_room_only_when_there_are_some_and_lead_to_their_agent() -> void:
	tab.set_running(true)
	check(not tab.oddities.visible, "there is no list at first")
	var address := PackedInt64Array([1, 9])
	var oddity: Dictionary = {"kind": "late", "text": "[b]Ada is late", "address": address}
	tab.hear("oddities", {"listed": [oddity], "total": 120})
	check_equal(_cells(tab.oddities.table), [["late", "[b]Ada is late"]])
	check_equal([tab.oddities.visible, tab.oddities.count.text], [true, "The first 1 of 120 oddities"])
	tab.oddities.table.set_selected(tab.oddities.table.get_root().get_child(0), 0)
	check_equal(questions[-1], ["inspect", address])


func test_a_script_can_ask_for_oddities_also_after_a_load() -> void:
	add_world()
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	world.get_oddities()
	check_error("watch_for_oddities")
	world.watch_for_oddities()
	world.load_state(world.save_state())
	world.skip(600.0)
	var oddity: Dictionary = world.get_oddities()[0]
	check_equal([oddity.kind, oddity.agent, oddity.about], ["starving", agent, "hunger"])
	check("Cause: no eat" in oddity.text, "it gives the cause")


func test_selecting_an_agent_with_no_debugger_attached_does_nothing() -> void:
	add_world()
	var agent: ConatusAgent = add_agent(Vector3.ZERO)
	var state: int = world.get_state_hash()
	agent.show_in_debugger()
	check_equal([world.get_state_hash(), EngineDebugger.has_capture("conatus")], [state, false])


func _found(ids: Array) -> Dictionary:
	var row := func(id: int) -> Dictionary:
		var address := PackedInt64Array([1, id])
		return {"name": "Agent %d" % id, "doing": "rest", "world": "", "address": address}
	return {"agents": ids.map(row), "total": 300, "is_cut_short": false}


func _cells(table: Tree) -> Array:
	var cells := func(row: TreeItem) -> Array: return range(table.columns).map(row.get_text)
	return table.get_root().get_children().map(cells)
