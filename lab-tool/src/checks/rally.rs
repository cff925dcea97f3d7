//! A serve and what the mouse does, and where the rules then take the ball.

use super::rules::*;
use fastrand::Rng;
use protocol::Point;

/// A serve's height, speed across and speed down.
pub type Serve = [f32; 3];
/// The ball's centre, and the height of the paddle's.
pub type Moment = (Point, f32);

/// The middle one of the speeds across.
pub const SPEED: f32 = (SERVE_RANGES[1].0 + SERVE_RANGES[1].1) / 2.0;
/// Mouse heights that put the paddle in the way of a level serve, and keep it clear.
pub const MIDDLE: f32 = COURT / 2.0;
pub const AWAY: f32 = 0.0;
/// Straight along the middle of the court.
pub const LEVEL: Serve = [MIDDLE, SPEED, 0.0];
/// A new ball turns twice in the left wall before it sets off.
pub const TURNING: u32 = 2;
/// The ticks in which any ball crosses the court and comes back.
pub const A_WHILE: u32 = (5.0 * COURT / SERVE_RANGES[1].0) as u32;

#[derive(Clone)]
pub struct Rally {
    pub serve: Serve,
    /// The serve after a miss.
    pub next: Serve,
    /// So many ticks with the mouse at this height, and then the next.
    pub legs: Vec<(u32, f32)>,
}

/// The rules of movement, as far as the sheets have given them.
#[derive(Clone, Copy)]
pub struct Physics {
    pub radius: f32,
    pub paddle: [f32; 2],
    pub serves_again: bool,
    pub has_walls: bool,
    pub hit_test: Option<HitTest>,
    pub hits_only_when_coming: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HitTest {
    /// A rectangle around the paddle's left edge.
    LeftEdge,
    /// A rectangle around the whole paddle.
    SquareCorners,
    Exact,
}

/// The same numbers on every run.
pub fn seeded() -> Rng {
    Rng::with_seed(7)
}

/// Each number is a whole number of 64ths along its range, so that sums of them are exact.
pub fn random_serve(rng: &mut Rng) -> Serve {
    SERVE_RANGES.map(|(low, high)| low + (high - low) * f32::from(rng.u8(..64)) / 64.0)
}

impl Rally {
    pub fn new(serve: Serve, legs: &[(u32, f32)]) -> Rally {
        let (next, legs) = ([COURT / 4.0, SPEED, 0.0], legs.into());
        Rally { serve, next, legs }
    }

    pub fn ticks(&self) -> u32 {
        self.legs.iter().map(|(ticks, _)| ticks).sum()
    }

    /// The mouse's height on each tick.
    pub fn mouse(&self) -> impl Iterator<Item = f32> {
        let legs = self.legs.iter();
        legs.flat_map(|&(ticks, y)| std::iter::repeat_n(y, ticks as usize))
    }
}

impl Physics {
    pub const FINISHED: Physics = Physics {
        radius: RADIUS,
        paddle: [PADDLE_WIDTH, PADDLE_HEIGHT],
        serves_again: true,
        has_walls: true,
        hit_test: Some(HitTest::Exact),
        hits_only_when_coming: true,
    };

    pub fn paddle_y(&self, mouse_y: f32) -> f32 {
        mouse_y.clamp(self.paddle[1] / 2.0, COURT - self.paddle[1] / 2.0)
    }

    pub fn left_edge(&self) -> f32 {
        COURT - self.paddle[0]
    }

    pub fn touches(&self, [x, y]: Point, paddle_y: f32) -> bool {
        let (radius, half) = (self.radius, self.paddle[1] / 2.0);
        let gap_x = (x - x.clamp(self.left_edge(), COURT)).abs();
        let gap_y = (y - y.clamp(paddle_y - half, paddle_y + half)).abs();
        match self.hit_test {
            None => false,
            Some(HitTest::LeftEdge) => (x - self.left_edge()).abs() <= radius && gap_y <= radius,
            Some(HitTest::SquareCorners) => gap_x <= radius && gap_y <= radius,
            Some(HitTest::Exact) => gap_x * gap_x + gap_y * gap_y <= radius * radius,
        }
    }

    /// The ball and the paddle after each tick.
    pub fn path(&self, rally: &Rally) -> Vec<Moment> {
        let (mut x, [mut y, mut across, mut down], radius) = (0.0, rally.serve, self.radius);
        let tick = |mouse_y: f32| {
            (x, y) = (x + across, y + down);
            if self.serves_again && x > COURT + radius {
                (x, [y, across, down]) = (0.0, rally.next);
            }
            if self.has_walls && x < radius {
                (x, across) = (radius, -across);
            }
            if self.has_walls && (y < radius || y > COURT - radius) {
                (y, down) = (y.clamp(radius, COURT - radius), -down);
            }
            let (paddle_y, can_be_hit) = (
                self.paddle_y(mouse_y),
                across > 0.0 || !self.hits_only_when_coming,
            );
            if can_be_hit && self.touches([x, y], paddle_y) {
                (x, across) = (x - across, -across);
            }
            ([x, y], paddle_y)
        };
        rally.mouse().map(tick).collect()
    }

    /// The tick on which a level serve at this speed is lost.
    pub fn ticks_to_leave(&self, speed: f32) -> u32 {
        let (turning, start) = if self.has_walls {
            (TURNING, self.radius)
        } else {
            (0, 0.0)
        };
        turning + 1 + ((COURT + self.radius - start) / speed) as u32
    }

    /// Brings a level ball to `x` on the very tick that the mouse comes to `mouse_y`.
    pub fn meeting(&self, x: f32, mouse_y: f32) -> Rally {
        // With a power of two the speed is exact.
        let ticks = ((x - self.radius) / SPEED).log2().round().exp2();
        let serve = [MIDDLE, (x - self.radius) / ticks, 0.0];
        Rally::new(serve, &[(TURNING + ticks as u32 - 1, AWAY), (1, mouse_y)])
    }

    /// The ball is well inside the paddle when the paddle comes, and the paddle then stays.
    pub fn late_catch(&self) -> Rally {
        let mut rally = self.meeting(self.left_edge() + self.radius / 2.0, MIDDLE);
        rally.legs.push((20, MIDDLE));
        rally
    }
}
