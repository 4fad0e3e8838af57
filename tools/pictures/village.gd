extends SceneTree
## Films the example village as work ends. It writes PNG frames into the folder that follows `--`.

const BEGINS_AT: float = 16.6 * 3600
const FRAMES: int = 90
## Of the game's frames, which come 30 to the second.
const FILMED_EVERY: int = 3


func _initialize() -> void:
	# Only the frames that are kept are drawn, since a software renderer takes long over each.
	RenderingServer.render_loop_enabled = false
	var village: Village = (load("res://village/village.tscn") as PackedScene).instantiate()
	root.add_child(village)
	await process_frame
	for control: String in ["Buttons", "News"]:
		(village.get_node("Hud/Screen/" + control) as Control).hide()
	(village.get_node("Lookout/Camera") as Camera3D).position.z = 66.0

	village.set_speed(16.0)
	while village.world.get_time_of_day() < BEGINS_AT:
		await process_frame
	village.set_speed(2.0)
	for frame: int in FRAMES:
		for skipped: int in FILMED_EVERY:
			await process_frame
		RenderingServer.force_draw()
		var file: String = "%s/%03d.png" % [OS.get_cmdline_user_args()[0], frame]
		root.get_texture().get_image().save_png(file)
	quit()
