in vec3 point;
in vec3 otherEnd;
in vec3 left;
in vec3 right;
in vec4 colour;
in vec4 trim;

flat out vec4 shade;

vec4 seen(vec3 local) {
    return worldToClip * vec4(placed(local), 1.0);
}

// The line shows only where the surface turns away, so that the points to its left and right appear on one side of it.
void main() {
    vec4 here = seen(point);
    vec3 line = cross(here.xyw, seen(otherEnd).xyw - here.xyw);
    bool shows = dot(line, seen(left).xyw - here.xyw) * dot(line, seen(right).xyw - here.xyw) > 0.0;
    gl_Position = shows ? here : vec4(2.0, 2.0, 2.0, 1.0);
    shade = edgeShade(colour, trim, here.w);
}
