use crate::cell::{CELL_SIZE, Cell};
use nannou::prelude::*;

/// Something that is drawn as squares on the board.
pub trait Paint {
    /// The cells that it covers.
    fn cells(&self) -> Vec<Cell>;

    /// The colour of its squares.
    fn colour(&self) -> Srgb<u8>;

    /// Draws it, with a thin gap between the squares.
    fn paint(&self, draw: &Draw) {
        let side = CELL_SIZE - 2.0;
        for cell in self.cells() {
            let square = draw.rect().xy(cell.centre());
            square.w_h(side, side).color(self.colour());
        }
    }
}
