@tool
extends RefCounted
## Gives its script nodes drop-downs of the scenario's names.


## [param categories] has the category of each property that holds a name.
static func suggest(node: Node, property: Dictionary, categories: Dictionary) -> void:
	if Engine.is_editor_hint() and property.name in categories:
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ConatusWorld._suggest_names(node, categories[property.name])
