use crate::stage::HEIGHT;

/// A paddle's size, in pixels.
pub const PADDLE_WIDTH: f32 = 20.0;
pub const PADDLE_HEIGHT: f32 = 100.0;

/// A paddle. `x` and `y` are its centre.
pub struct Paddle {
    x: f32,
    y: f32,
}

impl Paddle {
    /// A paddle halfway down the court.
    pub fn new(x: f32) -> Paddle {
        Paddle { x, y: HEIGHT / 2.0 }
    }

    /// How far the centre is from the left edge.
    pub fn x(&self) -> f32 {
        self.x
    }

    /// How far the centre is from the top wall.
    pub fn y(&self) -> f32 {
        self.y
    }

    /// Whether the height `y` is between the paddle's top and its bottom.
    pub fn covers(&self, y: f32) -> bool {
        (y - self.y).abs() <= PADDLE_HEIGHT / 2.0
    }

    /// Moves to the height `y`, as far as the paddle can without leaving the court.
    pub fn follow(&mut self, y: f32) {
        let half_height = PADDLE_HEIGHT / 2.0;
        self.y = y.clamp(half_height, HEIGHT - half_height);
    }
}
