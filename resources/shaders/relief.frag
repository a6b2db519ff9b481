uniform sampler2D image;
uniform sampler2D normals;
uniform sampler2D depths; // Red and green are the depth; blue is how much of the pixel is covered.

in vec2 onImage;
in vec3 front;
in vec3 back;

out vec4 pixel;

void main() {
    ivec2 at = ivec2(onImage);
    vec3 depth = texelFetch(depths, at, 0).rgb;
    if (depth.b == 0.0)
        discard;
    vec3 point = mix(front, back, (depth.r * 256.0 + depth.g) / 257.0);
    vec3 normal = normalize(texelFetch(normals, at, 0).rgb - 0.501);
    pixel = vec4(min(lit(texelFetch(image, at, 0).rgb, 0.0, normal, point), 1.0), 1.0) * depth.b;
    vec4 clip = worldToClip * vec4(point, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
}
