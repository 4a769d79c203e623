// Vehicles and people, with GLASS their windows, and with SHADE the patch under them.
// Each vertex carries its finish (models/finish.rs), and each mesh its colours and lamps (actors/coat.rs).

#import bevy_pbr::{mesh_bindings::mesh, mesh_functions::get_world_from_local, mesh_view_bindings::view}
#import giveway::light::{Surface, air, table, patterns, grazing, chance, on_the_ground, shine, surroundings, clearness, hazed, developed}

const PLATE = 7u;
const FIRST_LAMP = 8u;
// Where each list starts in the table.
const TROUSERS = 12u;
const SKINS = 16u;
const HAIRS = 21u;
const PLATE_CHARACTERS = 26;
const PLATE_COLOURS = 35;
const LEATHER = 2.0;
const CLOTH = 3.0;

struct Corner {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
#ifdef COAT
    @location(2) polish: vec2<f32>,
    @location(3) role: vec2<f32>,
#endif
    @location(5) colour: vec4<f32>,
}

struct Pixel {
    @builtin(position) clip: vec4<f32>,
    @location(0) place: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) colour: vec4<f32>,
#ifdef COAT
    @location(3) on_body: vec3<f32>,
    // Roughness, metal, glow and grain.
    @location(4) @interpolate(flat) finish: vec4<f32>,
    // On a number plate, its number and what its letters follow from. Otherwise below 0.
    @location(5) @interpolate(flat) plate: vec2<f32>,
#endif
}

fn brightness(circuit: u32, lamps: u32, colour: vec3<f32>) -> f32 {
    // Red that is as bright as a patrol's blue would burn out to white.
    let beacon = select(14.0, 1.8, colour.r > colour.b);
    let head = select(9.0, 22.0, extractBits(lamps, 10u, 1u) == 1u);
    let tail = select(0.4, 1.5, extractBits(lamps, 11u, 1u) == 1u);
    var levels = array(head, tail, 1.5, 4.0, 2.8, 2.8, beacon, beacon, 1.4, 2.0);
    return levels[circuit] * f32(extractBits(lamps, circuit, 1u));
}

@vertex
fn vertex(in: Corner) -> Pixel {
    let world_from_local = get_world_from_local(in.instance);
    var out: Pixel;
    out.place = (world_from_local * vec4(in.position, 1.0)).xyz;
    out.clip = view.clip_from_world * vec4(out.place, 1.0);
    out.normal = (world_from_local * vec4(in.normal, 0.0)).xyz;
    out.colour = in.colour;
#ifdef COAT
    let tag = mesh[in.instance].lightmap_uv_rect;
    let role = u32(in.role.x + 0.5);
    out.on_body = in.position;
    out.finish = vec4(in.polish, 0.0, in.role.y);
    out.plate = vec2(-1.0);
    if role >= FIRST_LAMP {
        out.finish.z = brightness(role - FIRST_LAMP, tag.y, in.colour.rgb) / max(in.colour.r, max(in.colour.g, in.colour.b));
    } else if role == PLATE {
        // The letters follow from the driver's hair and skin, which a new livery leaves alone.
        out.plate = vec2(f32(extractBits(tag.y, 12u, 10u)), f32((tag.x >> 25u) * 16u + (tag.y >> 28u)));
    } else if role == 1u {
        out.colour *= pow(unpack4x8unorm(tag.x).bgra, vec4(2.2));
        out.finish.y = 0.5 * f32(extractBits(tag.x, 24u, 1u)) * step(in.polish.x, 0.42);
    } else if role > 1u {
        var rows = array(extractBits(tag.y, 22u, 4u), TROUSERS + extractBits(tag.y, 26u, 2u), SKINS + (tag.y >> 28u), HAIRS + (tag.x >> 25u));
        out.colour *= table[rows[role - 2u]];
    }
#endif
    return out;
}

#ifdef COAT
fn number_plate(in: Pixel) -> vec3<f32> {
    let ink = table[PLATE_COLOURS + 2];
    let band = table[PLATE_COLOURS + 3];
    let margin = 0.04 + 0.07 * band.a;
    let across = (in.colour.x - margin) / (0.96 - margin) * ink.a;
    let cell = clamp(floor(across), 0.0, ink.a - 1.0);
    let code = table[PLATE_CHARACTERS + i32(cell)].x;
    let whim = chance(vec2(in.plate.x + cell * 17.0, in.plate.y)).x;
    let own_digit = floor((in.plate.x + 0.5) / select(select(100.0, 10.0, code == -4.0), 1.0, code == -3.0)) % 10.0;
    let layer = select(select(select(own_digit, whim * 10.0, code == -2.0), 10.0 + whim * 26.0, code == -1.0), code, code >= 0.0);
    let at = vec2(saturate(across - cell) * 0.94 + 0.03, in.colour.y);
    let cover = textureSampleLevel(patterns, grazing, at, i32(layer), log2(fwidth(across) * 48.0)).a;
    let ground = mix(table[PLATE_COLOURS].rgb, table[PLATE_COLOURS + 1].rgb, in.colour.z);
    return mix(mix(ground, ink.rgb, cover), band.rgb, band.a * f32(in.colour.x < 0.085));
}

@fragment
fn fragment(in: Pixel) -> @location(0) vec4<f32> {
    let normal = normalize(in.normal);
    let is_plate = in.plate.x >= 0.0;
    let is_inside = in.finish.w > 0.5;
    let metal = in.finish.y;
    var colour = select(in.colour.rgb, number_plate(in) * 0.85, is_plate);
    var roughness = in.finish.x;
#if QUALITY > 0
    // Grain fades out before it is finer than a pixel.
    let cells = in.on_body * select(700.0, 800.0, in.finish.w == CLOTH);
    let speck = chance(floor(cells.xy) + floor(cells.z) * 37.0).x - 0.5;
    let grain = speck * saturate(1.6 - 0.8 * length(fwidth(cells))) * f32(in.finish.w >= LEATHER);
    colour *= 1.0 + grain * select(0.16, 0.07, in.finish.w == CLOTH);
    roughness = saturate(roughness + 0.08 * grain);
#endif
    let is_lacquered = roughness <= 0.42 && metal <= 0.5;
    // Flake catches the light where a panel faces the eye, and is deep where it turns away.
    let facing = saturate(dot(normal, normalize(view.world_position - in.place)));
    let flake = mix(1.0 - metal, mix(1.0, 0.4 + 0.85 * facing, 2.0 * metal), f32(is_lacquered));
    // Cloth and cabin plastics would otherwise mirror a sky that they cannot see.
    let sheen = select(mix(vec3(mix(0.04, 0.008, smoothstep(0.5, 0.9, roughness))), colour, metal), vec3(0.05), is_lacquered);
    let openness = select(1.0, 0.95, is_inside);
    let surface = Surface(in.place, normal, colour * flake, select(roughness, 0.07, is_lacquered), sheen, openness, select(1.0, 0.3, is_inside), f32(is_plate));
    // The instruments keep the cab from going black at night.
    let cabin = colour * vec3(0.1, 0.12, 0.16) * (0.6 + 0.5 * normal.z) * air.conditions.z * f32(is_inside);
    // Lamps show through haze that hides the body, so they are added on both sides of it.
    let glow = colour * in.finish.z;
    return developed(hazed(shine(surface, normal, on_the_ground(in.place)) + cabin + glow * 0.9, in.place) + glow * 0.1);
}
#else ifdef GLASS
@fragment
fn fragment(in: Pixel) -> @location(0) vec4<f32> {
    let normal = normalize(in.normal);
    let ray = normalize(in.place - view.world_position);
    let slant = 1.0 - saturate(-dot(normal, ray));
    let mirrored = mix(0.13, 0.9, slant * slant * slant * slant);
    let seen = developed(hazed(surroundings(in.place, reflect(ray, normal), 0.04), in.place)).rgb;
    return vec4(seen * mirrored, mix(0.4, 1.0, mirrored));
}
#else
@fragment
fn fragment(in: Pixel) -> @location(0) vec4<f32> {
    return vec4(0.0, 0.0, 0.0, in.colour.a * clearness(in.place));
}
#endif
