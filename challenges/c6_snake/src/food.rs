use crate::cell::{CELLS, Cell};
use crate::paint::Paint;
use nannou::prelude::*;

/// What the snake eats.
pub struct Food {
    cell: Cell,
}

impl Food {
    /// Food in a random cell. At least one cell must be free.
    pub fn new(taken: &[Cell]) -> Food {
        loop {
            let column = random_range(0, CELLS);
            let row = random_range(0, CELLS);
            let cell = Cell { column, row };
            if !taken.contains(&cell) {
                return Food { cell };
            }
        }
    }

    /// Where it is.
    pub fn cell(&self) -> Cell {
        self.cell
    }
}

impl Paint for Food {
    fn cells(&self) -> Vec<Cell> {
        vec![self.cell()]
    }

    fn colour(&self) -> Srgb<u8> {
        RED
    }
}
