use crate::stage::{HEIGHT, WIDTH};

/// The paddle's size, in pixels.
pub const PADDLE_WIDTH: f32 = 10.0;
pub const PADDLE_HEIGHT: f32 = 100.0;

/// The paddle, against the right edge of the court. `y` is its centre.
pub struct Paddle {
    y: f32,
}

impl Paddle {
    /// A paddle halfway down the court.
    pub fn new() -> Paddle {
        Paddle { y: HEIGHT / 2.0 }
    }

    /// How far the centre is from the left wall.
    pub fn x(&self) -> f32 {
        WIDTH - PADDLE_WIDTH / 2.0
    }

    /// How far the centre is from the top wall.
    pub fn y(&self) -> f32 {
        self.y
    }

    /// How far the side that meets the ball is from the left wall.
    pub fn left_edge(&self) -> f32 {
        WIDTH - PADDLE_WIDTH
    }

    /// Jumps to the height `y`, as far as the paddle can without leaving the court.
    pub fn move_to(&mut self, y: f32) {
        let half_height = PADDLE_HEIGHT / 2.0;
        self.y = y.clamp(half_height, HEIGHT - half_height);
    }
}
