use crate::cell::{Cell, Direction};
use crate::paint::Paint;
use nannou::prelude::*;

/// The snake. Its first cell is its head.
pub struct Snake {
    body: Vec<Cell>,
    direction: Direction,
}

impl Snake {
    /// A snake of three cells, on the left of the board.
    pub fn new() -> Snake {
        let mut body = Vec::new();
        for column in [5, 4, 3] {
            body.push(Cell { column, row: 10 });
        }
        let direction = Direction::Right;
        Snake { body, direction }
    }

    /// Its cells, from the head to the tail.
    pub fn body(&self) -> &[Cell] {
        &self.body
    }

    /// Moves on by one cell, and says whether it ate the food there.
    pub fn advance(&mut self, food: Cell) -> bool {
        let head = self.direction.next_cell(self.body[0]);
        self.body.insert(0, head);
        if head != food {
            self.body.pop();
        }
        head == food
    }

    /// Goes this way from the next move on, unless its own neck is there.
    pub fn turn(&mut self, direction: Direction) {
        if direction.next_cell(self.body[0]) != self.body[1] {
            self.direction = direction;
        }
    }

    /// Whether its head has left the board, or run into its body.
    pub fn has_crashed(&self) -> bool {
        let head = self.body[0];
        !head.is_on_board() || self.body[1..].contains(&head)
    }
}

impl Paint for Snake {
    fn cells(&self) -> Vec<Cell> {
        self.body.clone()
    }

    fn colour(&self) -> Srgb<u8> {
        GREEN
    }
}
