uniform sampler2D image;

in vec2 onImage;
flat in float strength;

out vec4 pixel;

void main() {
    pixel = vec4(0.0, 0.0, 0.0, textureLod(image, onImage, 0.0).r * strength);
}
