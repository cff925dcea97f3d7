use crate::object::Object;
use crate::wall::{BOTTOM, TOP};
use nannou::prelude::*;

/// The paddle's size, in pixels.
pub const PADDLE_WIDTH: f32 = 20.0;
pub const PADDLE_HEIGHT: f32 = 100.0;
/// How far each stripe is from the paddle's centre, and how thick it is, in pixels.
const STRIPES: [f32; 4] = [-36.0, -12.0, 12.0, 36.0];
const STRIPE_HEIGHT: f32 = 8.0;

/// The paddle. `position` is its centre.
pub struct Paddle {
    position: Vec2,
}

impl Paddle {
    /// A paddle against the left edge, as near to the height `y` as the walls allow.
    pub fn new(y: f32) -> Paddle {
        let mut paddle = Paddle {
            position: vec2(PADDLE_WIDTH / 2.0, 0.0),
        };
        paddle.slide_to(y, TOP, BOTTOM);
        paddle
    }

    /// How far the side that meets the ball is from the left edge.
    pub fn front(&self) -> f32 {
        self.position.x + PADDLE_WIDTH / 2.0
    }

    /// Moves the paddle across the court, until its front is at `x`.
    pub fn set_front(&mut self, x: f32) {
        self.position.x = x - PADDLE_WIDTH / 2.0;
    }

    /// Whether this point of the court is on the paddle.
    pub fn contains(&self, point: Vec2) -> bool {
        let distance = (point - self.position).abs();
        distance.x <= PADDLE_WIDTH / 2.0 && distance.y <= PADDLE_HEIGHT / 2.0
    }

    /// Moves the centre towards the height `y`, and stops at `ceiling` or `floor`.
    pub fn slide_to(&mut self, y: f32, ceiling: f32, floor: f32) {
        let half_height = PADDLE_HEIGHT / 2.0;
        self.position.y = y.max(ceiling + half_height).min(floor - half_height);
    }
}

impl Object for Paddle {
    fn position(&self) -> Vec2 {
        self.position
    }

    fn colour(&self) -> Srgb<u8> {
        DODGERBLUE
    }

    /// Stripes.
    fn draw_pattern(&self, draw: &Draw) {
        draw.rect()
            .w_h(PADDLE_WIDTH, PADDLE_HEIGHT)
            .color(self.colour());
        for y in STRIPES {
            draw.rect()
                .y(y)
                .w_h(PADDLE_WIDTH, STRIPE_HEIGHT)
                .color(LIGHTCYAN);
        }
    }
}
