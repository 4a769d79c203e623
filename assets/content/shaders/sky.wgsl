// The dome: a gradient, the sun or the moon, stars and one layer of cloud.

#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::view}
#ifdef TONEMAP_IN_SHADER
#import bevy_core_pipeline::tonemapping::tone_mapping
#endif

// Each alpha is noted beside it.
@group(2) @binding(0) var<uniform> zenith: vec4<f32>; // cloud cover
@group(2) @binding(1) var<uniform> horizon: vec4<f32>; // how far haze hides the sky
@group(2) @binding(2) var<uniform> light_colour: vec4<f32>; // how dark the night is
@group(2) @binding(3) var<uniform> to_light: vec4<f32>; // how far the clouds have drifted

fn hash(cell: vec2<f32>) -> f32 {
    var p = fract(cell.xyx * 0.1031);
    p += dot(p, p.yzx + 33.33);
    return fract((p.x + p.y) * p.z);
}

fn noise(at: vec2<f32>) -> f32 {
    let cell = floor(at);
    let t = smoothstep(vec2(0.0), vec2(1.0), at - cell);
    let low = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), t.x);
    return mix(low, mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), t.x), t.y);
}

const TWIST = mat2x2<f32>(1.7, 1.25, -1.25, 1.7);

fn billows(at: vec2<f32>) -> f32 {
    return 0.52 * noise(at) + 0.26 * noise(TWIST * at);
}

fn wisps(at: vec2<f32>) -> f32 {
    let fine = TWIST * TWIST * at;
    return 0.13 * noise(fine) + 0.06 * noise(TWIST * fine) + 0.03 * noise(TWIST * TWIST * fine);
}

fn stars(ray: vec3<f32>) -> f32 {
    let at = ray.xy / (1.0 + ray.z) * 150.0;
    let chance = hash(floor(at));
    return max(chance - 0.975, 0.0) * 22.0 * (1.0 - smoothstep(0.05, 0.25, length(fract(at) - 0.5)));
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let ray = normalize(in.world_position.xyz - view.world_position);
    let up = max(ray.z, 0.0);
    let night = light_colour.a;
    let towards = max(dot(ray, to_light.xyz), 0.0);

    var colour = mix(zenith.rgb, horizon.rgb, pow(1.0 - up, 6.0));
    colour += light_colour.rgb * (0.1 * pow(towards, 7.0) + 0.3 * pow(towards, 120.0));
    colour += light_colour.rgb * 22.0 * smoothstep(0.99978, 0.99988, towards);
    colour += stars(vec3(ray.xy, up)) * night * night * up;

    let at = ray.xy / (up + 0.14) * 1.25 + vec2(1.0, 0.35) * to_light.a + 40.0;
    let body = billows(at);
    let density = body + wisps(at);
    let edge = mix(0.68, 0.05, zenith.a);
    let cover = smoothstep(edge, edge + 0.13, density);
    // The side of a cloud that thins towards the light is the lit one.
    let lit = clamp(0.6 + 3.0 * (body - billows(at + to_light.xy * 0.22)) - 1.6 * (density - edge), 0.0, 1.0);
    let shade = mix(horizon.rgb, zenith.rgb, 0.25) * (1.2 - 0.7 * density);
    colour = mix(colour, shade + light_colour.rgb * lit * 0.75, cover * smoothstep(0.0, 0.16, up));

    // The horizon is the colour of the fog, so that the land fades into it.
    colour = mix(colour, horizon.rgb, max(horizon.a, 1.0 - smoothstep(0.0, 0.05, up)));
#ifdef TONEMAP_IN_SHADER
    return tone_mapping(vec4(colour, 1.0), view.color_grading);
#else
    return vec4(colour, 1.0);
#endif
}
