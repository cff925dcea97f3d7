use crate::ball::Ball;
use crate::paddle::{PADDLE_WIDTH, Paddle};
use crate::stage::WIDTH;

/// What the game is doing, or waiting for.
#[derive(PartialEq)]
enum State {
    Stopped,
    Running,
    Missed,
}

/// The rules. They need no window.
pub struct Game {
    ball: Ball,
    left: Paddle,
    right: Paddle,
    returns: u32,
    best: u32,
    state: State,
}

impl Game {
    /// A game that waits for Start.
    pub fn new() -> Game {
        Game {
            ball: Ball::new(),
            left: Paddle::new(PADDLE_WIDTH / 2.0),
            right: Paddle::new(WIDTH - PADDLE_WIDTH / 2.0),
            returns: 0,
            best: 0,
            state: State::Stopped,
        }
    }

    /// The ball, to look at.
    pub fn ball(&self) -> &Ball {
        &self.ball
    }

    /// The left and the right paddle, to look at.
    pub fn paddles(&self) -> [&Paddle; 2] {
        [&self.left, &self.right]
    }

    /// Whether the ball is moving.
    pub fn is_running(&self) -> bool {
        self.state == State::Running
    }

    /// The line of figures for the window.
    pub fn status(&self) -> String {
        format!(
            "Returns: {}     Best: {}     Heading: {}°     Speed: {}",
            self.returns,
            self.best,
            self.ball.heading(),
            self.ball.speed()
        )
    }

    /// What the player needs to be told, if anything.
    pub fn message(&self) -> &str {
        match self.state {
            State::Stopped => "Press Start. The mouse moves the left paddle.",
            State::Running => "",
            State::Missed => "You missed! Press Start for a new rally.",
        }
    }

    /// Goes on with a stopped rally, or begins a new one after a miss.
    pub fn start(&mut self) {
        if self.state == State::Missed {
            self.ball = Ball::new();
            self.returns = 0;
        }
        self.state = State::Running;
    }

    /// Pauses the rally.
    pub fn stop(&mut self) {
        if self.is_running() {
            self.state = State::Stopped;
        }
    }

    /// Moves the game on by one sixtieth of a second.
    pub fn tick(&mut self, mouse_y: f32) {
        if !self.is_running() {
            return;
        }
        self.left.follow(mouse_y);
        self.ball.update();
        self.right.follow(self.ball.y());
        // Where the ball's centre is when its edge meets each paddle.
        let left_limit = PADDLE_WIDTH + self.ball.radius();
        let right_limit = WIDTH - left_limit;
        if self.ball.x() > right_limit {
            // The right paddle follows the ball, so it never misses.
            self.ball.hit(right_limit);
        } else if self.ball.x() < left_limit {
            self.return_or_miss(left_limit);
        }
    }

    /// Runs when the ball reaches the player's side, at `x`.
    fn return_or_miss(&mut self, x: f32) {
        if self.left.covers(self.ball.y()) {
            self.ball.hit(x);
            self.ball.speed_up();
            self.returns += 1;
            self.best = self.best.max(self.returns);
        } else {
            // Decide once. A ball that flew on could be "hit" later, from behind the paddle.
            self.state = State::Missed;
        }
    }
}
