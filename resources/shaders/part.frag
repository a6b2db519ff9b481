in vec3 worldPoint;
in vec3 worldNormal;
flat in vec4 base;
flat in float metal;
flat in float glow;

out vec4 pixel;

void main() {
    vec3 normal = normalize(worldNormal);
    vec3 colour = studioLit(base.rgb, metal, normal, worldPoint);
#if LAMPS > 0
    colour *= mix(lamplight(normal, worldPoint), vec3(1.0), glow);
#endif
    pixel = vec4(min(colour, 1.0), 1.0) * base.a;
}
