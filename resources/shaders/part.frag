in vec3 worldPoint;
in vec3 worldNormal;
flat in vec4 base;
flat in float metal;

out vec4 pixel;

void main() {
    pixel = vec4(lit(base.rgb, metal, normalize(worldNormal), worldPoint), 1.0) * base.a;
}
