@tool
@icon("icons/driver_3d.svg")
class_name ConatusDriver3D
extends ConatusDriver
## Walks, turns and animates its parent, a [Node3D], as the [ConatusAgent] beside it intends.
##
## A [CharacterBody3D] collides, falls and climbs stairs. Any other body keeps its height above the
## navigation mesh. The parent faces along -Z.

## If this is set, or there is one beside it, it finds the way. Its avoidance is heeded.
@export var navigation: NavigationAgent3D:
	set(value):
		navigation = value
		_configure()
## How fast the parent turns. Zero leaves that to the game.
@export_range(0.0, 1440.0, 1.0, "radians_as_degrees") var turn_speed: float = 8.0:
	set(value):
		turn_speed = value
		_configure()
## The highest step that a [CharacterBody3D] climbs.
@export_range(0.0, 1.0, 0.01, "suffix:m") var step_height: float = 0.35:
	set(value):
		step_height = value
		_configure()


func _fits_parent() -> bool:
	return get_parent() is Node3D


func _get_settings() -> Dictionary:
	return {navigation = navigation, turn_speed = turn_speed, step_height = step_height}
