in vec3 point;
in vec3 position;
in vec4 rotation;
in vec4 stretch;
in vec4 colour;
in vec4 trim;

flat out vec4 shade;

void main() {
    gl_Position = worldToClip * vec4(position + turned(rotation, point * stretch.xyz), 1.0);
    // Edges fade into the part as it gets small, or they would blacken it.
    float faded = 0.6 * smoothstep(0.2, 1.0, gl_Position.w * pixelScale);
    shade = vec4(mix(trim.rgb, colour.rgb * 0.8, faded), 1.0) * min(1.0, 0.3 + colour.a * 1.5);
}
