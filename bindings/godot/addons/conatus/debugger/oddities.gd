@tool
extends VBoxContainer
## What is wrong with the agents' lives. It takes no room while nothing is.

signal agent_chosen(address: PackedInt64Array)

const Table := preload("table.gd")

var table := Table.new({"Oddity": 1, "Who, when and why": 9})
var count := Label.new()


func _init() -> void:
	size_flags_vertical = SIZE_EXPAND_FILL
	size_flags_stretch_ratio = 0.4
	table.item_selected.connect(_choose)
	add_child(table)
	add_child(count)
	hide()


func show_found(listed: Array, total: int) -> void:
	var rows: Array[Dictionary] = []
	for oddity: Dictionary in listed:
		rows.append({"cells": [oddity.kind, oddity.text], "key": oddity.address})
	table.fill(rows)
	count.text = "The first %d of %d oddities" % [rows.size(), total]
	count.visible = total > rows.size()
	visible = total > 0


func _choose() -> void:
	var address: PackedInt64Array = table.get_selected().get_metadata(0)
	if address:
		agent_chosen.emit(address)
