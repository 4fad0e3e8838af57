// Square tiles in a chequer, or long ones as staggered boards.
shader_type spatial;

uniform vec3 light : source_color;
uniform vec3 dark : source_color;
uniform vec2 tile = vec2(0.5);

varying vec2 ground;

void vertex() {
	ground = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
}

void fragment() {
	bool is_board = tile.x > tile.y;
	vec2 at = ground / tile;
	at.x += is_board ? floor(at.y) * 0.37 : 0.0;
	vec2 cell = floor(at);
	float shade = is_board ? fract(sin(dot(cell, vec2(12.99, 78.23))) * 437.5) : mod(cell.x + cell.y, 2.0);
	vec2 to_edge = (0.5 - abs(fract(at) - 0.5)) * tile;
	float joint = 1.0 - smoothstep(0.0, 0.02, min(to_edge.x, to_edge.y));
	ALBEDO = mix(light, dark, shade) * (1.0 - 0.1 * joint);
	ROUGHNESS = 1.0;
}
