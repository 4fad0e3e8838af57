extends SceneTree
## Prints what a frame costs with 1,000 agents, as the median of 600 calls to `advance`.
##
##     godot --headless --path examples-godot --script tests/measure.gd

const AGENTS: int = 1000


func _initialize() -> void:
	await process_frame
	for kind: String in ["hosted, standing", "hosted, moving", "simulated", "without nodes"]:
		var test := Test.new()
		root.add_child(test)
		_populate(test, kind)
		var bodies: Array[Node] = test.find_children("*", "Node3D", false, false).slice(-AGENTS)
		var times: Array[int] = []
		for frame: int in 600:
			if kind == "hosted, moving":
				for body: Node3D in bodies:
					body.position.x += 0.01
					body.rotation.y += 0.01
			var began: int = Time.get_ticks_usec()
			test.world.advance(1.0 / 60.0)
			times.append(Time.get_ticks_usec() - began)
		times.sort()
		print("%-17s %.2f ms" % [kind, times[300] / 1000.0])
		test.free()
	quit()


func _populate(test: Test, kind: String) -> void:
	test.add_world(Test.KITCHEN.replace('offers = "eat"', 'offers = "eat", slots = 10'))
	for index: int in 100:
		test.add_object("table", Vector3(index * 10, 0, 40))
	for index: int in AGENTS:
		if kind == "without nodes":
			test.world.spawn("person", Vector3(index, 0, 0))
		else:
			test.add_agent(Vector3(index, 0, 0), false).simulated = kind == "simulated"
