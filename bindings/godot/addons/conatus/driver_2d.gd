@tool
@icon("icons/driver_2d.svg")
class_name ConatusDriver2D
extends ConatusDriver
## Walks and animates its parent, a [Node2D], as the [ConatusAgent] beside it intends.
##
## A [CharacterBody2D] is moved with [method CharacterBody2D.move_and_slide]. An animation may come
## in four or eight directions, such as [code]walk_down[/code] and [code]walk_up_left[/code].

## If this is set, or there is one beside it, it finds the way. Its avoidance is heeded.
@export var navigation: NavigationAgent2D:
	set(value):
		navigation = value
		_configure()
## How fast the parent turns its +X to where it is going. Zero leaves it upright.
@export_range(0.0, 1440.0, 1.0, "radians_as_degrees") var turn_speed: float = 0.0:
	set(value):
		turn_speed = value
		_configure()

## The way that it last walked or faced.
var heading: Vector2:
	get:
		var way: Vector3 = agent._get_heading() if is_instance_valid(agent) else Vector3.ZERO
		return Vector2(way.x, way.y) if way else Vector2.RIGHT


func _fits_parent() -> bool:
	return get_parent() is Node2D


func _get_settings() -> Dictionary:
	return {navigation = navigation, turn_speed = turn_speed}
