use crate::stage::{HEIGHT, WIDTH, random};

/// The smallest and the largest ball, in pixels.
const MIN_DIAMETER: f32 = 20.0;
const MAX_DIAMETER: f32 = HEIGHT / 6.0;

/// The ball. `x` and `y` are its centre, and its speeds are in pixels per tick.
pub struct Ball {
    x: f32,
    y: f32,
    diameter: f32,
    speed_x: f32,
    speed_y: f32,
}

impl Ball {
    /// A ball that has just been served.
    pub fn new(diameter: f32) -> Ball {
        let mut ball = Ball {
            x: 0.0,
            y: 0.0,
            diameter: 0.0,
            speed_x: 0.0,
            speed_y: 0.0,
        };
        ball.set_diameter(diameter);
        ball.serve();
        ball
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
        self.diameter / 2.0
    }

    /// Whether the ball is on its way towards the paddle's side.
    pub fn is_moving_right(&self) -> bool {
        self.speed_x > 0.0
    }

    /// Sets the size. One that is not allowed becomes the smallest.
    pub fn set_diameter(&mut self, diameter: f32) {
        if (MIN_DIAMETER..=MAX_DIAMETER).contains(&diameter) {
            self.diameter = diameter;
        } else {
            self.diameter = MIN_DIAMETER;
        }
    }

    /// Moves the ball on by one tick, and says whether it was lost.
    pub fn update(&mut self) -> bool {
        self.x += self.speed_x;
        self.y += self.speed_y;
        let lost = self.x > WIDTH + self.radius();
        if lost {
            self.serve();
        }
        self.bounce_off_walls();
        lost
    }

    /// Sends the ball back the way it came.
    pub fn hit(&mut self) {
        self.speed_x = -self.speed_x;
        self.x += self.speed_x;
    }

    /// Turns the ball at the left, top and bottom walls.
    fn bounce_off_walls(&mut self) {
        let radius = self.radius();
        // Put the ball back on the court too, or it could turn again next tick.
        if self.x < radius {
            self.x = radius;
            self.speed_x = -self.speed_x;
        }
        if self.y < radius {
            self.y = radius;
            self.speed_y = -self.speed_y;
        } else if self.y > HEIGHT - radius {
            self.y = HEIGHT - radius;
            self.speed_y = -self.speed_y;
        }
    }

    /// Starts the ball from the left wall, at a random height and speed.
    fn serve(&mut self) {
        self.x = 0.0;
        self.y = random(0.0, HEIGHT);
        self.speed_x = random(3.0, 5.0);
        self.speed_y = random(-2.0, 2.0);
    }
}
