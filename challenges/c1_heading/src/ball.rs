use crate::stage::{HEIGHT, TICK};

/// The ball's radius, and where it starts, in pixels.
const RADIUS: f32 = 10.0;
const START_X: f32 = 200.0;
const START_Y: f32 = 100.0;
/// Its first heading, in degrees.
const START_HEADING: f32 = 30.0;
/// Its first speed, what it gains at a time, and its top speed, in pixels per second.
const START_SPEED: f32 = 200.0;
const SPEED_GAIN: f32 = 100.0;
const TOP_SPEED: f32 = 1500.0;

/// The ball. `x` and `y` are its centre.
pub struct Ball {
    x: f32,
    y: f32,
    heading: f32,
    speed: f32,
}

impl Ball {
    /// A ball at the start of a rally.
    pub fn new() -> Ball {
        Ball {
            x: START_X,
            y: START_Y,
            heading: START_HEADING,
            speed: START_SPEED,
        }
    }

    /// How far the centre is from the left edge.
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

    /// The way it is going, in degrees: 0 is to the right, and 90 is down.
    pub fn heading(&self) -> f32 {
        self.heading
    }

    /// How fast it is going, in pixels per second.
    pub fn speed(&self) -> f32 {
        self.speed
    }

    /// Moves the ball on by one tick, and turns it at the top and the bottom.
    pub fn update(&mut self) {
        let distance = self.speed * TICK.as_secs_f32();
        self.x += distance * self.heading.to_radians().cos();
        self.y += distance * self.heading.to_radians().sin();
        if self.y < RADIUS || self.y > HEIGHT - RADIUS {
            // Put the ball back on the court too, or it could turn again next tick.
            self.y = self.y.clamp(RADIUS, HEIGHT - RADIUS);
            self.set_heading(-self.heading);
        }
    }

    /// Sends the ball back from a paddle, with its centre starting from `x`.
    pub fn hit(&mut self, x: f32) {
        self.x = x;
        self.set_heading(180.0 - self.heading);
    }

    /// Makes the ball faster, up to its top speed. Its heading stays the same.
    pub fn speed_up(&mut self) {
        self.speed = (self.speed + SPEED_GAIN).min(TOP_SPEED);
    }

    /// Keeps the heading within one turn, so that -30 becomes 330.
    fn set_heading(&mut self, heading: f32) {
        self.heading = heading.rem_euclid(360.0);
    }
}
