// Vehicles and people. Each vertex carries its finish; see models/finish.rs.

#import bevy_pbr::{
    forward_io::VertexOutput,
    pbr_fragment::pbr_input_from_standard_material,
    pbr_functions::{apply_pbr_lighting, main_pass_post_lighting_processing},
}

// Colours by tint. The paint's alpha is how metallic it is.
@group(2) @binding(100) var<uniform> tints: array<vec4<f32>, 5>;
// Brightness by circuit, four to a vector.
@group(2) @binding(101) var<uniform> lamps: array<vec4<f32>, 3>;

const FIRST_LAMP: u32 = 8u;

@fragment
fn fragment(in: VertexOutput, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    var pbr = pbr_input_from_standard_material(in, is_front);
    let role = u32(in.uv_b.x + 0.5);
    let roughness = in.uv.x;
    var colour = in.color.rgb;
    var metallic = in.uv.y;
    var glow = vec3(0.0);
    let lacquer = step(roughness, 0.42) * step(metallic, 0.5);

    if role >= FIRST_LAMP {
        let circuit = role - FIRST_LAMP;
        let hue = colour / max(colour.r, max(colour.g, colour.b));
        glow = hue * lamps[circuit / 4u][circuit % 4u];
    } else if role > 0u {
        let tint = tints[role - 1u];
        colour *= tint.rgb;
        metallic = tint.a * lacquer;
    }

    pbr.material.base_color = vec4(colour, 1.0);
    pbr.material.perceptual_roughness = roughness;
    pbr.material.metallic = metallic;
    // Cloth and cabin plastics would otherwise mirror a sky that they cannot see.
    pbr.material.reflectance = mix(0.5, 0.12, smoothstep(0.5, 0.9, roughness));
    pbr.material.clearcoat = lacquer;
    pbr.clearcoat_N = pbr.N;

    let lit = apply_pbr_lighting(pbr);
    // Lamps show through haze that hides the body, so they are added on both sides of the fog.
    let hazed = main_pass_post_lighting_processing(pbr, vec4(lit.rgb + glow * 0.9, 1.0));
    return vec4(hazed.rgb + glow * 0.1, 1.0);
}
