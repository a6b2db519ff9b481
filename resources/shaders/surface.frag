uniform sampler2D image;

in vec3 worldPoint;
in vec3 worldNormal;
in vec2 onImage;
in vec4 tint;
flat in vec3 screen;
flat in vec4 rules;
flat in vec4 over;
flat in vec3 finish;

out vec4 pixel;

vec2 chromaOf(vec3 colour) {
    return vec2(dot(colour, vec3(-0.169, -0.331, 0.5)), dot(colour, vec3(0.5, -0.419, -0.081)));
}

void main() {
    vec4 texel = texture(image, onImage, -0.4);
    float apart = distance(chromaOf(texel.rgb), chromaOf(screen));
    float kept = mix(1.0, smoothstep(rules.x, rules.x + rules.y + 1e-3, apart), rules.z);
    texel *= tint;
    float alpha = mix(step(0.5, texel.a), texel.a, rules.w) * kept * finish.z;
    if (alpha <= 0.0)
        discard;
    vec3 base = mix(texel.rgb, over.rgb, over.a);
    vec3 normal = normalize(faceforward(worldNormal, worldPoint - eye, worldNormal) + 1e-12);
    pixel = vec4(mix(min(lit(base, finish.x, normal, worldPoint), 1.0), base, finish.y), 1.0) * alpha;
}
