in vec3 point;
in vec3 normal;
in vec4 colour;

out vec3 worldPoint;
out vec3 worldNormal;
flat out vec4 base;
flat out float metal;
flat out float glow;

void main() {
    worldPoint = point;
    worldNormal = normal;
    base = colour;
    metal = 0.0;
    glow = 0.0;
    gl_Position = worldToClip * vec4(point, 1.0);
}
