in vec3 point;
in vec4 colour; // Red and green are the place on the image; alpha is the shadow's strength.

out vec2 onImage;
flat out float strength;

void main() {
    onImage = colour.rg;
    strength = colour.a;
    gl_Position = worldToClip * vec4(point, 1.0);
}
