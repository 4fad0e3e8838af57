@tool
extends HSplitContainer
## The Conatus tab: a list of agents, the mind of the one that is selected, and any oddities.
##
## The game says nothing unless it is asked, and the tab asks only while it can be seen.

signal asked(message: String, question: Variant)

const Mind := preload("mind.gd")
const Oddities := preload("oddities.gd")
const Table := preload("table.gd")
const LIST_EVERY: float = 1.0
const REVIEW_EVERY: float = 2.0
const INSPECT_EVERY: float = 0.25
## A game with no world in its tree does not answer, so a question is dropped after this long.
const PATIENCE_MSEC: int = 3000

var filter := LineEdit.new()
var agents := Table.new({"Agent": 2, "Doing": 3})
var count := Label.new()
var mind := Mind.new()
var oddities := Oddities.new()

var _is_running: bool = false
## The instance id of the selected agent's world, and the agent's id.
var _address: PackedInt64Array = []
## When each question that is still open was asked. A slow game gets no backlog.
var _open: Dictionary[String, int] = {}


func _init() -> void:
	name = "Conatus"
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	filter.placeholder_text = "Filter by name, character or action"
	filter.clear_button_enabled = true
	filter.text_changed.connect(_list.unbind(1))
	count.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	agents.item_selected.connect(func() -> void: _select(agents.get_selected().get_metadata(0)))
	var side := VBoxContainer.new()
	for part: Control in [filter, agents, count]:
		side.add_child(part)
	side.size_flags_horizontal = SIZE_EXPAND_FILL
	side.size_flags_stretch_ratio = 0.28
	add_child(side)
	var main := VSplitContainer.new()
	main.size_flags_horizontal = SIZE_EXPAND_FILL
	mind.size_flags_vertical = SIZE_EXPAND_FILL
	main.add_child(mind)
	main.add_child(oddities)
	add_child(main)
	oddities.agent_chosen.connect(_turn_to)
	_repeat(_list, LIST_EVERY)
	_repeat(_ask.bind("review", null), REVIEW_EVERY)
	_repeat(_inspect, INSPECT_EVERY)
	visibility_changed.connect(_list)
	mind.show_nobody("Run a scene that has a ConatusWorld.")


## When the game stops, what it last said stays to be read.
func set_running(is_running: bool) -> void:
	_is_running = is_running
	_open.clear()
	count.text = "Waiting for a ConatusWorld." if is_running else "The game has stopped."
	if is_running:
		_address = []
		agents.fill([])
		oddities.show_found([], 0)
		mind.show_nobody("Select an agent.")


## Takes a message from the game, and says whether it was understood.
func hear(message: String, content: Variant) -> bool:
	match message:
		"found":
			_open.erase("find")
			_show_agents(content)
		"inspection":
			_open.erase("inspect")
			if content:
				mind.show_inspection(content)
			else:
				mind.show_nobody("That agent has left the world.")
		"oddities":
			_open.erase("review")
			oddities.show_found(content.listed, content.total)
		"selected":
			_turn_to(content)
		_:
			return false
	return true


func _show_agents(found: Dictionary) -> void:
	var rows: Array[Dictionary] = []
	for agent: Dictionary in found.agents:
		var title: String = "%s in %s" % [agent.name, agent.world] if agent.world else agent.name
		rows.append({"cells": [title, agent.doing], "key": agent.address})
	if _address.is_empty() and rows:
		_select(rows[0].key)
	agents.fill(rows, _address)
	var wording: String = "The first %d of %d agents" if found.is_cut_short else "%d of %d agents"
	count.text = wording % [rows.size(), found.total]


func _turn_to(address: PackedInt64Array) -> void:
	agents.deselect_all()
	_select(address)


func _select(address: PackedInt64Array) -> void:
	_address = address
	_inspect()


func _list() -> void:
	_ask("find", filter.text)


func _inspect() -> void:
	if _address:
		_ask("inspect", _address)


func _ask(message: String, question: Variant) -> void:
	var now: int = Time.get_ticks_msec()
	var is_open: bool = message in _open and now - _open[message] < PATIENCE_MSEC
	if _is_running and is_visible_in_tree() and not is_open:
		_open[message] = now
		asked.emit(message, question)


func _repeat(chore: Callable, seconds: float) -> void:
	var timer := Timer.new()
	timer.wait_time = seconds
	timer.autostart = true
	timer.timeout.connect(chore)
	add_child(timer)
