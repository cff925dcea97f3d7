use nannou::prelude::*;

/// A button's size, and how far its centre is from the top of the court, in pixels.
const BUTTON_WIDTH: f32 = 100.0;
const BUTTON_HEIGHT: f32 = 32.0;
const BUTTON_Y: f32 = 26.0;

/// A rectangle with a word on it.
pub struct Button {
    word: String,
    area: Rect,
}

impl Button {
    /// A button at the top of the court, with its centre at `x`.
    pub fn new(word: &str, x: f32) -> Button {
        Button {
            word: word.to_string(),
            area: Rect::from_x_y_w_h(x, BUTTON_Y, BUTTON_WIDTH, BUTTON_HEIGHT),
        }
    }

    /// Whether this point of the court is on the button.
    pub fn contains(&self, point: Vec2) -> bool {
        self.area.contains(point)
    }

    /// Draws the button: lit when a click on it would do something.
    pub fn draw(&self, draw: &Draw, lit: bool) {
        let colour = if lit { SEAGREEN } else { DARKSLATEGRAY };
        let draw = draw.xy(self.area.xy());
        draw.rect().wh(self.area.wh()).color(colour);
        // The court's y grows downwards, which would turn the word upside down.
        let upright = draw.scale_y(-1.0);
        upright.text(&self.word).y(3.0).font_size(18).color(WHITE);
    }
}
