use nannou::prelude::*;

/// What the ball, the paddle and a wall have in common.
pub trait Object {
    /// Where the centre is.
    fn position(&self) -> Vec2;

    /// The main colour of the pattern.
    fn colour(&self) -> Srgb<u8>;

    /// Draws the shape, filled with its pattern, with its centre at (0, 0).
    fn draw_pattern(&self, draw: &Draw);

    /// Draws the object in its place. Every object gets this method as it is.
    fn draw(&self, draw: &Draw) {
        self.draw_pattern(&draw.xy(self.position()));
    }
}
