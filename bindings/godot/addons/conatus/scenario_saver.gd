@tool
class_name ConatusScenarioSaver
extends ResourceFormatSaver
## For the addon's own use: writes a [ConatusScenario] as TOML, so that the inspector can edit one.

const SUFFIX: String = ".conatus.toml"


func _recognize(resource: Resource) -> bool:
	return resource is ConatusScenario


func _get_recognized_extensions(resource: Resource) -> PackedStringArray:
	return PackedStringArray(["conatus.toml"] if resource is ConatusScenario else [])


func _recognize_path(_resource: Resource, path: String) -> bool:
	return path.ends_with(SUFFIX)


func _save(resource: Resource, path: String, _flags: int) -> Error:
	var file := FileAccess.open(path, FileAccess.WRITE)
	if not file:
		return FileAccess.get_open_error()
	return OK if file.store_string((resource as ConatusScenario).text) else ERR_FILE_CANT_WRITE
