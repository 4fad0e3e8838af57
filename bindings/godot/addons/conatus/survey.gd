extends RefCounted
## Tells a world what is in an area's scene, without showing it or running the game's scripts.

const NOISY: PackedStringArray = ["AudioStreamPlayer", "AudioStreamPlayer2D", "AudioStreamPlayer3D"]


## The area that a scene is, from its [ConatusArea]; null if it has none.
static func area_of(scene: Node) -> Variant:
	for node: Node in scene.find_children("*", "", true, false):
		if node is ConatusArea:
			return node.area
	return null


## Has the scene's nodes join and leave, in a viewport of their own. It frees the scene.
static func visit(scene: Node, under: Node, world: ConatusWorld) -> void:
	var nodes: Array[Node] = scene.find_children("*", "", true, false)
	nodes.append(scene)
	for node: Node in nodes:
		if node.get_script() and not _is_scenery(node):
			node.set_script(null)
		if node.get_class() in NOISY:
			node.set("autoplay", false)
	var viewport := SubViewport.new()
	viewport.own_world_3d = true
	viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
	viewport.add_child(scene)
	under.add_child(viewport)
	world._settle()
	viewport.free()
	world._settle()


## The scripts that say what is where are kept, with whatever extends them.
static func _is_scenery(node: Node) -> bool:
	return (
		node is ConatusArea
		or node is ConatusDoor
		or node is ConatusNavigation
		or node is ConatusWall
		or node is ConatusZone
	)
