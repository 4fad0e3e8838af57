class_name Apartment
extends Node3D
## What the player can do to the tenant and his dog.

const FIRE: PackedScene = preload("fire.tscn")

@export var save_file: String = "user://apartment.save"

@onready var world: ConatusWorld = $ConatusWorld
@onready var rooms: NavigationRegion3D = $Rooms


func _ready() -> void:
	rooms.bake_navigation_mesh(false)


func _exit_tree() -> void:
	set_speed(1.0)


func is_burning() -> bool:
	return has_node(^"Fire")


func set_burning(burning: bool) -> void:
	if burning and not is_burning():
		add_child(FIRE.instantiate())
	elif is_burning() and not burning:
		var fire: Node = $Fire
		remove_child(fire)
		fire.queue_free()


func empty_fridge() -> void:
	world.set_stock($Rooms/Fridge, "food", 0.0)


## Zero pauses.
func set_speed(speed: float) -> void:
	get_tree().paused = speed == 0.0
	Engine.time_scale = maxf(speed, 1.0)


func save_game() -> bool:
	var file := FileAccess.open(save_file, FileAccess.WRITE)
	return file != null and file.store_buffer(world.save_state())


func load_game() -> bool:
	if not FileAccess.file_exists(save_file):
		return false
	var was_burning: bool = is_burning()
	set_burning(false)
	var has_loaded: bool = world.load_state(FileAccess.get_file_as_bytes(save_file))
	set_burning(world.has("fire") if has_loaded else was_burning)
	rooms.bake_navigation_mesh(false)
	return has_loaded
