@tool
@icon("icons/driver_3d.svg")
class_name ConatusDriver3D
extends ConatusDriver
## Walks, turns and animates its parent, a [Node3D], for the [ConatusAgent] beside it.
##
## A [CharacterBody3D] collides, falls and climbs stairs. Any other body keeps its height above the
## navigation mesh. The body faces along its -Z. [ConatusDriver] lists the animations' names.

const _Solids := preload("solids.gd")

## An optional navigation agent that does the pathfinding and avoidance in place of Conatus. One
## that is beside the driver is used even if this is empty.
@export var navigation: NavigationAgent3D:
	set(value):
		navigation = value
		_configure()
## How fast the body turns, in radians a second. The inspector shows degrees. With zero, your game
## turns it.
@export_range(0.0, 1440.0, 1.0, "radians_as_degrees") var turn_speed: float = 8.0:
	set(value):
		turn_speed = value
		_configure()
## The highest step that a [CharacterBody3D] climbs, in metres.
@export_range(0.0, 1.0, 0.01, "suffix:m") var step_height: float = 0.35:
	set(value):
		step_height = value
		_configure()


func _fits_parent() -> bool:
	return get_parent() is Node3D


func _get_settings() -> Dictionary:
	return {
		navigation = navigation,
		turn_speed = turn_speed,
		step_height = step_height,
		sole = _Solids.sole_of(get_parent()),
	}
