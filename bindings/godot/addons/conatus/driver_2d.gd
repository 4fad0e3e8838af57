@tool
@icon("icons/driver_2d.svg")
class_name ConatusDriver2D
extends ConatusDriver
## Walks and animates its parent, a [Node2D], for the [ConatusAgent] beside it.
##
## A [CharacterBody2D] is moved with [method CharacterBody2D.move_and_slide], and any other body by
## its position. An animation may come in four or eight directions, such as [code]walk_down[/code]
## and [code]walk_up_left[/code]. [ConatusDriver] lists the animations' names.

## An optional navigation agent that does the pathfinding and avoidance in place of Conatus. One
## that is beside the driver is used even if this is empty.
@export var navigation: NavigationAgent2D:
	set(value):
		navigation = value
		_configure()
## How fast the body turns its +X towards where it is going, in radians a second. The inspector
## shows degrees. Zero leaves it upright, which suits most sprites.
@export_range(0.0, 1440.0, 1.0, "radians_as_degrees") var turn_speed: float = 0.0:
	set(value):
		turn_speed = value
		_configure()

## The direction in which the body last walked or faced.
var heading: Vector2:
	get:
		var way: Vector3 = agent._get_heading() if is_instance_valid(agent) else Vector3.ZERO
		return Vector2(way.x, way.y) if way else Vector2.RIGHT


func _fits_parent() -> bool:
	return get_parent() is Node2D


func _get_settings() -> Dictionary:
	return {navigation = navigation, turn_speed = turn_speed}
