use crate::stage::{HEIGHT, WIDTH, random};
use nannou::prelude::*;

/// The ball's radius, in pixels.
const RADIUS: f32 = 10.0;
/// The speed of a serve, and what each hit adds to it, in pixels per tick.
const START_SPEED: f32 = 5.0;
const SPEED_GAIN: f32 = 1.0;
/// Less than a player's width, so that the ball cannot jump over one.
const TOP_SPEED: f32 = 15.0;
/// The flattest and the steepest serve, in degrees from the horizontal. Against a
/// flatter one the computer would never miss.
const MIN_ANGLE: f32 = 35.0;
const MAX_ANGLE: f32 = 45.0;

/// The ball. `position` is its centre, and `direction` is a vector of length 1.
pub struct Ball {
    position: Vec2,
    direction: Vec2,
    speed: f32,
}

impl Ball {
    /// A ball in the centre of the court, facing in a random direction.
    pub fn new() -> Ball {
        let angle = random(MIN_ANGLE, MAX_ANGLE).to_radians();
        Ball {
            position: vec2(WIDTH, HEIGHT) / 2.0,
            direction: vec2(random_sign() * angle.cos(), random_sign() * angle.sin()),
            speed: START_SPEED,
        }
    }

    /// Where the centre is.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// Half the diameter.
    pub fn radius(&self) -> f32 {
        RADIUS
    }

    /// Whether the ball is on its way towards the computer's side.
    pub fn is_moving_right(&self) -> bool {
        self.direction.x > 0.0
    }

    /// Moves the ball on by one tick, and turns it at the top and the bottom.
    pub fn update(&mut self) {
        self.position += self.direction * self.speed;
        if self.position.y < RADIUS || self.position.y > HEIGHT - RADIUS {
            // Put the ball back on the court too, or it could turn again next tick.
            self.position.y = self.position.y.clamp(RADIUS, HEIGHT - RADIUS);
            self.direction.y = -self.direction.y;
        }
    }

    /// Sends the ball back a little faster, with its centre starting from `x`.
    pub fn hit(&mut self, x: f32) {
        self.position.x = x;
        self.direction.x = -self.direction.x;
        self.speed = (self.speed + SPEED_GAIN).min(TOP_SPEED);
    }
}

/// 1 or -1, as if by the toss of a coin.
fn random_sign() -> f32 {
    random(-1.0, 1.0).signum()
}
