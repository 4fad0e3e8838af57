@tool
extends VBoxContainer
## One agent's needs, its bids, why other actions make none, and what else is on its mind.

const Needs := preload("needs.gd")
const Table := preload("table.gd")

var heading := Label.new()
var clock := Label.new()
var needs := Needs.new()
var notes := Table.new({"On its mind": 5, "": 1})
var bids := Table.new({"Bid": 8, "Rank": 2, "Activation": 2, "Factors": 9})
var refusals := Table.new({"No bid": 8, "Why not": 13})

var _body := HSplitContainer.new()


func _init() -> void:
	size_flags_horizontal = SIZE_EXPAND_FILL
	heading.theme_type_variation = &"HeaderSmall"
	heading.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	heading.size_flags_horizontal = SIZE_EXPAND_FILL
	add_child(_holding(HBoxContainer.new(), [heading, clock]))

	var state: Container = _holding(VBoxContainer.new(), [needs, notes])
	var scroll: Container = _holding(ScrollContainer.new(), [state])
	state.size_flags_vertical = SIZE_EXPAND_FILL
	scroll.size_flags_stretch_ratio = 0.4
	notes.custom_minimum_size.y = 120.0
	refusals.size_flags_stretch_ratio = 1.5
	_body.size_flags_vertical = SIZE_EXPAND_FILL
	add_child(_holding(_body, [scroll, _holding(VSplitContainer.new(), [bids, refusals])]))


func show_nobody(why: String) -> void:
	heading.text = why
	clock.text = ""
	_body.hide()


func show_inspection(inspection: Dictionary) -> void:
	heading.text = "%s, %s: %s" % [inspection.name, inspection.character, inspection.doing]
	var time: String = Time.get_time_string_from_unix_time(int(inspection.time_of_day))
	clock.text = "%s · day %d, %s" % [inspection.detail, inspection.day, time]
	needs.show_needs(inspection.needs)
	bids.fill(_rows(inspection.bids, _bid_row))
	refusals.fill(_rows(inspection.refusals, _refusal_row))
	var lines: Array[Dictionary] = []
	for section: Dictionary in inspection.notes:
		lines.append({"cells": [section.heading, ""], "is_marked": true})
		lines.append_array(_rows(section.rows, _note_row))
	notes.fill(lines)
	_body.show()


func _bid_row(bid: Dictionary) -> Dictionary:
	var factors: PackedStringArray = []
	for factor: Dictionary in bid.factors:
		factors.append("%s %.2f" % [factor.name, factor.value])
	var deed: String = "%s, %s" % [bid.deed, bid.purpose] if bid.purpose else bid.deed
	if bid.metres >= 1.0:
		deed += ", %.0f m away" % bid.metres
	var cells: Array[String] = [deed, bid.rank, "%.3f" % bid.activation, " × ".join(factors)]
	return {"cells": cells, "is_marked": bid.is_current}


func _refusal_row(refusal: Dictionary) -> Dictionary:
	return {"cells": [refusal.deed, refusal.why]}


func _note_row(note: Dictionary) -> Dictionary:
	return {"cells": ["   " + note.words, "" if note.level == null else "%.2f" % note.level]}


func _rows(entries: Array, to_row: Callable) -> Array[Dictionary]:
	var rows: Array[Dictionary] = []
	rows.assign(entries.map(to_row))
	return rows


func _holding(container: Container, parts: Array[Control]) -> Container:
	container.size_flags_horizontal = SIZE_EXPAND_FILL
	for part: Control in parts:
		container.add_child(part)
	return container
