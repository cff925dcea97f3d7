//! As much of nannou's `App` as a small game has use for.

use crate::clock::TICK;
use crate::picture;
use crate::state::Keys;
use crate::window::{self, Window};
use nannou::color::IntoLinSrgba;
use nannou::draw::renderer::DrawError;
use nannou::prelude::{Draw, Rect, Vec2, WindowId};
use nannou::state::{Mouse, Time};
use protocol::COURT;
use std::cell::{Cell, RefCell};

pub use nannou::app::LoopMode;

pub struct App {
    pub mouse: Mouse,
    pub keys: Keys,
    pub duration: Time,
    pub time: f32,
    /// The mouse, from the window's top left corner.
    pub(crate) pointer: Vec2,
    pub(crate) window: Window,
    draw: Draw,
    pub(crate) loop_mode: RefCell<LoopMode>,
    pub(crate) exits_on_escape: Cell<bool>,
    pub(crate) frames: u64,
    pub(crate) has_quit: Cell<bool>,
}

pub struct Frame<'a>(pub(crate) &'a App);

impl App {
    pub(crate) fn new() -> App {
        App {
            mouse: Mouse::new(),
            keys: Keys::default(),
            duration: Time::default(),
            time: 0.0,
            pointer: Vec2::splat(COURT / 2.0),
            window: Window::new(),
            draw: Draw::new(),
            loop_mode: RefCell::default(),
            exits_on_escape: Cell::new(true),
            frames: 0,
            has_quit: Cell::default(),
        }
    }

    pub fn new_window(&self) -> window::Builder<'_> {
        window::Builder(&self.window)
    }

    pub fn main_window(&self) -> &Window {
        &self.window
    }

    pub fn window(&self, _: WindowId) -> Option<&Window> {
        Some(&self.window)
    }

    pub fn window_id(&self) -> WindowId {
        self.window.id()
    }

    pub fn window_rect(&self) -> Rect {
        self.window.rect()
    }

    pub fn quit(&self) {
        self.has_quit.set(true);
    }

    pub fn set_exit_on_escape(&self, exits: bool) {
        self.exits_on_escape.set(exits);
    }

    pub fn set_fullscreen_on_shortcut(&self, _: bool) {}

    /// Like nannou's, it rubs out what was drawn before.
    pub fn draw(&self) -> Draw {
        picture::forget_labels();
        self.draw.reset();
        self.draw.clone()
    }

    pub fn elapsed_frames(&self) -> u64 {
        self.frames
    }

    pub fn fps(&self) -> f32 {
        1.0 / TICK.as_secs_f32()
    }

    pub fn loop_mode(&self) -> LoopMode {
        self.loop_mode.borrow().clone()
    }

    pub fn set_loop_mode(&self, mode: LoopMode) {
        self.loop_mode.replace(mode);
    }
}

impl Frame<'_> {
    pub fn clear<C: IntoLinSrgba<f32>>(&self, colour: C) {
        picture::clear(colour.into_lin_srgba());
    }

    pub fn nth(&self) -> u64 {
        self.0.frames
    }

    pub fn rect(&self) -> Rect {
        self.0.window_rect()
    }
}

/// No trait can hide `Draw::to_frame`, so the tool renames a call of it to this.
pub trait ToStandIn {
    fn to_stand_in(&self, app: &App, frame: &Frame) -> Result<(), DrawError>;
}

impl ToStandIn for Draw {
    fn to_stand_in(&self, app: &App, _: &Frame) -> Result<(), DrawError> {
        picture::show(self, app.window_rect());
        Ok(())
    }
}
