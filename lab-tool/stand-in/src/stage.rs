//! In place of the given `stage.rs`.

use crate::app::{App, Frame};
use crate::clock::{READS, TICKS};
use crate::picture;
use nannou::prelude::{Draw, Vec2, vec2};
use protocol::COURT;

pub use crate::clock::TICK;
pub use crate::dice::between as random;

pub const WIDTH: f32 = COURT;
pub const HEIGHT: f32 = COURT;

pub fn prepare() {}

pub struct Stage(());

impl Stage {
    pub fn open<M: 'static>(app: &App, _title: &str, view: fn(&App, &M, Frame)) -> Stage {
        app.open_window(view);
        Stage(())
    }

    pub fn ticks_due(&mut self) -> u32 {
        READS.set(READS.get() + 1);
        TICKS.get()
    }

    pub fn mouse(&mut self, app: &App) -> Vec2 {
        app.pointer
    }

    pub fn show(&self, _app: &App, draw: &Draw, _frame: Frame) {
        picture::show(draw);
    }
}

pub fn court(app: &App) -> Draw {
    app.draw().scale_y(-1.0).x_y(-WIDTH / 2.0, -HEIGHT / 2.0)
}

pub fn label(draw: &Draw, text: &str, y: f32) {
    picture::label(draw, text, vec2(WIDTH / 2.0, y));
}

pub fn to_court(_app: &App, point: Vec2) -> Vec2 {
    vec2(point.x, -point.y) + vec2(WIDTH, HEIGHT) / 2.0
}
