in vec3 point;
in vec3 normal;
in vec4 own;
in vec4 colour;
in vec4 wash;
in vec4 trim;

out vec4 shade;

// Lit at the corners: where faces are many and small, lighting every pixel would cost more than all the rest.
void main() {
    vec3 worldPoint = placed(point);
    vec4 finish = finishOf(colour.rgb, trim.a, own, wash);
    vec3 worldNormal = normalize(placedNormal(normal));
    vec3 light = studioLit(finish.rgb, finish.a, worldNormal, worldPoint);
    shade = vec4(min(light * mix(lamplight(worldNormal, worldPoint), vec3(1.0), position.w), 1.0), 1.0) * colour.a;
    gl_Position = worldToClip * vec4(worldPoint, 1.0);
}
