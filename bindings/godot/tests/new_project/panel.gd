@tool
extends "res://in_the_editor.gd"
## Opened in the editor, this plays watched.tscn, reads the debugger panel, and quits.

const Tab := preload("res://addons/conatus/debugger/tab.gd")

var _tab: Tab


func _ready() -> void:
	if not _is_asked_for():
		return
	await _expect(_find_tab, "a Conatus tab")
	await _expect(
		func() -> bool: return not EditorInterface.get_resource_filesystem().is_scanning(), "files"
	)
	EditorInterface.play_custom_scene("res://watched.tscn")
	await _expect(
		func() -> bool: return _tab.count.text == "The first 100 of 151 agents", "a count"
	)
	await _expect_heading("Keith, person: eat at Table")
	await _expect(func() -> bool: return "urge" in _text_of(_tab.mind.bids), "a bid's factors")
	await _expect(func() -> bool: return "threshold" in _text_of(_tab.mind.refusals), "a reason")
	var hunger: float = _tab.mind.needs.shown[0].level
	await _expect(func() -> bool: return _tab.mind.needs.shown[0].level != hunger, "time passing")

	var oddities: Tree = _tab.oddities.table
	await _expect(
		func() -> bool: return "Robin has thirst in danger" in _text_of(oddities), "an oddity"
	)
	oddities.set_selected(oddities.get_root().get_child(0), 0)
	await _expect_heading("Robin, castaway")

	_tab.filter.text = "KEITH eat"
	await _expect(func() -> bool: return _tab.count.text == "1 of 151 agents", "a filtered list")
	_tell_the_game("select")
	await _expect_heading("[b]Zoë, person")
	_tell_the_game("remove")
	await _expect_heading("That agent has left the world.")
	_tab.agents.set_selected(_tab.agents.get_root().get_child(0), 0)
	await _expect_heading("Keith, person")
	EditorInterface.stop_playing_scene()
	await _expect(func() -> bool: return _tab.count.text == "The game has stopped.", "the end")
	print("The panel shows the running game.")
	get_tree().quit()


func _find_tab() -> bool:
	_tab = get_tree().root.find_child("Conatus", true, false) as Tab
	return _tab != null


## The tab asks nothing while it is hidden, and the editor shows its Output as a game starts.
func _expect(condition: Callable, what: String) -> void:
	var in_view := func() -> bool:
		var node: Node = _tab
		while node is Control:
			(node as Control).show()
			node = node.get_parent()
		return condition.call()
	await super(in_view, what)


func _expect_heading(words: String) -> void:
	await _expect(func() -> bool: return _tab.mind.heading.text.begins_with(words), words)


func _tell_the_game(step: String) -> void:
	FileAccess.open("res://.godot/" + step, FileAccess.WRITE).close()


func _text_of(table: Tree) -> String:
	var text: String = ""
	for row: TreeItem in table.get_root().get_children():
		for column: int in table.columns:
			text += row.get_text(column)
	return text
