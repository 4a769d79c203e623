// Every surface of the town. The second texture coordinates name a vertex's finish and picture.

#import bevy_pbr::{
    forward_io::VertexOutput,
    mesh_view_bindings::{globals, view},
    pbr_fragment::pbr_input_from_standard_material,
    pbr_functions::{apply_pbr_lighting, main_pass_post_lighting_processing},
}

// Wetness, snow cover and night, each from 0 to 1.
@group(2) @binding(100) var<uniform> conditions: vec4<f32>;
// By finish: tile size, roughness, blotchiness and how it takes water. See patterns.rs.
@group(2) @binding(101) var<uniform> finishes: array<vec4<f32>, 19>;
@group(2) @binding(102) var patterns: texture_2d_array<f32>;
@group(2) @binding(103) var repeating: sampler;
@group(2) @binding(104) var pictures: texture_2d_array<f32>;
// The light of street lamps on the ground, wrapping round the world. See lamplight.rs.
@group(2) @binding(105) var lamplight: texture_2d<f32>;

const PLAIN = 0;
const ASPHALT = 1;
const WATER = 7;
const ROAD_PAINT = 8;
const LAMP = 18;
const SIGN = 31;
const FIRST_SHOP_PICTURE = 12;
const BAY_M = 3.0;
const LAMPLIGHT_SPAN_M = 768.0;
const LAMPLIGHT_COLOUR = vec3(1.0, 0.8, 0.55);

fn clouds(at: vec2<f32>) -> vec3<f32> {
    return textureSample(patterns, repeating, at, PLAIN).rgb;
}

fn chance(cell: vec2<f32>) -> vec2<f32> {
    let mixed = fract(cell.xyx * vec3(0.1031, 0.1030, 0.0973));
    let stirred = mixed + dot(mixed, mixed.yzx + 33.33);
    return fract((stirred.xx + stirred.yz) * stirred.zy);
}

@fragment
fn fragment(in: VertexOutput, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    var pbr = pbr_input_from_standard_material(in, is_front);
    let finish = i32(round(in.uv_b.x));
    let picture = i32(round(in.uv_b.y));
    let place = in.world_position.xyz;
    let night = conditions.z;
    let broad = clouds((place.xy + place.z * vec2(1.3, 0.7)) / 71.0);

    var colour = in.color.rgb;
    var roughness = 0.6;
    var reflectance = 0.3;
    var glow = vec3(0.0);

    if finish == SIGN {
        let face = textureSample(pictures, repeating, in.uv, picture);
        colour = face.rgb * 0.7 + colour * (1.0 - face.a);
        // Signs are retroreflective, and must be legible against the sun and in the dark.
        glow = face.rgb * mix(0.16, 0.22, night);
    } else {
        let traits = finishes[finish];
        roughness = traits.y;
        if finish != PLAIN {
            colour *= textureSample(patterns, repeating, in.uv / traits.x, finish).rgb * 2.0;
        }
        colour *= 1.0 + traits.z * (broad.r - 0.5) * vec3(2.2, 1.8, 1.6);

        let level = smoothstep(0.35, 0.8, pbr.N.z);
        let wet = min(conditions.x * 1.5, 1.0) * traits.w * mix(0.4, 1.0, level);
        let puddle = smoothstep(0.68, 0.74, broad.b + 0.12 * conditions.x) * step(0.99, pbr.N.z);
        colour *= 1.0 - 0.42 * wet;
        roughness = mix(roughness, mix(0.27, 0.08, puddle), wet);
        reflectance = mix(reflectance, 0.5, wet);

        if finish == WATER {
            let drift = globals.time * 0.02;
            let ripple = clouds(place.xy / 9.0 + drift).gb + clouds(place.yx / 23.0 - drift * 0.6).bg - 1.0;
            pbr.N = normalize(vec3(ripple * 0.3, 1.0));
            reflectance = 0.45;
        } else {
            // Traffic keeps a road grey and its lines just visible.
            let trodden = select(1.0, 0.16 + 0.5 * smoothstep(0.35, 0.75, broad.b), finish == ASPHALT || finish == ROAD_PAINT);
            let snow = smoothstep(0.0, 0.4, conditions.y * 1.4 - broad.g) * level * trodden;
            colour = mix(colour, vec3(0.74, 0.76, 0.8), snow);
        }
        if finish == LAMP {
            glow = in.color.rgb * (0.15 + 9.0 * night);
        }
        if picture >= 0 {
            let bay = in.uv / BAY_M;
            let upright = vec2(bay.x, -bay.y);
            let frame = textureSample(pictures, repeating, upright, picture);
            let glass = textureSample(pictures, repeating, upright, picture + 1).a;
            let room = chance(floor(bay + 0.001));
            let is_lit = room.x < select(0.36, 0.8, picture >= FIRST_SHOP_PICTURE);
            colour = colour * (1.0 - frame.a) + frame.rgb * 0.8 + glass * vec3(0.03, 0.04, 0.05) * (0.3 + 2.0 * room.y * room.y);
            roughness = mix(roughness, 0.12, glass);
            reflectance = mix(reflectance, 0.85, glass);
            glow = f32(is_lit) * night * glass * mix(vec3(0.6, 0.36, 0.13), vec3(0.5, 0.46, 0.36), room.y) * (0.5 + room.x * 1.5);
        }
    }

    if night > 0.0 {
        // Only the nearest lamps are real lights. This stands in for the rest.
        let away_m = distance(place, view.world_position);
        let share = smoothstep(25.0, 70.0, away_m) * (1.0 - smoothstep(240.0, 330.0, away_m));
        let pool = textureSample(lamplight, repeating, place.xy / LAMPLIGHT_SPAN_M).r;
        glow += colour * LAMPLIGHT_COLOUR * pool * pool * night * mix(0.15, 1.0, share) * (0.35 + 0.65 * max(pbr.N.z, 0.0)) * 0.9;
    }

    pbr.material.base_color = vec4(colour, 1.0);
    pbr.material.perceptual_roughness = roughness;
    pbr.material.reflectance = reflectance;
    return main_pass_post_lighting_processing(pbr, vec4(apply_pbr_lighting(pbr).rgb + glow, 1.0));
}
