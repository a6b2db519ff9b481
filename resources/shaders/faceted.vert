in vec3 point;
in vec3 normal;
in vec4 own;
in vec4 colour;
in vec4 wash;
in vec4 trim;

out vec4 shade;

void main() {
    vec3 worldPoint = placed(point);
    vec3 base = mix(own.rgb * colour.rgb, wash.rgb, wash.a);
    shade = vec4(min(lit(base, trim.a, normalize(placedNormal(normal)), worldPoint), 1.0), 1.0);
    gl_Position = worldToClip * vec4(worldPoint, 1.0);
}
