use nannou::prelude::*;

/// The cells across the board, and down it.
pub const CELLS: i32 = 20;
/// The width and the height of a cell, in pixels.
pub const CELL_SIZE: f32 = 30.0;

/// A place on the board, counted from the top left.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    /// Its middle, in nannou's coordinates: from the middle of the window, with y upwards.
    pub fn centre(self) -> Vec2 {
        let half = CELLS as f32 / 2.0;
        let x = (self.column as f32 + 0.5 - half) * CELL_SIZE;
        let y = (half - self.row as f32 - 0.5) * CELL_SIZE;
        vec2(x, y)
    }

    /// Whether it is one of the board's cells.
    pub fn is_on_board(self) -> bool {
        (0..CELLS).contains(&self.column) && (0..CELLS).contains(&self.row)
    }
}

/// A way to go on the board.
#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// The cell that is one step this way. It may be off the board.
    pub fn next_cell(self, cell: Cell) -> Cell {
        let (across, down) = match self {
            Direction::Up => (0, -1),
            Direction::Down => (0, 1),
            Direction::Left => (-1, 0),
            Direction::Right => (1, 0),
        };
        Cell {
            column: cell.column + across,
            row: cell.row + down,
        }
    }
}
