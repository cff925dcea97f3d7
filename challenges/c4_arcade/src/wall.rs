use crate::object::Object;
use crate::stage::{HEIGHT, WIDTH};
use nannou::prelude::*;

/// The thickness of a wall, a brick's length, and the gap between bricks, in pixels.
const THICKNESS: f32 = 20.0;
const BRICK_LENGTH: f32 = 40.0;
const MORTAR: f32 = 2.0;
/// Where the inner side of each wall is, in pixels.
pub const TOP: f32 = THICKNESS;
pub const RIGHT: f32 = WIDTH - THICKNESS;
pub const BOTTOM: f32 = HEIGHT - THICKNESS;

/// One of the three walls.
pub enum Wall {
    Top,
    Right,
    Bottom,
}

impl Object for Wall {
    fn position(&self) -> Vec2 {
        match self {
            Wall::Top => vec2(WIDTH / 2.0, TOP - THICKNESS / 2.0),
            Wall::Right => vec2(RIGHT + THICKNESS / 2.0, HEIGHT / 2.0),
            Wall::Bottom => vec2(WIDTH / 2.0, BOTTOM + THICKNESS / 2.0),
        }
    }

    fn colour(&self) -> Srgb<u8> {
        FIREBRICK
    }

    /// A row of bricks.
    fn draw_pattern(&self, draw: &Draw) {
        // The right wall is the same row, turned on end, between the other two.
        let (draw, length) = match self {
            Wall::Right => (draw.z_degrees(90.0), BOTTOM - TOP),
            Wall::Top | Wall::Bottom => (draw.clone(), WIDTH),
        };
        draw.rect().w_h(length, THICKNESS).color(TAN);
        let mut x = (BRICK_LENGTH - length) / 2.0;
        while x < length / 2.0 {
            draw.rect()
                .x(x)
                .w_h(BRICK_LENGTH - MORTAR, THICKNESS - MORTAR)
                .color(self.colour());
            x += BRICK_LENGTH;
        }
    }
}
