in vec3 point;
in vec4 facing; // The normal, and how metallic the part is.
in vec4 colour;

flat out vec4 shade;

void main() {
    shade = vec4(0.92 * lit(colour.rgb, facing.a, facing.xyz * 2.0 - 1.0, point), 1.0) * colour.a;
    gl_Position = worldToClip * vec4(point, 1.0);
}
