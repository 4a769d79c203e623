// Drops on the windscreen. Each spot works out how long ago a wiper last crossed it.

#import bevy_pbr::forward_io::VertexOutput

// The sky's colour; then the share of the glass that is wetted in a second.
@group(2) @binding(0) var<uniform> light: vec4<f32>;
// Where the two wipers turn, across the glass; their reach; their sweep.
@group(2) @binding(1) var<uniform> wipers: vec4<f32>;
// Seconds since this stroke began; between it and the last; that a stroke takes. Then how wet unswept glass is.
@group(2) @binding(2) var<uniform> stroke: vec4<f32>;

fn hash(cell: vec2<f32>) -> vec3<f32> {
    var p = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973));
    p += dot(p, p.yxz + 33.33);
    return fract((p.xxy + p.yzz) * p.zyx);
}

fn wetness_under(at: vec2<f32>, pivot: f32) -> f32 {
    let arm = at - vec2(pivot, 0.0);
    let share = atan2(arm.y, arm.x) / wipers.w;
    if share > 1.0 || length(arm) > wipers.z || length(arm) < 0.22 * wipers.z {
        return stroke.w;
    }
    let going = acos(1.0 - 2.0 * saturate(share)) / 6.2832 * stroke.z;
    let returning = stroke.z - going;
    let last = select(select(returning - stroke.y, going, stroke.x > going), returning, stroke.x > returning);
    return min((stroke.x - last) * light.a, stroke.w);
}

// One layer of drops, as brightness and opacity.
fn drops(at: vec2<f32>, cell_m: f32, wetness: f32) -> vec2<f32> {
    let chance = hash(floor(at / cell_m));
    let radius = 0.13 + 0.17 * fract(chance.z * 37.0);
    let from_middle = (fract(at / cell_m) - 0.5 - (chance.xy - 0.5) * (1.0 - 2.0 * radius)) / radius;
    let reach = length(from_middle);
    // A drop is a lens: it shows the sky below and the ground above, inside a dark rim.
    let brightness = mix(1.5, 0.1, smoothstep(-0.6, 0.5, from_middle.y)) * (1.0 - 0.7 * smoothstep(0.6, 1.0, reach));
    return vec2(brightness, step(chance.z, wetness) * (1.0 - smoothstep(0.8, 1.0, reach)));
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let wetness = min(wetness_under(in.uv, wipers.x), wetness_under(in.uv, wipers.y));
    let large = drops(in.uv, 0.024, wetness * 0.7);
    let small = drops(in.uv.yx + 3.7, 0.011, wetness * 0.8);
    let drop = select(small, large, large.y > 0.0);
    let film = 0.3 * wetness * wetness;
    return vec4(light.rgb * mix(0.6, drop.x, drop.y), max(drop.y * 0.6, film));
}
