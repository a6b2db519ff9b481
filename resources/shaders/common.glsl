// Comes before every shader, after the definition of LAMPS: how many lights the scene has.

uniform mat4 worldToClip;
uniform vec3 eye;
uniform vec3 keyLight;    // Towards the main lamp, which moves with the camera.
uniform vec3 sweep;       // The direction across the studio's bands of light.
uniform float pixelScale; // Millimetres a pixel, for each unit of clip w.

// The colour at a vertex, with how metallic it is in the alpha. A piece that is never painted has its `own`.
vec4 finishOf(vec3 colour, float metal, vec4 own, vec4 wash) {
    return own.a > 0.0 ? vec4(mix(own.rgb, wash.rgb, wash.a), step(0.75, own.a) * (1.0 - wash.a)) : vec4(colour, metal);
}

// What a mirror sees: a dim floor, a bright ceiling, and soft bands that slide over flat metal as the view turns.
float studio(vec3 direction) {
    float band = smoothstep(0.0, 1.0, abs(fract(dot(direction, sweep)) * 2.0 - 1.0));
    return mix(0.70, 0.80, smoothstep(-0.5, 0.5, direction.z)) + 0.40 * (band - 0.4);
}

// Enamel, or bare metal where `metal` is 1.
vec3 studioLit(vec3 base, float metal, vec3 normal, vec3 position) {
    vec3 toEye = normalize(eye - position);
    float facing = dot(normal, toEye);
    vec3 mirrored = 2.0 * facing * normal - toEye;
    float diffuse = 0.64 + 0.07 * normal.z + 0.32 * max(dot(normal, keyLight), 0.0) + 0.12 * abs(facing);
    float reflection = studio(mirrored);
    float glint = max(dot(mirrored, keyLight), 0.0);
    glint *= glint;
    glint *= glint;
    glint *= glint;
    float grazing = 1.0 - abs(facing);
    vec3 enamel = base * (diffuse + 0.22 * (reflection - 0.8)) + (0.04 + 0.16 * grazing * grazing * grazing) * reflection;
    vec3 bare = base * (0.26 * diffuse + 0.86 * reflection * (0.62 + 0.4 * diffuse));
    return mix(enamel, bare, metal) + glint * glint * mix(0.16, 0.34, metal);
}

#if LAMPS > 0
uniform vec4 lampPlace[LAMPS]; // In metres; w takes millimetres to metres, or is 0 for a direction.
uniform vec3 lampPower[LAMPS];
#endif

// The share of the studio's light that the scene's own lamps bring out. Strong light saturates softly.
vec3 lamplight(vec3 normal, vec3 position) {
#if LAMPS > 0
    vec3 sum = vec3(0.0);
    for (int i = 0; i < LAMPS; ++i) {
        vec3 toLamp = lampPlace[i].xyz - position * lampPlace[i].w;
        float nearness = inversesqrt(dot(toLamp, toLamp) + 1e-6);
        sum += lampPower[i] * (max(dot(normal, toLamp), 0.0) * nearness * nearness * nearness);
    }
    return 0.42 + 0.9 * sum / (sum + 0.6);
#else
    return vec3(1.0);
#endif
}

vec3 lit(vec3 base, float metal, vec3 normal, vec3 position) {
    return studioLit(base, metal, normal, position) * lamplight(normal, position);
}
