use crate::cell::{CELLS, Direction};
use crate::food::Food;
use crate::snake::Snake;
use std::time::Duration;

/// The time from one move of the snake to the next.
const STEP: Duration = Duration::from_millis(125);
/// After a longer gap between two frames, the lost time is not made up.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// The rules of Snake.
pub struct Game {
    snake: Snake,
    food: Food,
    score: u32,
    waited: Duration,
}

impl Game {
    /// A game that is ready to start.
    pub fn new() -> Game {
        let snake = Snake::new();
        Game {
            food: Food::new(snake.body()),
            snake,
            score: 0,
            waited: Duration::ZERO,
        }
    }

    /// The snake, to look at.
    pub fn snake(&self) -> &Snake {
        &self.snake
    }

    /// The food, to look at.
    pub fn food(&self) -> &Food {
        &self.food
    }

    /// The line of text for the window.
    pub fn status(&self) -> String {
        if self.is_over() {
            format!("Score: {}\nGame over. Press Space.", self.score)
        } else {
            format!("Score: {}", self.score)
        }
    }

    /// Whether the snake has crashed, or has filled the board.
    fn is_over(&self) -> bool {
        self.snake.has_crashed() || self.snake.body().len() as i32 == CELLS * CELLS
    }

    /// Turns the snake, if it can go that way.
    pub fn steer(&mut self, direction: Direction) {
        self.snake.turn(direction);
    }

    /// Makes as many steps as are due, after this much more time.
    pub fn pass_time(&mut self, time: Duration) {
        self.waited += time.min(LONGEST_FRAME);
        while self.waited >= STEP {
            self.waited -= STEP;
            self.step();
        }
    }

    /// Follows the rules for one move.
    fn step(&mut self) {
        if !self.is_over() && self.snake.advance(self.food.cell()) {
            self.score += 1;
            // A full board has no cell for more food.
            if !self.is_over() {
                self.food = Food::new(self.snake.body());
            }
        }
    }
}
