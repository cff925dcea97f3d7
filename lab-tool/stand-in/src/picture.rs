//! Reads nannou's own list of what was drawn.

use crate::debug_text;
use nannou::color::{LinSrgba, Srgba};
use nannou::draw::primitive::polygon::SetPolygon;
use nannou::draw::primitive::{Primitive, Text};
use nannou::draw::properties::{SetDimensions, SetOrientation, SetPosition};
use nannou::draw::renderer::{GlyphCache, RenderContext, RenderPrimitive};
use nannou::draw::{DrawCommand, Mesh, Theme};
use nannou::lyon::tessellation::{FillTessellator, StrokeTessellator};
use nannou::prelude::{Draw, Mat4, Rect, Vec2, Vec3, vec2};
use protocol::{COURT, Label, Point, Segment, Shape, View};
use std::cell::RefCell;
use std::collections::VecDeque;

/// What nannou takes when no size is given.
const USUAL_SIZE: f32 = 100.0;
/// A text at this depth is the stage's label, whose words are in `LABELS`.
const LABEL_DEPTH: f32 = 0.123;

thread_local! {
    static LABELS: RefCell<VecDeque<String>> = RefCell::default();
    static SHOWN: RefCell<View> = RefCell::default();
    static TOOLS: RefCell<Tools> = RefCell::new(Tools::new());
}

pub fn label(draw: &Draw, text: &str, centre: Vec2) {
    draw.text("").xy(centre).z(LABEL_DEPTH);
    LABELS.with_borrow_mut(|labels| labels.push_back(text.into()));
}

pub fn forget_labels() {
    LABELS.take();
}

pub fn clear(colour: LinSrgba) {
    SHOWN.with_borrow_mut(|shown| shown.background = Some(bytes(colour)));
}

pub fn show(draw: &Draw, window: Rect) {
    // nannou measures from the middle, with y upwards.
    let from_corner = Mat4::from_translation((window.wh() / 2.0).extend(0.0))
        * Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0));
    let (mut transform, mut shown, mut words) = (from_corner, SHOWN.take(), None);
    for command in draw.drain_commands() {
        match command {
            DrawCommand::Context(context) => transform = from_corner * context.transform,
            DrawCommand::Primitive(primitive) => match primitive {
                Primitive::Text(text) => {
                    shown.labels.extend(read(draw, text, transform, &mut words))
                }
                Primitive::Ellipse(shape) => shown.shapes.push(measure(shape, transform, true)),
                Primitive::Rect(shape) => shown.shapes.push(measure(shape, transform, false)),
                mut other => {
                    let ends = ends(&mut other, transform);
                    let shape = TOOLS.with_borrow_mut(|tools| tools.measure(other, &transform));
                    if let Some((ends, Shape { colour, .. })) = ends.zip(shape) {
                        shown.lines.push(Segment { ends, colour });
                    }
                    shown.shapes.extend(shape);
                }
            },
        }
    }
    shown.background = debug_text::background(draw).map(bytes).or(shown.background);
    SHOWN.set(shown);
}

/// What reached the screen since the last look.
pub fn take() -> View {
    forget_labels();
    SHOWN.take()
}

fn measure(mut shape: impl SetDimensions + SetPolygon, transform: Mat4, is_round: bool) -> Shape {
    let size = SetDimensions::properties(&mut shape);
    let [width, height] = [size.x, size.y].map(|length| length.unwrap_or(USUAL_SIZE));
    let options = shape.polygon_options_mut();
    let transform = transform * options.position.transform() * options.orientation.transform();
    let (across, down) = (transform.x_axis * width, transform.y_axis * height);
    let extent = |a: f32, b: f32| match is_round {
        true => a.hypot(b),
        false => a.abs() + b.abs(),
    };
    let colour = match options.no_fill {
        true => options.stroke_color,
        false => options.color,
    };
    Shape {
        is_round,
        is_filled: !options.no_fill,
        centre: flat(transform.w_axis.truncate()),
        size: [extent(across.x, down.x), extent(across.y, down.y)].map(finite),
        colour: colour.map_or([u8::MAX; 4], bytes),
        has_moved: false,
    }
}

fn ends(primitive: &mut Primitive, transform: Mat4) -> Option<[Point; 2]> {
    let Primitive::Line(line) = primitive else {
        return None;
    };
    let moved = SetPosition::properties(line).transform();
    let transform = transform * moved * SetOrientation::properties(line).transform();
    let ends = [line.start, line.end].map(|end| end.unwrap_or_default().extend(0.0));
    Some(ends.map(|end| flat(transform.transform_point3(end))))
}

/// `words` keeps those of all the texts, once they have been needed.
fn read(draw: &Draw, mut text: Text, transform: Mat4, words: &mut Option<String>) -> Option<Label> {
    let position = SetPosition::properties(&mut text).point;
    let centre = flat(transform.transform_point3(position));
    let text = if position.z == LABEL_DEPTH {
        LABELS.with_borrow_mut(VecDeque::pop_front)?
    } else {
        let all = words.get_or_insert_with(|| debug_text::all_words(draw).unwrap_or_default());
        debug_text::words(&text, all)?
    };
    Some(Label { text, centre })
}

fn flat(point: Vec3) -> Point {
    [point.x, point.y].map(finite)
}

/// JSON has no NaN or infinity. This is as far off the court.
fn finite(number: f32) -> f32 {
    if number.is_finite() { number } else { 1e9 }
}

fn bytes(colour: LinSrgba) -> [u8; 4] {
    let (red, green, blue, alpha) = Srgba::<f32>::from_linear(colour).into_components();
    [red, green, blue, alpha].map(|part| (part * 255.0).round() as u8)
}

/// What nannou needs to turn a shape whose fields are private into points.
struct Tools {
    theme: Theme,
    glyphs: GlyphCache,
    fill: FillTessellator,
    stroke: StrokeTessellator,
}

impl Tools {
    fn new() -> Tools {
        let cache = nannou::text::GlyphCache::builder().dimensions(1, 1).build();
        Tools {
            theme: Theme::default(),
            glyphs: GlyphCache {
                cache,
                pixel_buffer: Vec::new(),
                requires_upload: false,
            },
            fill: FillTessellator::new(),
            stroke: StrokeTessellator::new(),
        }
    }

    /// The rectangle around a quad or a line. Paths, meshes and the like are left out.
    fn measure(&mut self, primitive: Primitive, transform: &Mat4) -> Option<Shape> {
        let mut mesh = Mesh::default();
        let context = RenderContext {
            transform,
            intermediary_mesh: &Mesh::default(),
            path_event_buffer: &[],
            path_points_colored_buffer: &[],
            path_points_textured_buffer: &[],
            text_buffer: "",
            theme: &self.theme,
            glyph_cache: &mut self.glyphs,
            fill_tessellator: &mut self.fill,
            stroke_tessellator: &mut self.stroke,
            output_attachment_size: Vec2::splat(COURT),
            output_attachment_scale_factor: 1.0,
        };
        match primitive {
            Primitive::Quad(shape) => shape.render_primitive(context, &mut mesh),
            Primitive::Line(shape) => shape.render_primitive(context, &mut mesh),
            _ => return None,
        };
        // The filling comes first, and then any outline, which is no part of the size.
        let colour = *mesh.colors().first()?;
        let filling = mesh.points().iter().zip(mesh.colors());
        let filling = filling.take_while(|(_, other)| **other == colour);
        let points = Vec::from_iter(filling.map(|(point, _)| Vec2::from(flat(*point))));
        let low = points.iter().copied().reduce(Vec2::min)?;
        let high = points.iter().copied().reduce(Vec2::max)?;
        let corners = [low, high, vec2(low.x, high.y), vec2(high.x, low.y)];
        Some(Shape {
            is_round: false,
            is_filled: points.len() == 4 && points.iter().all(|point| corners.contains(point)),
            centre: ((low + high) / 2.0).to_array(),
            size: (high - low).to_array(),
            colour: bytes(colour),
            has_moved: false,
        })
    }
}
