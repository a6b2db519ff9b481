uniform sampler2D image; // Black where the sheet has no metal, grey along its edges.

in vec2 onMask;
in vec4 shade;

out vec4 pixel;

void main() {
    float solid = texture(image, onMask, -1.2).r;
    if (solid < 0.36)
        discard;
    pixel = vec4(shade.rgb * solid, shade.a);
}
