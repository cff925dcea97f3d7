//! The one window, and `app.new_window().view(view).build()`.

use crate::app::{App, Frame};
use nannou::prelude::WindowEvent::*;
use nannou::prelude::{Key, MouseButton, MouseScrollDelta, Rect, TouchPhase, Vec2, WindowEvent};
use std::any::Any;
use std::cell::{Cell, RefCell};

pub use nannou::window::*;

/// What nannou takes when no size is given.
const USUAL_SIZE: [f32; 2] = [1024.0, 768.0];

type View = Box<dyn Fn(&App, &dyn Any)>;
type Listener = Box<dyn Fn(&App, &mut dyn Any, &WindowEvent)>;

pub struct Window {
    pub(crate) is_built: Cell<bool>,
    pub(crate) size: Cell<Vec2>,
    pub(crate) shows_pointer: Cell<bool>,
    pub(crate) view: RefCell<Option<View>>,
    listeners: RefCell<Vec<Listener>>,
}

impl Window {
    pub(crate) fn new() -> Window {
        Window {
            is_built: Cell::new(false),
            size: Cell::new(USUAL_SIZE.into()),
            shows_pointer: Cell::new(true),
            view: RefCell::default(),
            listeners: RefCell::default(),
        }
    }

    pub(crate) fn tell_listeners(&self, app: &App, model: &mut dyn Any, event: &WindowEvent) {
        for listener in self.listeners.borrow().iter() {
            listener(app, model, event);
        }
    }

    pub fn id(&self) -> Id {
        // SAFETY: it is never passed to the real window system.
        unsafe { Id::dummy() }
    }

    pub fn rect(&self) -> Rect {
        Rect::from_wh(self.size.get())
    }

    pub fn inner_size_points(&self) -> (f32, f32) {
        self.size.get().into()
    }

    pub fn set_inner_size_points(&self, width: f32, height: f32) {
        self.size.set([width, height].into());
    }

    pub fn set_cursor_visible(&self, is_visible: bool) {
        self.shows_pointer.set(is_visible);
    }

    pub fn set_title(&self, _: &str) {}

    pub fn set_resizable(&self, _: bool) {}
}

pub struct Builder<'a>(pub(crate) &'a Window);

/// Each line is a method that takes a function of the game's, and the event that calls it.
macro_rules! listeners {
    ($($method:ident($($value:ident: $kind:ty),*) on $event:pat,)*) => {$(
        pub fn $method<M: 'static>(self, function: fn(&App, &mut M $(, $kind)*)) -> Self {
            self.0.listeners.borrow_mut().push(Box::new(move |app, model, event| {
                #[allow(irrefutable_let_patterns)]
                if let $event = event.clone() {
                    function(app, model.downcast_mut().expect(WRONG_MODEL) $(, $value)*);
                }
            }));
            self
        }
    )*};
}

const WRONG_MODEL: &str = "the window's function takes another type than `model` returns";

impl Builder<'_> {
    listeners! {
        event(event: WindowEvent) on event,
        key_pressed(key: Key) on KeyPressed(key),
        key_released(key: Key) on KeyReleased(key),
        received_character(character: char) on ReceivedCharacter(character),
        mouse_moved(point: Vec2) on MouseMoved(point),
        mouse_pressed(button: MouseButton) on MousePressed(button),
        mouse_released(button: MouseButton) on MouseReleased(button),
        mouse_wheel(amount: MouseScrollDelta, phase: TouchPhase) on MouseWheel(amount, phase),
        mouse_entered() on MouseEntered,
        mouse_exited() on MouseExited,
        resized(size: Vec2) on Resized(size),
        focused() on Focused,
        unfocused() on Unfocused,
        closed() on Closed,
    }

    pub fn view<M: 'static>(self, view: fn(&App, &M, Frame)) -> Self {
        self.0.view.replace(Some(Box::new(move |app, model| {
            view(app, model.downcast_ref().expect(WRONG_MODEL), Frame(app));
        })));
        self
    }

    pub fn size(self, width: u32, height: u32) -> Self {
        self.0.set_inner_size_points(width as f32, height as f32);
        self
    }

    pub fn min_size(self, _width: u32, _height: u32) -> Self {
        self
    }

    pub fn max_size(self, _width: u32, _height: u32) -> Self {
        self
    }

    pub fn title<T: Into<String>>(self, _: T) -> Self {
        self
    }

    pub fn resizable(self, _: bool) -> Self {
        self
    }

    pub fn decorations(self, _: bool) -> Self {
        self
    }

    pub fn msaa_samples(self, _: u32) -> Self {
        self
    }

    pub fn build(self) -> Result<Id, BuildError> {
        self.0.is_built.set(true);
        Ok(self.0.id())
    }
}
