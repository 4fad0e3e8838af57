extends Node2D

var world := ConatusWorld.new()


func _ready() -> void:
	world.scenario = load("res://tutorial/home.conatus.toml")
	add_child(world)
	add_furniture("table", Vector2(260, 180))
	add_furniture("bed", Vector2(900, 200))
	add_furniture("chair", Vector2(330, 500))
	add_npc("Keith", Vector2(450, 340))


func add_furniture(kind: String, at: Vector2) -> void:
	var object := ConatusObject.new()
	object.kind = kind
	object.key = "%s at %s" % [kind, at]
	var body := make_body(kind.capitalize(), at)
	body.add_child(object)
	add_child(body)


func add_npc(npc_name: String, at: Vector2) -> void:
	var agent := ConatusAgent.new()
	agent.character = "person"
	agent.key = npc_name
	var body := make_body(npc_name, at)
	body.add_child(agent)
	body.add_child(ConatusDriver2D.new())
	add_child(body)


func make_body(body_name: String, at: Vector2) -> Node2D:
	var body := Node2D.new()
	body.name = body_name
	body.position = at
	var label := Label.new()
	label.text = body_name
	body.add_child(label)
	return body
