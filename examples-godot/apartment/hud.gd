extends CanvasLayer
## The clock and the buttons.

@export var apartment: Apartment

@onready var _clock: Label = %Clock
@onready var _fire: Button = %Fire
@onready var _fridge: Button = %Fridge
@onready var _note: Label = %Note


func _process(_delta: float) -> void:
	_clock.text = Time.get_time_string_from_unix_time(int(apartment.world.get_time_of_day()))
	_fire.text = "Put out the fire" if apartment.is_burning() else "Start a fire"
	_fridge.text = "Empty the fridge (%d)" % apartment.world.get_stock("Fridge", "food")


func _on_fire_pressed() -> void:
	apartment.set_burning(not apartment.is_burning())


func _on_save_pressed() -> void:
	_note.text = "Saved at %s." % _clock.text if apartment.save_game() else "Could not save."


func _on_load_pressed() -> void:
	_note.text = "Loaded." if apartment.load_game() else "There is no save to load."
