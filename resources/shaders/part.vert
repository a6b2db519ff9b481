in vec3 point;
in vec3 normal;
in vec4 own;
in vec4 colour;
in vec4 wash;
in vec4 trim; // The edges' colour, and how metallic the part is.

out vec3 worldPoint;
out vec3 worldNormal;
flat out vec4 base;
flat out float metal;
flat out float glow;

void main() {
    worldPoint = placed(point);
    worldNormal = placedNormal(normal);
    vec4 finish = finishOf(colour.rgb, trim.a, own, wash);
    base = vec4(finish.rgb, colour.a);
    metal = finish.a;
    glow = position.w;
    gl_Position = worldToClip * vec4(worldPoint, 1.0);
}
