extends Node
## Gives a world of one area the ground of a game that has no [ConatusNavigation] or [ConatusArea].
##
## That is the game's only navigation region, or its tile map layers. Several regions, or links, are
## joined in ways that only the engine knows, so the drivers then use navigation agents.

const KINDS: PackedStringArray = [
	"NavigationRegion2D",
	"NavigationRegion3D",
	"TileMapLayer",
	"NavigationLink2D",
	"NavigationLink3D"
]

var _world: ConatusWorld
var _found: Array[Node] = []
var _navigation: ConatusNavigation


func _init(world: ConatusWorld) -> void:
	_world = world


func _ready() -> void:
	get_tree().node_added.connect(_note)
	for kind: String in KINDS:
		for node: Node in get_tree().root.find_children("*", kind, true, false):
			_note(node)
	_choose()


func _physics_process(_delta: float) -> void:
	_choose()


func _note(node: Node) -> void:
	if node.get_class() in KINDS and node not in _found and ConatusWorld.find(node) == _world:
		_found.append(node)
		node.tree_exiting.connect(_forget.bind(node), CONNECT_ONE_SHOT)
		set_physics_process(true)


func _forget(node: Node) -> void:
	_found.erase(node)
	set_physics_process(true)


func _choose() -> void:
	set_physics_process(false)
	var is_link := func(node: Node) -> bool: return node.get_class().begins_with("NavigationLink")
	var sources: Array[Node] = _found.filter(ConatusNavigation.is_source)
	var layers: Array[Node] = sources.filter(func(node: Node) -> bool: return node is TileMapLayer)
	var leads := func(layer: TileMapLayer) -> bool:
		return layer.tile_set.get_navigation_layers_count() > 0
	var has_navigation: bool = layers.any(leads) or sources.size() > layers.size()
	# A region says where the floor is, and layers with only colliders are then what it was baked from.
	if has_navigation and not layers.any(leads):
		sources = sources.filter(func(node: Node) -> bool: return node not in layers)
		layers = []
	var is_plain: bool = sources.size() == maxi(layers.size(), 1) and not _found.any(is_link)
	var is_taken: bool = _is_given_otherwise()
	_world._set_engine_navigation(has_navigation)
	if _navigation and (not is_plain or _navigation.more_regions != sources) and not is_taken:
		_navigation.withdraw()
	if _navigation and (is_taken or not is_plain or _navigation.more_regions != sources):
		_navigation.free()
		_navigation = null
	if is_plain and not (is_taken or _navigation):
		_navigation = ConatusNavigation.new()
		_navigation.more_regions = sources
		add_child(_navigation)


func _is_given_otherwise() -> bool:
	for other: Node in get_tree().get_nodes_in_group(ConatusNavigation.GROUP):
		if other != _navigation and ConatusWorld.find(other) == _world:
			return true
	return _world.get_names("area").size() > 1 or not _navigation and _world._has_ground("")
