use crate::stage::{HEIGHT, WIDTH, random};
use std::fmt;

/// The ball's radius, in pixels.
const RADIUS: f32 = 10.0;
/// The most that either of its two speeds can be, in pixels per tick.
const TOP_SPEED: f32 = 25.0;

/// The ball. `x` and `y` are its centre, and its speeds are in pixels per tick.
pub struct Ball {
    x: f32,
    y: f32,
    speed_x: f32,
    speed_y: f32,
}

impl Ball {
    /// A ball that starts from the left wall, at a random height and speed.
    pub fn new() -> Ball {
        let up_or_down = random(-1.0, 1.0).signum();
        Ball {
            x: RADIUS,
            y: random(RADIUS, HEIGHT - RADIUS),
            speed_x: random(4.0, 5.0),
            speed_y: random(1.5, 3.0) * up_or_down,
        }
    }

    /// How far the centre is from the left wall.
    pub fn x(&self) -> f32 {
        self.x
    }

    /// How far the centre is from the top wall.
    pub fn y(&self) -> f32 {
        self.y
    }

    /// Half the diameter.
    pub fn radius(&self) -> f32 {
        RADIUS
    }

    /// How far the ball's right edge is from the left wall.
    pub fn right_edge(&self) -> f32 {
        self.x + RADIUS
    }

    /// How far it goes to the right in a tick. Negative when it is going left.
    pub fn speed_x(&self) -> f32 {
        self.speed_x
    }

    /// Moves the ball on between four walls, by one tick or by a part of one.
    pub fn travel(&mut self, ticks: f32) {
        (self.x, self.speed_x) = bounce(self.x + self.speed_x * ticks, self.speed_x, WIDTH);
        (self.y, self.speed_y) = bounce(self.y + self.speed_y * ticks, self.speed_y, HEIGHT);
    }

    /// Sends the ball back the way it came.
    pub fn hit(&mut self) {
        self.speed_x = -self.speed_x;
    }

    /// Multiplies each speed by its own random number, from 1 up to 2.
    pub fn go_faster(&mut self) {
        self.speed_x = faster(self.speed_x);
        self.speed_y = faster(self.speed_y);
    }
}

impl fmt::Display for Ball {
    /// Writes the position and the two speeds.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "Ball at ({:.0}, {:.0}) with speeds ({:.1}, {:.1})",
            self.x, self.y, self.speed_x, self.speed_y
        )
    }
}

/// A position and a speed, after any bounce off a wall at 0 or at `far_wall`.
fn bounce(position: f32, speed: f32, far_wall: f32) -> (f32, f32) {
    let allowed = position.clamp(RADIUS, far_wall - RADIUS);
    let overshoot = position - allowed;
    if overshoot == 0.0 {
        (position, speed)
    } else {
        // The ball comes back as far as it would have gone into the wall.
        (allowed - overshoot, -speed)
    }
}

/// A speed up to twice as great, but never over the top speed.
fn faster(speed: f32) -> f32 {
    (speed * (1.0 + random(0.0, 1.0))).clamp(-TOP_SPEED, TOP_SPEED)
}
