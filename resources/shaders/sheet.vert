in vec3 point;
in vec3 normal;
in vec2 maskPoint;
in vec4 own;
in vec4 colour;
in vec4 wash;
in vec4 trim;

out vec2 onMask;
out vec4 shade;

void main() {
    vec3 worldPoint = placed(point);
    onMask = maskPoint;
    vec4 finish = finishOf(colour.rgb, trim.a, own, wash);
    shade = vec4(lit(finish.rgb, finish.a, placedNormal(normal), worldPoint), 1.0) * colour.a;
    gl_Position = worldToClip * vec4(worldPoint, 1.0);
}
