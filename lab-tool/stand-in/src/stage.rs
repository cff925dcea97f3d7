//! In place of the given `stage.rs`.

use crate::app::{App, Frame};
use crate::clock::{READS, TICKS};
use crate::picture;
use nannou::prelude::{BLACK, Draw, Vec2, vec2};
use protocol::COURT;

pub use crate::clock::TICK;
pub use crate::dice::between as random;

pub const WIDTH: f32 = COURT;
pub const HEIGHT: f32 = COURT;

pub fn prepare() {}

pub struct Stage(());

impl Stage {
    pub fn open<M: 'static>(app: &App, _title: &str, view: fn(&App, &M, Frame)) -> Stage {
        let window = app.new_window().size(WIDTH as u32, HEIGHT as u32);
        window.view(view).build().unwrap();
        app.main_window().set_cursor_visible(false);
        Stage(())
    }

    pub fn ticks_due(&mut self) -> u32 {
        READS.set(READS.get() + 1);
        TICKS.get()
    }

    pub fn mouse(&mut self, app: &App) -> Vec2 {
        let margin = (app.window.size.get() - vec2(WIDTH, HEIGHT) * zoom(app)) / 2.0;
        (app.pointer - margin) / zoom(app)
    }

    pub fn show(&self, app: &App, draw: &Draw, _frame: Frame) {
        picture::show(draw, app.window_rect());
    }
}

pub fn court(app: &App) -> Draw {
    let draw = app.draw().scale(zoom(app));
    draw.background().color(BLACK);
    draw.scale_y(-1.0).x_y(-WIDTH / 2.0, -HEIGHT / 2.0)
}

pub fn label(draw: &Draw, text: &str, y: f32) {
    picture::label(draw, text, vec2(WIDTH / 2.0, y));
}

pub fn to_court(app: &App, point: Vec2) -> Vec2 {
    vec2(point.x, -point.y) / zoom(app) + vec2(WIDTH, HEIGHT) / 2.0
}

fn zoom(app: &App) -> f32 {
    app.window.size.get().max(Vec2::ONE).min_element() / COURT
}
