in vec2 clip;
in vec2 texel;
in vec3 nearest;
in vec3 farthest;

out vec2 onImage;
out vec3 front;
out vec3 back;

void main() {
    onImage = texel;
    front = nearest;
    back = farthest;
    gl_Position = vec4(clip, 0.0, 1.0);
}
