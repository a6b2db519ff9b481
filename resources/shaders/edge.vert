in vec3 point;
in vec4 colour;
in vec4 trim;

flat out vec4 shade;

void main() {
    gl_Position = worldToClip * vec4(placed(point), 1.0);
    shade = edgeShade(colour, trim, gl_Position.w);
}
