//! `nannou::app(model).update(update).run()`

use crate::app::{App, Frame, LoopMode};
use crate::player::{self, Sketch};
use nannou::prelude::{Event, Update, WindowEvent};
use std::any::Any;

pub struct Builder<M> {
    model: fn(&App) -> M,
    event: fn(&App, &mut M, Event),
    update: fn(&App, &mut M, Update),
    exit: fn(&App, M),
    /// For a window that has none of its own.
    view: Option<fn(&App, &M, Frame)>,
    size: Option<(u32, u32)>,
    has_simple_window: bool,
    loop_mode: LoopMode,
    running: Option<M>,
}

pub fn app<M>(model: fn(&App) -> M) -> Builder<M> {
    Builder {
        model,
        event: |_, _, _| {},
        update: |_, _, _| {},
        exit: |_, _| {},
        view: None,
        size: None,
        has_simple_window: false,
        loop_mode: LoopMode::default(),
        running: None,
    }
}

impl<M: 'static> Builder<M> {
    pub fn event(self, event: fn(&App, &mut M, Event)) -> Self {
        Builder { event, ..self }
    }

    pub fn update(self, update: fn(&App, &mut M, Update)) -> Self {
        Builder { update, ..self }
    }

    pub fn exit(self, exit: fn(&App, M)) -> Self {
        Builder { exit, ..self }
    }

    pub fn view(mut self, view: fn(&App, &M, Frame)) -> Self {
        self.view = Some(view);
        self
    }

    pub fn simple_window(mut self, view: fn(&App, &M, Frame)) -> Self {
        self.has_simple_window = true;
        self.view(view)
    }

    pub fn size(mut self, width: u32, height: u32) -> Self {
        self.size = Some((width, height));
        self
    }

    pub fn loop_mode(self, loop_mode: LoopMode) -> Self {
        Builder { loop_mode, ..self }
    }

    /// Like nannou's, it never returns.
    pub fn run(mut self) {
        player::obey_the_tool(&mut self);
    }
}

impl<M: 'static> Sketch for Builder<M> {
    fn start(&mut self, app: &App) {
        app.set_loop_mode(self.loop_mode.clone());
        app.window.is_built.set(self.has_simple_window);
        if let Some((width, height)) = self.size {
            app.new_window().size(width, height);
        }
        if let Some(view) = self.view {
            app.new_window().view(view);
        }
        self.running = Some((self.model)(app));
    }

    fn hear(&mut self, app: &App, event: WindowEvent) {
        if let Some(model) = &mut self.running {
            let (id, simple) = (app.window_id(), Some(event.clone()));
            (self.event)(app, model, Event::WindowEvent { id, simple });
            app.window.tell_listeners(app, model, &event);
        }
    }

    fn step(&mut self, app: &App, update: Update) {
        if let Some(model) = &mut self.running {
            (self.event)(app, model, Event::Update(update));
            (self.update)(app, model, update);
        }
    }

    fn close(&mut self, app: &App) {
        if let Some(model) = self.running.take() {
            (self.exit)(app, model);
        }
    }

    fn running(&self) -> Option<&dyn Any> {
        Some(self.running.as_ref()?)
    }
}
