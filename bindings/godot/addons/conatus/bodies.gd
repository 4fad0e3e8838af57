extends RefCounted
## Makes bodies from [member ConatusWorld.body_scenes] for what needs one, and keeps spare ones.

## So many spare bodies are kept for each scene.
const MOST_SPARES: int = 32

var _world: ConatusWorld
## By the id of its thing: the `body`, its Conatus `node`, its `scene`, and `who` the thing is.
var _made: Dictionary[int, Dictionary] = {}
var _spares: Dictionary[PackedScene, Array] = {}
## The bodies that a load has taken back, which wait until the next update for their own things.
var _waiting: Array[Dictionary] = []
## The agents that have changed area since the last update.
var _crossed: Array = []


func _init(world: ConatusWorld) -> void:
	_world = world


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for spares: Array in _spares.values() + [_waiting]:
			for spare: Dictionary in spares:
				spare.body.free()


## [param parents] has the node to put the bodies of each area under.
func update(changes: Array[Dictionary], parents: Dictionary[String, Node]) -> void:
	var own: Dictionary[int, Dictionary] = _hand_back(changes)
	for change: Dictionary in changes:
		_release(change.id)
		if "kind" in change:
			_make(change, parents.get(change.area, _world), own.get(change.id, {}))
	for node: Variant in _crossed:
		if is_instance_valid(node) and node.is_inside_tree() and node.is_in_world():
			node.get_parent().reparent(parents.get(node.get_area(), _world))
	_crossed.clear()


## Takes back the bodies under a node, or with null those that no longer stand for anything.
func release_all(under: Node) -> void:
	for id: int in _made.keys():
		var node: Variant = _made[id].node
		if (
			not is_instance_valid(node)
			or (under.is_ancestor_of(node) if under else not node.is_in_world())
		):
			_release(id)


## Takes back every body after a load, which has given the things new ids.
func recall() -> void:
	for id: int in _made.keys():
		var made: Dictionary = _take_out(id)
		if made and is_instance_valid(made.node):
			_waiting.append(made)
		elif made:
			made.body.queue_free()


## Finds, by id, the waiting body that each thing had before a load. The rest become spares.
func _hand_back(changes: Array[Dictionary]) -> Dictionary[int, Dictionary]:
	var own: Dictionary[int, Dictionary] = {}
	if _waiting.is_empty():
		return own
	# A thing gets its key with its first body, so a save from before that knows only its name.
	for has_key: bool in [true, false]:
		var by_owner: Dictionary[Array, Array] = {}
		for made: Dictionary in _waiting:
			by_owner.get_or_add(made.who + [made.node.key if has_key else ""], []).append(made)
		for thing: Dictionary in changes:
			if "kind" in thing and thing.id not in own and (has_key or thing.name):
				var key: String = _world._get_key_text(thing.id) if has_key else ""
				var bodies: Array = by_owner.get([thing.kind, thing.name, key], [])
				if bodies and bodies[-1].scene == _scene_for(thing):
					own[thing.id] = bodies.pop_back()
		_waiting.clear()
		for bodies: Array in by_owner.values():
			_waiting.append_array(bodies)
	while _waiting:
		_keep_spare(_waiting.pop_back())
	return own


func _scene_for(thing: Dictionary) -> PackedScene:
	return _world.body_scenes.get(thing.name, _world.body_scenes.get(thing.kind))


func _on_area_changed(_from: String, _to: String, node: Node) -> void:
	_crossed.append(node)


func _make(thing: Dictionary, parent: Node, made: Dictionary) -> void:
	var scene: PackedScene = _scene_for(thing)
	if scene and not made:
		made = _spares[scene].pop_back() if _spares.get(scene) else _build(scene, thing)
	if not made:
		return
	made.node.set_meta(&"_conatus_on_demand", thing.id)
	made.node.key = _world._get_key_text(thing.id)
	made.node.set("character" if thing.is_agent else "kind", thing.kind)
	made.body.name = thing.name if thing.name else thing.kind
	made.who = [thing.kind, thing.name]
	_made[thing.id] = made
	parent.add_child(made.body, true)
	# One that had no key has got one by joining.
	made.node.key = _world._get_key_text(thing.id)
	_world.body_made.emit(made.body, made.node)


func _build(scene: PackedScene, thing: Dictionary) -> Dictionary:
	var body: Node = scene.instantiate()
	if not (body is Node2D or body is Node3D):
		push_error("Conatus: the root of %s must be a Node2D or a Node3D" % scene.resource_path)
		body.free()
		return {}
	var type: String = "ConatusAgent" if thing.is_agent else "ConatusObject"
	var node: Node = body.find_children("*", type, false, false).pop_front()
	if not node:
		node = ClassDB.instantiate(type)
		node.name = type
		body.add_child(node)
		if thing.is_agent:
			body.add_child(
				ConatusDriver2D.new() if body is Node2D else ConatusDriver3D.new() as Node
			)
	node.persistent = true
	if thing.is_agent:
		node.area_changed.connect(_on_area_changed.bind(node))
	return {body = body, node = node, scene = scene}


func _release(id: int) -> void:
	var made: Dictionary = _take_out(id)
	if made:
		_keep_spare(made)


## Empty if the game has freed the body.
func _take_out(id: int) -> Dictionary:
	var made: Dictionary = _made.get(id, {})
	_made.erase(id)
	if not (made and is_instance_valid(made.body)) or made.body.is_queued_for_deletion():
		return {}
	if made.body.get_parent():
		made.body.get_parent().remove_child(made.body)
	return made


func _keep_spare(made: Dictionary) -> void:
	var spares: Array = _spares.get_or_add(made.scene, [])
	if spares.size() < MOST_SPARES:
		spares.append(made)
	else:
		made.body.queue_free()
