// Comes before the vertex shaders that draw many copies of one mesh.

in vec4 position; // Its w is the glow: 1 where the scene's lamps make no difference.
in vec3 axisX;
in vec3 axisY;
in vec3 axisZ;

vec3 placed(vec3 point) {
    return position.xyz + mat3(axisX, axisY, axisZ) * point;
}

// Exact for any stretch, and near enough for a skew.
vec3 placedNormal(vec3 normal) {
    return mat3(axisX, axisY, axisZ) * (normal / (vec3(dot(axisX, axisX), dot(axisY, axisY), dot(axisZ, axisZ)) + 1e-12));
}

// Edges fade into the part as it gets small, or they would blacken it.
vec4 edgeShade(vec4 colour, vec4 trim, float depth) {
    float faded = 0.6 * smoothstep(0.2, 1.0, depth * pixelScale);
    return vec4(mix(trim.rgb, colour.rgb * 0.8, faded), 1.0) * min(1.0, 0.3 + colour.a * 1.5);
}
