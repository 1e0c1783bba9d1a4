// Light on a surface with normals. Lights that overlap are in different sheaves, each with a direction.
// FL_WAY0 to FL_WAY3 each stand for one of the next two: for a sheaf of one light, or of several.
#define FL_SINGLE(sheaf) fl_toward(fl_source##sheaf, gl_FragCoord.xy)
#define FL_SEVERAL(sheaf) fl_read(fl_direction_map##sheaf).xyz

uniform vec4 fl_source0, fl_source1, fl_source2, fl_source3;
uniform sampler2D fl_light_map1, fl_light_map2, fl_light_map3;
uniform sampler2D fl_direction_map0, fl_direction_map1, fl_direction_map2, fl_direction_map3;
uniform sampler2D fl_normals, fl_gloss_map;
uniform vec4 fl_gloss;  // colour and shininess

// A normal on the screen, from one along the axes of `coordinates`, however those are turned or mirrored.
vec3 fl_on_screen(vec3 normal, vec2 coordinates) {
    vec2 across = dFdx(coordinates), down = dFdy(coordinates);
    vec2 x_axis = vec2(down.y, -across.y), y_axis = vec2(-down.x, across.x);
    float area = across.x * down.y - across.y * down.x;
    if (area == 0.0) return normal;
    return vec3(sign(area) * (normalize(x_axis) * normal.x + normalize(y_axis) * normal.y), normal.z);
}

vec3 fl_shine(vec3 light, vec3 toward, vec3 normal, vec4 color, vec4 gloss) {
    toward *= inversesqrt(dot(toward, toward) + 1e-20);
    float facing = max(dot(normal, toward), 0.0);
    vec3 reflected = color.rgb * facing;
#ifdef FL_GLOSS
    // Blinn's highlight, for an eye straight above.
    float power = exp2(15.0 * gloss.a - 1.0);
    float aligned = max(dot(normal, normalize(toward + vec3(0.0, 0.0, 1.0001))), 1e-6);
    float highlight = pow(aligned, power) * (power + 8.0) / (8.0 * PI);
    reflected += gloss.rgb * color.a * highlight / max(4.0 * max(normal.z, 0.0) * facing, 0.75);
#endif
    return light * reflected;
}

// All the light that a premultiplied colour reflects. `first` is the first sheaf's light.
vec3 fl_relief(vec4 color, vec3 first) {
    vec2 uv = fl_mirror(clamp(fl_page_uv, fl_bounds.xy, fl_bounds.zw));
#ifdef FL_NORMAL_TEXTURE
    vec2 slope = texture(fl_normals, uv).xy * vec2(2.0, -2.0) - vec2(1.0, -1.0);
    vec3 normal = fl_on_screen(vec3(slope, sqrt(max(1.0 - dot(slope, slope), 0.0))), fl_page_uv);
#else
    vec3 normal = fl_on_screen(NORMAL, fl_vertex);
#endif
#if defined(FL_GLOSS_TEXTURE)
    vec4 gloss = fl_gloss * texture(fl_gloss_map, uv);
#elif defined(FL_GLOSS_COLOR)
    vec4 gloss = fl_gloss;
#else
    vec4 gloss = SPECULAR_SHININESS;
#endif
    vec3 sum = fl_shine(first, FL_WAY0, normal, color, gloss);
#if FL_SHEAVES > 1
    sum += fl_shine(fl_read(fl_light_map1).rgb, FL_WAY1, normal, color, gloss);
#endif
#if FL_SHEAVES > 2
    sum += fl_shine(fl_read(fl_light_map2).rgb, FL_WAY2, normal, color, gloss);
#endif
#if FL_SHEAVES > 3
    sum += fl_shine(fl_read(fl_light_map3).rgb, FL_WAY3, normal, color, gloss);
#endif
    return sum;
}
