in vec3 point;
in vec3 normal;
in vec2 imagePoint;
in vec4 own;
in vec4 colour;
in vec4 trim; // The colour of a screen to remove, and how metallic the surface is.
in vec4 wash;
in vec4 keying; // The screen's tolerance and border, whether there is one, and whether alpha blends.

out vec3 worldPoint;
out vec3 worldNormal;
out vec2 onImage;
out vec4 tint;
flat out vec3 screen;
flat out vec4 rules;
flat out vec4 over;
flat out vec3 finish; // Metal, glow and opacity.

void main() {
    worldPoint = placed(point);
    worldNormal = placedNormal(normal);
    onImage = imagePoint;
    tint = own * vec4(colour.rgb, 1.0);
    screen = trim.rgb;
    rules = keying;
    over = wash;
    finish = vec3(trim.a, position.w, colour.a);
    gl_Position = worldToClip * vec4(worldPoint, 1.0);
}
