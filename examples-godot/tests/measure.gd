extends SceneTree
## Prints what a frame costs with 1,000 hungry agents, as the median of 600. See docs/figures.md.

const AGENTS: int = 1000
const KINDS: PackedStringArray = ["no nodes", "standing", "moving", "simulated", "driven"]


func _initialize() -> void:
	await process_frame
	for kind: String in KINDS:
		print("%-10s %.2f ms  %.2f ms" % [kind, _measure(kind, 10), _measure(kind, 100)])
	quit()


func _measure(kind: String, tables: int) -> float:
	var test := Test.new()
	root.add_child(test)
	test.add_world(Test.KITCHEN.replace('"eat" }', '"eat", slots = %d }' % AGENTS))
	for index: int in tables:
		test.add_object("table", Vector3(float(index) * AGENTS / tables, 0, 40))
	var bodies: Array[Node3D] = []
	for index: int in AGENTS:
		if kind == "no nodes":
			test.world.spawn("person", Vector3(index, 0, 0))
		else:
			var agent: ConatusAgent = test.add_agent(Vector3(index, 0, 0), kind == "driven")
			agent.simulated = kind == "simulated"
			bodies.append(agent.get_parent())
	var drivers: Array[Node] = test.find_children("*", "ConatusDriver3D", true, false)

	var times: Array[int] = []
	for frame: int in 600:
		if kind == "moving":
			for body: Node3D in bodies:
				body.position.x += 0.01
				body.rotation.y += 0.01
		var began: int = Time.get_ticks_usec()
		test.world.advance(1.0 / 60.0)
		for driver: Node in drivers:
			driver.notification(Node.NOTIFICATION_PHYSICS_PROCESS)
		times.append(Time.get_ticks_usec() - began)
	test.free()
	times.sort()
	return times[300] / 1000.0
