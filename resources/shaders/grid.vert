in vec3 point;
in vec4 colour;

out vec4 shade;

void main() {
    shade = colour;
    gl_Position = worldToClip * vec4(point, 1.0);
}
