//! Turns the scenery's plain meshes into the renderer's.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::mesh::{Indices, MeshVertexAttribute, PrimitiveTopology, VertexAttributeValues};
use bevy::render::render_resource::VertexFormat;
use bevy::utils::HashMap;
use giveway_roads::Side;
use giveway_scenery::{self as scenery, Board, Finish, Sign, Vertex};

use super::lettering::{Letter, Lettering};
use super::pictures::{Plates, opening_layer};

/// In place of a finish, this tells the shader to show a sign. See `sign.wgsl`.
const SIGN: f32 = 31.0;
/// These two show a board of its vertices' colour, with any letter in black or white.
const DARK_LETTER: f32 = 29.0;
const LIGHT_LETTER: f32 = 30.0;
const NO_PICTURE: f32 = -1.0;
const SIGN_BACK: scenery::Look = Finish::Plain.tinted(0x85898c);

/// The streets are most of what the GPU holds, so these two have 16 bits a figure. Shaders get them as floats.
const NORMAL: MeshVertexAttribute = MeshVertexAttribute {
    format: VertexFormat::Snorm16x4,
    ..Mesh::ATTRIBUTE_NORMAL
};
const COLOUR: MeshVertexAttribute = MeshVertexAttribute {
    format: VertexFormat::Unorm16x4,
    ..Mesh::ATTRIBUTE_COLOR
};

/// Vertices, each stored once however many triangles share it.
#[derive(Default)]
struct Welder {
    known: HashMap<[u32; 11], u32>,
    positions: Vec<Vec3>,
    normals: Vec<[i16; 4]>,
    textures: Vec<Vec2>,
    /// The finish and the layer of the picture.
    layers: Vec<Vec2>,
    colours: Vec<[u16; 4]>,
    indices: Vec<u32>,
}

pub(super) fn linear(colour: u32) -> LinearRgba {
    let [_, red, green, blue] = colour.to_be_bytes();
    Srgba::rgb_u8(red, green, blue).into()
}

impl Welder {
    fn index(&mut self, vertex: &Vertex, layers: Vec2) -> u32 {
        let Vertex {
            position,
            normal,
            texture_m,
            look,
        } = *vertex;
        let figures = [
            position.x,
            position.y,
            position.z,
            normal.x,
            normal.y,
            normal.z,
            texture_m.x,
            texture_m.y,
            layers.x,
            layers.y,
            look.colour as f32,
        ];
        *self
            .known
            .entry(figures.map(f32::to_bits))
            .or_insert_with(|| {
                self.positions.push(position);
                let normal = (normal * f32::from(i16::MAX)).round().extend(0.0);
                self.normals.push(normal.as_i16vec4().into());
                self.textures.push(texture_m);
                self.layers.push(layers);
                let colour = (linear(look.colour).to_vec4() * f32::from(u16::MAX)).round();
                self.colours.push(colour.as_u16vec4().into());
                self.positions.len() as u32 - 1
            })
    }

    fn add(&mut self, mesh: &scenery::Mesh, layers: impl Fn(&Vertex) -> Vec2) {
        let indices: Vec<u32> = mesh
            .vertices
            .iter()
            .map(|vertex| self.index(vertex, layers(vertex)))
            .collect();
        self.indices.extend(
            mesh.triangles
                .iter()
                .flatten()
                .map(|corner| indices[*corner as usize]),
        );
    }

    fn add_surfaces(&mut self, mesh: &scenery::Mesh) {
        self.add(mesh, |vertex| {
            Vec2::new(
                vertex.look.finish as u8 as f32,
                vertex
                    .look
                    .opening
                    .map_or(NO_PICTURE, |opening| opening_layer(opening) as f32),
            )
        });
    }

    fn add_sign(&mut self, sign: &Sign, plates: &Plates) {
        let Some(plate) = plates.faces.get(&sign.face) else {
            return;
        };
        let (normal, right) = (sign.facing.extend(0.0), sign.facing.perp().extend(0.0));
        let place = |corner: &Vec2| {
            sign.position + (right * (corner.x - 0.5) + Vec3::Z * (0.5 - corner.y)) * sign.size_m
        };
        let (mut front, mut back) = (scenery::Mesh::default(), scenery::Mesh::default());
        front.fan(plate.outline.iter().map(|corner| Vertex {
            position: place(corner),
            normal,
            texture_m: *corner,
            look: SIGN_BACK,
        }));
        back.face(
            &plate.outline.iter().rev().map(place).collect::<Vec<_>>(),
            SIGN_BACK,
        );
        self.add(&front, |_| Vec2::new(SIGN, plate.layer as f32));
        self.add_surfaces(&back);
    }

    fn add_board(&mut self, board: &Board, lettering: &Lettering) {
        /// Between a board's layers, so that they do not flicker from afar.
        const PROUD_M: f32 = 0.004;
        let (normal, right) = (board.facing.extend(0.0), board.facing.perp().extend(0.0));
        let place = |on_face: Vec2| board.position + right * on_face.x + Vec3::Z * on_face.y;
        let corners =
            |Rect { min, max }| [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)];
        let whole = Rect::from_center_size(Vec2::ZERO, board.size_m);
        let mut back = scenery::Mesh::default();
        back.face(
            &Vec::from_iter(corners(whole).map(place).into_iter().rev()),
            SIGN_BACK,
        );
        self.add_surfaces(&back);

        let (finish, ink) = match linear(board.colour).luminance() > 0.3 {
            true => (DARK_LETTER, 0x101010),
            false => (LIGHT_LETTER, 0xffffff),
        };
        let mut paint = |part: Rect, coat: f32, colour: u32, letter: Option<Letter>| {
            let cell = letter.map_or(Rect::default(), |letter| letter.cell);
            // A picture's second coordinate runs down.
            let in_picture =
                corners(cell).map(|at| Vec2::new(at.x, cell.min.y + cell.max.y - at.y));
            let mut face = scenery::Mesh::default();
            face.fan(
                corners(part)
                    .into_iter()
                    .zip(in_picture)
                    .map(|(corner, texture_m)| Vertex {
                        position: place(corner) + normal * coat * PROUD_M,
                        normal,
                        texture_m,
                        look: Finish::Plain.tinted(colour),
                    }),
            );
            self.add(&face, |_| {
                Vec2::new(
                    finish,
                    letter.map_or(NO_PICTURE, |letter| letter.layer as f32),
                )
            });
        };
        let line_m = board.size_m.y / (board.lines.len() as f32 + 0.3);
        let border_m = 0.06 * line_m * f32::from(board.has_border);
        if board.has_border {
            paint(whole, 0.0, ink, None);
        }
        paint(whole.inflate(-border_m), 1.0, board.colour, None);

        let mut write = |words: &str, room: Rect| {
            let letters = lettering.spell(words);
            let width: f32 = letters.iter().map(Letter::width).sum();
            let scale_m = line_m.min(room.width() / width);
            let mut pen = room.center() - Vec2::new(scale_m * width, line_m) / 2.0;
            for letter in letters {
                let size_m = Vec2::new(scale_m * letter.width(), line_m);
                paint(
                    Rect::from_corners(pen, pen + size_m),
                    2.0,
                    board.colour,
                    Some(letter),
                );
                pen.x += size_m.x;
            }
        };
        let mut room = whole.inflate(-0.15 * line_m);
        if let Some((arrow, side)) = board.arrow {
            let mut beside = room;
            match side {
                Side::Left => {
                    (beside.max.x, room.min.x) = (room.min.x + line_m, room.min.x + line_m)
                }
                Side::Right => {
                    (beside.min.x, room.max.x) = (room.max.x - line_m, room.max.x - line_m)
                }
            }
            write(&arrow.to_string(), beside);
        }
        for line in &board.lines {
            room.min.y = room.max.y - line_m;
            write(line, room);
            room.max.y -= line_m;
        }
    }

    fn finish(self) -> Option<Mesh> {
        let mesh = (!self.indices.is_empty()).then(|| {
            Mesh::new(
                PrimitiveTopology::TriangleList,
                RenderAssetUsages::RENDER_WORLD,
            )
        })?;
        let mesh = mesh
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(NORMAL, VertexAttributeValues::Snorm16x4(self.normals))
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.textures)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_1, self.layers)
            .with_inserted_attribute(COLOUR, VertexAttributeValues::Unorm16x4(self.colours));
        Some(mesh.with_inserted_indices(Indices::U32(self.indices)))
    }
}

/// A mesh for the street material, unless there is nothing in it.
pub(super) fn surfaces(mesh: &scenery::Mesh) -> Option<Mesh> {
    let mut welder = Welder::default();
    welder.add_surfaces(mesh);
    welder.finish()
}

/// A mesh for the sign material. Each tangent is the way from the foot of the signs that share a post,
/// along which the shader enlarges them from afar.
pub(super) fn signs(signs: &[Sign], boards: &[Board], plates: &Plates) -> Option<Mesh> {
    const SAME_POST_M: f32 = 0.7;
    let feet = signs
        .iter()
        .map(|sign| sign.position - Vec3::Z * sign.size_m / 2.0);
    let feet = Vec::from_iter(
        feet.chain(
            boards
                .iter()
                .map(|it| it.position - Vec3::Z * it.size_m.y / 2.0),
        ),
    );
    let (mut welder, mut growth) = (Welder::default(), Vec::new());
    let mut grow = |welder: &Welder, middle: Vec3, share: f32| {
        let on_the_post = feet
            .iter()
            .filter(|foot| foot.truncate().distance(middle.truncate()) < SAME_POST_M);
        let foot = middle.with_z(on_the_post.map(|foot| foot.z).fold(middle.z, f32::min));
        growth.extend(
            welder.positions[growth.len()..]
                .iter()
                .map(|at| ((*at - foot) * share).extend(1.0)),
        );
    };
    for sign in signs {
        welder.add_sign(sign, plates);
        grow(&welder, sign.position, 1.0);
    }
    for board in boards.iter().filter(|_| !plates.lettering.is_empty()) {
        welder.add_board(board, &plates.lettering);
        // One without a border is a name on a wall.
        grow(&welder, board.position, 0.6 * f32::from(board.has_border));
    }
    Some(
        welder
            .finish()?
            .with_inserted_attribute(Mesh::ATTRIBUTE_TANGENT, growth),
    )
}
