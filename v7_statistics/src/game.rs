use crate::ball::Ball;
use crate::collision::touches;
use crate::paddle::Paddle;
use crate::player::Player;

/// Sizes, in pixels.
const BALL_DIAMETER: f32 = 20.0;
const PADDLE_WIDTH: f32 = 20.0;
const PADDLE_HEIGHT: f32 = 100.0;
/// The lives in one game.
const LIVES: u32 = 3;
/// The games in one tournament.
pub const GAMES: usize = 5;

/// The rules of Pong. They need no window.
pub struct Game {
    ball: Ball,
    paddle: Paddle,
    score: u32,
    lives_lost: u32,
    game_number: usize,
    player: Player,
}

impl Game {
    /// A game that is ready to start.
    pub fn new() -> Game {
        Game {
            ball: Ball::new(BALL_DIAMETER),
            paddle: Paddle::new(PADDLE_WIDTH, PADDLE_HEIGHT),
            score: 0,
            lives_lost: 0,
            game_number: 1,
            player: Player::new("  PongMaster  "),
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
            "Score: {}     Lives left: {}     Game {} of {}",
            self.score,
            LIVES - self.lives_lost,
            self.game_number,
            GAMES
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
    fn end_game(&mut self) {
        println!("Game Over!");
        self.player.add_score(self.score);
        if self.game_number < GAMES {
            self.start_next_game();
        } else {
            self.end_tournament();
        }
    }

    /// Resets all that belongs to one game.
    fn start_next_game(&mut self) {
        println!("Starting a new game...");
        self.game_number += 1;
        self.score = 0;
        self.lives_lost = 0;
    }

    /// Runs after the last game.
    fn end_tournament(&self) {
        print!("\n{}", self.results());
    }

    /// Prints the finished games of a player who leaves before the end.
    pub fn leave(&self) {
        let early = !self.is_over();
        if early && !self.player.scores().is_empty() {
            print!("\n{}", self.results());
        }
    }

    /// The closing report of the tournament.
    fn results(&self) -> String {
        format!(
            "{}, your tournament is over!\nNumber of games played: {}\n\n{}",
            self.player.name(),
            self.player.scores().len(),
            self.player
        )
    }
}
