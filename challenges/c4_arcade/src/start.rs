use crate::ball::{Ball, RADIUS};
use crate::paddle::{PADDLE_WIDTH, Paddle};
use crate::stage::{HEIGHT, WIDTH, random};
use crate::wall::{BOTTOM, RIGHT, TOP};
use nannou::prelude::*;

/// The flattest and the steepest trajectory that is chosen by chance, in degrees.
const MIN_ANGLE: f32 = 25.0;
const MAX_ANGLE: f32 = 55.0;

/// Where the ball and the paddle start. `None` leaves the choice to the game.
#[derive(Clone, Copy)]
pub struct Start {
    ball_x: Option<f64>,
    ball_y: Option<f64>,
    trajectory: Option<f64>,
    paddle_y: Option<f64>,
}

impl Start {
    /// A start from the four arguments, in their order on the command line.
    pub fn new([ball_x, ball_y, trajectory, paddle_y]: [Option<f64>; 4]) -> Start {
        Start {
            ball_x,
            ball_y,
            trajectory,
            paddle_y,
        }
    }

    /// A new ball, inside the walls and in front of the paddle.
    pub fn ball(&self) -> Ball {
        let x = self.ball_x.map_or(WIDTH / 2.0, |x| x as f32);
        let y = self.ball_y.map_or(HEIGHT / 2.0, |y| y as f32);
        let position = vec2(
            x.clamp(PADDLE_WIDTH + RADIUS, RIGHT - RADIUS),
            y.clamp(TOP + RADIUS, BOTTOM - RADIUS),
        );
        let trajectory = match self.trajectory {
            // Drop the whole turns first: a huge number does not fit in an `f32`.
            Some(degrees) => (degrees % 360.0) as f32,
            None => random(MIN_ANGLE, MAX_ANGLE) * random(-1.0, 1.0).signum(),
        };
        Ball::new(position, trajectory)
    }

    /// A new paddle.
    pub fn paddle(&self) -> Paddle {
        Paddle::new(self.paddle_y.map_or(HEIGHT / 2.0, |y| y as f32))
    }
}
