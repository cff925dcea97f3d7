//! As much of nannou's `App` as a small game has use for.

use crate::clock::TICK;
use crate::picture;
use nannou::draw::renderer::DrawError;
use nannou::prelude::{Draw, Rect, Vec2};
use nannou::state::{Keys, Mouse, Time};
use protocol::COURT;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::marker::PhantomData;

pub use nannou::app::LoopMode;

type ViewFn = Box<dyn Fn(&App, &dyn Any)>;

pub struct App {
    pub mouse: Mouse,
    pub keys: Keys,
    pub duration: Time,
    pub time: f32,
    /// The mouse, in the court's pixels.
    pub(crate) pointer: Vec2,
    pub(crate) view: RefCell<Option<ViewFn>>,
    pub(crate) frames: u64,
    pub(crate) has_quit: Cell<bool>,
}

pub struct Frame<'a>(PhantomData<&'a ()>);

pub struct Window(());

impl App {
    pub(crate) fn new() -> App {
        App {
            mouse: Mouse::new(),
            keys: Keys::default(),
            duration: Time::default(),
            time: 0.0,
            pointer: Vec2::splat(COURT / 2.0),
            view: RefCell::default(),
            frames: 0,
            has_quit: Cell::default(),
        }
    }

    pub(crate) fn open_window<M: 'static>(&self, view: fn(&App, &M, Frame)) {
        self.view.replace(Some(Box::new(move |app, model| {
            view(app, model.downcast_ref().unwrap(), Frame(PhantomData));
        })));
    }

    pub fn quit(&self) {
        self.has_quit.set(true);
    }

    pub fn draw(&self) -> Draw {
        Draw::new()
    }

    pub fn window_rect(&self) -> Rect {
        Rect::from_w_h(COURT, COURT)
    }

    pub fn main_window(&self) -> Window {
        Window(())
    }

    pub fn elapsed_frames(&self) -> u64 {
        self.frames
    }

    pub fn fps(&self) -> f32 {
        1.0 / TICK.as_secs_f32()
    }

    pub fn set_loop_mode(&self, _: LoopMode) {}
}

impl Window {
    pub fn set_title(&self, _: &str) {}

    pub fn set_cursor_visible(&self, _: bool) {}

    pub fn rect(&self) -> Rect {
        Rect::from_w_h(COURT, COURT)
    }
}

impl Frame<'_> {
    pub fn clear<C>(&self, _colour: C) {}
}

/// No trait can hide `Draw::to_frame`, so the tool renames a call of it to this.
pub trait ToStandIn {
    fn to_stand_in(&self, app: &App, frame: &Frame) -> Result<(), DrawError>;
}

impl ToStandIn for Draw {
    fn to_stand_in(&self, _: &App, _: &Frame) -> Result<(), DrawError> {
        picture::show(self);
        Ok(())
    }
}
