class_name Test
extends Node
## What every test can do: check, wait, and build a small world under itself.

## For the tests that are about nodes, and not about any one life.
const KITCHEN: String = """
needs.hunger = { fills_in = "10m", start = 0.6 }
actions.eat = { satisfies = { hunger = 0.5 }, lasts = "4s" }
objects.table = { offers = "eat" }
characters.person = { speed = 2 }
dangers.fire = { radius = 2 }
"""

var failures: PackedStringArray = []
var checks: int = 0
## The errors that have been shown, and that nothing has expected yet.
var errors: PackedStringArray
var world: ConatusWorld


func check(holds: bool, claim: String) -> void:
	checks += 1
	if not holds:
		failures.append("it is not so that " + claim)


func check_equal(actual: Variant, expected: Variant) -> void:
	check(actual == expected, "%s equals %s" % [actual, expected])


func check_near(actual: Variant, expected: Variant, tolerance: float) -> void:
	var gap: float = absf(actual - expected) if actual is float else actual.distance_to(expected)
	check(gap <= tolerance, "%s is within %s of %s" % [actual, tolerance, expected])


func check_error(words: String) -> void:
	var is_there: bool = not errors.is_empty() and words in errors[0]
	check(is_there, "an error says: " + words)
	if is_there:
		errors.remove_at(0)


## Whether the long tests are to run in full.
func is_soak() -> bool:
	return OS.has_environment("CONATUS_SOAK")


## Seconds as the game counts them, at any time scale.
func wait(seconds: float) -> void:
	await get_tree().create_timer(seconds, true, true).timeout


func until(condition: Callable, claim: String, seconds: float = 30.0) -> void:
	var timer: SceneTreeTimer = get_tree().create_timer(seconds, true, true)
	while not condition.call() and timer.time_left > 0.0:
		await get_tree().physics_frame
	check(condition.call(), claim)


func until_doing(agent: ConatusAgent, doing: String, seconds: float = 30.0) -> void:
	await until(func() -> bool: return doings(agent) == doing, "it comes to " + doing, seconds)


## Such as "eat travel".
func doings(agent: ConatusAgent) -> String:
	var intent: ConatusIntent = agent.get_intent()
	return "%s %s" % [intent.action, intent.phase] if intent else ""


## The arguments of each emission from now on.
func listen(to: Signal) -> Array[Array]:
	var heard: Array[Array] = []
	to.connect(func(...arguments: Array) -> void: heard.append(arguments))
	return heard


func add_world(text: String = KITCHEN) -> void:
	world = ConatusWorld.new()
	world.scenario = ConatusScenario.from_text(text)
	add_child(world)


## A new 2D or 3D body, as [param at] is, with [param parts] under it.
func add_body(title: String, at: Variant, parts: Array[Node], parent: Node = self) -> Node:
	var body: Node = Node2D.new() if at is Vector2 else ClassDB.instantiate("Node3D")
	body.name = title
	body.set("position", at)
	for part: Node in parts:
		part.name = part.get_class()
		body.add_child(part)
	parent.add_child(body)
	return body


func add_object(kind: String, at: Variant, parent: Node = self) -> ConatusObject:
	var object := ConatusObject.new()
	object.kind = kind
	add_body(kind.capitalize(), at, [object], parent)
	return object


func add_agent(at: Variant, driven: bool = true, parent: Node = self) -> ConatusAgent:
	var agent: ConatusAgent = new_agent()
	var parts: Array[Node] = [agent]
	if driven:
		parts.append(ConatusDriver2D.new() if at is Vector2 else ConatusDriver3D.new() as Node)
	add_body("Person", at, parts, parent)
	return agent


## One who is not yet in the tree, so that it can be given its settings first.
func new_agent(character: String = "person") -> ConatusAgent:
	var agent := ConatusAgent.new()
	agent.character = character
	return agent


## Saves the world, lets [param meddle] change it, and loads the save.
func save_and_load(meddle: Callable) -> void:
	var save: PackedByteArray = world.save_state()
	var state: int = world.get_state_hash()
	meddle.call()
	check(world.get_state_hash() != state, "the world has changed since the save")
	check(world.load_state(save), "the save loads")


## Where a Conatus node's body is.
func place_of(node: Node) -> Variant:
	return node.get_parent().get("global_position")
