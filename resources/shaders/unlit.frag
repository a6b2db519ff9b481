uniform sampler2D image;

in vec2 onImage;
in vec4 tint;
flat in vec4 over;

out vec4 pixel;

void main() {
    pixel = vec4(mix(texture(image, onImage, -0.4).rgb * tint.rgb, over.rgb, over.a), 1.0);
}
