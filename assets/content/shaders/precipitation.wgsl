// Rain and snow: a box of streaks that is fixed in the world and wraps round the camera.

#import bevy_pbr::mesh_view_bindings::view

@group(2) @binding(0) var<uniform> colour: vec4<f32>;
// How far everything has fallen, within the box; then the share of streaks that show.
@group(2) @binding(1) var<uniform> fallen: vec4<f32>;
// Half a streak; then half its width.
@group(2) @binding(2) var<uniform> streak: vec4<f32>;
// The side of the box; how near a streak may come; how much it sways.
@group(2) @binding(3) var<uniform> shape: vec4<f32>;

struct Streak {
    @builtin(position) clip: vec4<f32>,
    @location(0) corner: vec2<f32>,
    @location(1) opacity: f32,
}

@vertex
fn vertex(@location(0) seed: vec3<f32>, @location(2) corner: vec2<f32>) -> Streak {
    let side = shape.x;
    let rank = fract(seed.x * 91.7 + seed.y * 47.3);
    let phase = (fallen.z * 4.0 + rank * 9.0) * 6.2832;
    let sway = vec3(sin(phase), cos(phase), 0.0) * shape.z;
    let offset = (fract(seed + fallen.xyz - view.world_position / side) - 0.5) * side + sway;
    let distance = length(offset);
    let ray = offset / distance;
    let across = normalize(cross(streak.xyz, ray) + 1e-6);
    // A streak thinner than a pixel would flicker, so far ones widen and fade instead.
    let half_width = max(streak.w, distance * 0.0009);
    let along = streak.xyz + cross(ray, across) * half_width;
    let shown = step(rank, fallen.w) * step(shape.y, distance);

    var out: Streak;
    let world = view.world_position + offset + (across * half_width * corner.x + along * corner.y) * shown;
    out.clip = view.clip_from_world * vec4(world, 1.0);
    out.corner = corner;
    out.opacity = sqrt(streak.w / half_width) * (1.0 - smoothstep(0.35 * side, 0.5 * side, distance));
    return out;
}

@fragment
fn fragment(in: Streak) -> @location(0) vec4<f32> {
    return vec4(colour.rgb, colour.a * in.opacity * saturate(1.6 - 1.6 * dot(in.corner, in.corner)));
}
