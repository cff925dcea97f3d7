use crate::stage::{HEIGHT, WIDTH};

/// The smallest and the largest paddle, in pixels.
const MIN_WIDTH: f32 = 20.0;
const MAX_WIDTH: f32 = WIDTH / 2.0;
const MIN_HEIGHT: f32 = 50.0;
const MAX_HEIGHT: f32 = HEIGHT / 2.0;

/// The paddle, against the right edge of the court. `y` is its centre.
pub struct Paddle {
    y: f32,
    width: f32,
    height: f32,
}

impl Paddle {
    /// A paddle halfway down the court.
    pub fn new(width: f32, height: f32) -> Paddle {
        let mut paddle = Paddle {
            y: HEIGHT / 2.0,
            width: 0.0,
            height: 0.0,
        };
        paddle.set_width(width);
        paddle.set_height(height);
        paddle
    }

    /// How far the centre is from the left wall.
    pub fn x(&self) -> f32 {
        WIDTH - self.width / 2.0
    }

    /// How far the centre is from the top wall.
    pub fn y(&self) -> f32 {
        self.y
    }

    /// The size from left to right.
    pub fn width(&self) -> f32 {
        self.width
    }

    /// The size from top to bottom.
    pub fn height(&self) -> f32 {
        self.height
    }

    /// Sets the width. One that is not allowed becomes the smallest.
    pub fn set_width(&mut self, width: f32) {
        if (MIN_WIDTH..=MAX_WIDTH).contains(&width) {
            self.width = width;
        } else {
            self.width = MIN_WIDTH;
        }
    }

    /// Sets the height. One that is not allowed becomes the smallest.
    pub fn set_height(&mut self, height: f32) {
        if (MIN_HEIGHT..=MAX_HEIGHT).contains(&height) {
            self.height = height;
        } else {
            self.height = MIN_HEIGHT;
        }
    }

    /// Follows the mouse, as far as the paddle can without leaving the court.
    pub fn update(&mut self, mouse_y: f32) {
        let half_height = self.height / 2.0;
        self.y = mouse_y.clamp(half_height, HEIGHT - half_height);
    }
}
