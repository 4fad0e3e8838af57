@tool
class_name ConatusPart
extends Node
## The base class of [ConatusDoor], [ConatusWall] and [ConatusZone]. Add one of those.

var _world: ConatusWorld


## Finds the world. Returns false in the editor, and after reporting why the node cannot work.
func _join() -> bool:
	if Engine.is_editor_hint():
		return false
	_world = ConatusWorld.find(self)
	var problems: PackedStringArray = _get_configuration_warnings()
	if not (_world and _world.is_running()):
		problems.append("the tree has no ConatusWorld with a valid scenario")
	if problems:
		_complain(problems[0])
	return problems.is_empty()


## Call it from [method Object._notification] in a node that saves know by its id.
func _keep_id(what: int) -> void:
	if Engine.is_editor_hint() and what in [NOTIFICATION_ENTER_TREE, NOTIFICATION_EDITOR_PRE_SAVE]:
		ConatusWorld._store_id(self, what == NOTIFICATION_EDITOR_PRE_SAVE)


func _complain(problem: String) -> void:
	push_error("Conatus: %s: %s" % [get_path(), problem])
