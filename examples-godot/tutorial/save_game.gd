extends Node

const FILE: String = "user://npcs.save"

@onready var world: ConatusWorld = ConatusWorld.find(self)


func save_game() -> void:
	FileAccess.open(FILE, FileAccess.WRITE).store_buffer(world.save_state())


func load_game() -> void:
	world.load_state(FileAccess.get_file_as_bytes(FILE))
