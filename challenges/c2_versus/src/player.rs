use crate::stage::HEIGHT;
use nannou::prelude::*;

/// One player's rectangle, whoever steers it. Its sizes are in pixels.
pub struct Player {
    position: Vec2,
    direction: f32,
    width: f32,
    height: f32,
    margin: f32,
}

impl Player {
    /// A player who stands halfway down, and will keep `margin` from the top and bottom.
    pub fn new(x: f32, width: f32, height: f32, margin: f32) -> Player {
        Player {
            position: vec2(x, HEIGHT / 2.0),
            direction: 0.0,
            width,
            height,
            margin,
        }
    }

    /// Where the centre is.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// The width and the height.
    pub fn size(&self) -> Vec2 {
        vec2(self.width, self.height)
    }

    /// Sets how far the player goes in a tick, in pixels: down, or up if it is negative.
    pub fn set_direction(&mut self, direction: f32) {
        self.direction = direction;
    }

    /// Moves the player on by one tick, as far as the margin.
    pub fn update(&mut self) {
        let limit = self.margin + self.height / 2.0;
        self.position.y = (self.position.y + self.direction).clamp(limit, HEIGHT - limit);
    }

    /// Whether this point is inside the rectangle.
    pub fn contains(&self, point: Vec2) -> bool {
        let distance = (point - self.position).abs();
        distance.x <= self.width / 2.0 && distance.y <= self.height / 2.0
    }
}
