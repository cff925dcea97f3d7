use crate::ball::Ball;
use crate::collision::touches;
use crate::paddle::Paddle;

/// Sizes, in pixels.
const BALL_DIAMETER: f32 = 20.0;
const PADDLE_WIDTH: f32 = 20.0;
const PADDLE_HEIGHT: f32 = 100.0;
/// The lives in one game.
const LIVES: u32 = 3;

/// The rules of Pong. They need no window.
pub struct Game {
    ball: Ball,
    paddle: Paddle,
    score: u32,
    lives_lost: u32,
}

impl Game {
    /// A game that is ready to start.
    pub fn new() -> Game {
        Game {
            ball: Ball::new(BALL_DIAMETER),
            paddle: Paddle::new(PADDLE_WIDTH, PADDLE_HEIGHT),
            score: 0,
            lives_lost: 0,
        }
    }

    /// The ball, to look at.
    pub fn ball(&self) -> &Ball {
        &self.ball
    }

    /// The paddle, to look at.
    pub fn paddle(&self) -> &Paddle {
        &self.paddle
    }

    /// The line of text for the window.
    pub fn status(&self) -> String {
        format!(
            "Score: {}     Lives left: {}",
            self.score,
            LIVES - self.lives_lost
        )
    }

    /// Whether there is nothing left to play.
    pub fn is_over(&self) -> bool {
        self.lives_lost == LIVES
    }

    /// Moves the game on by one sixtieth of a second.
    pub fn tick(&mut self, mouse_y: f32) {
        // One frame can hold several ticks, so the game may have just ended.
        if self.is_over() {
            return;
        }
        self.paddle.update(mouse_y);
        if self.ball.update() {
            self.lives_lost += 1;
            println!("Lives lost:  {}", self.lives_lost);
        }
        if self.lives_lost == LIVES {
            self.end_game();
            return;
        }
        // A ball that is already going back must not be hit again: it would stick.
        if self.ball.is_moving_right() && touches(&self.ball, &self.paddle) {
            self.ball.hit();
            self.score += 1;
            println!("Score:  {}", self.score);
        }
    }

    /// Runs when the last life of a game is lost.
    fn end_game(&self) {
        println!("Game Over!");
        println!("You have lost all of your lives:  {}", self.lives_lost);
        println!("Your final score is:  {}", self.score);
    }
}
