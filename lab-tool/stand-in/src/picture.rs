//! Reads nannou's own list of what was drawn.

use nannou::color::{LinSrgba, Srgba};
use nannou::draw::primitive::polygon::SetPolygon;
use nannou::draw::primitive::{Primitive, Text};
use nannou::draw::properties::{SetDimensions, SetPosition};
use nannou::draw::renderer::{GlyphCache, RenderContext, RenderPrimitive};
use nannou::draw::{DrawCommand, Mesh, Theme};
use nannou::lyon::tessellation::{FillTessellator, StrokeTessellator};
use nannou::prelude::{Draw, Mat4, Vec2, Vec3, vec2};
use protocol::{COURT, Label, Point, Shape, View};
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

pub fn show(draw: &Draw) {
    let (mut transform, mut shown) = (Mat4::IDENTITY, SHOWN.take());
    for command in draw.drain_commands() {
        match command {
            DrawCommand::Context(context) => transform = context.transform,
            DrawCommand::Primitive(primitive) => match primitive {
                Primitive::Text(text) => shown.labels.extend(read(draw, text, transform)),
                Primitive::Ellipse(shape) => shown.shapes.push(measure(shape, transform, true)),
                Primitive::Rect(shape) => shown.shapes.push(measure(shape, transform, false)),
                other => {
                    let shape = TOOLS.with_borrow_mut(|tools| tools.measure(other, &transform));
                    shown.shapes.extend(shape);
                }
            },
        }
    }
    SHOWN.set(shown);
}

/// What reached the screen since the last look.
pub fn take() -> View {
    LABELS.take();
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
        centre: on_court(transform.w_axis.truncate()),
        size: [extent(across.x, down.x), extent(across.y, down.y)].map(finite),
        colour: colour.map_or([u8::MAX; 4], bytes),
        has_moved: false,
    }
}

fn read(draw: &Draw, mut text: Text, transform: Mat4) -> Option<Label> {
    let position = SetPosition::properties(&mut text).point;
    let centre = on_court(transform.transform_point3(position));
    if position.z == LABEL_DEPTH {
        let text = LABELS.with_borrow_mut(VecDeque::pop_front)?;
        return Some(Label { text, centre });
    }
    // Only `Debug` shows the words of `draw.text`: all of them in a row, and each one's range.
    let (all, this) = (format!("{draw:?}"), format!("{text:?}"));
    let all = unescape(all.split_once("text_buffer: \"")?.1)?;
    let range = this.rsplit_once("text: ")?.1.trim_end_matches([' ', '}']);
    let (start, end) = range.split_once("..")?;
    let text = all.get(start.parse().ok()?..end.parse().ok()?)?.into();
    Some(Label { text, centre })
}

/// A string that `Debug` has written, up to its closing quote.
fn unescape(written: &str) -> Option<String> {
    let (mut letters, mut text) = (written.chars(), String::new());
    loop {
        text.push(match letters.next()? {
            '"' => return Some(text),
            '\\' => match letters.next()? {
                'n' | 'r' => '\n',
                't' | '0' => ' ',
                'u' => {
                    let digits = letters.by_ref().skip(1).take_while(|letter| *letter != '}');
                    char::from_u32(u32::from_str_radix(&String::from_iter(digits), 16).ok()?)?
                }
                other => other,
            },
            other => other,
        });
    }
}

fn on_court(point: Vec3) -> Point {
    [point.x + COURT / 2.0, COURT / 2.0 - point.y].map(finite)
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
        let points = Vec::from_iter(filling.map(|(point, _)| Vec2::from(on_court(*point))));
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
