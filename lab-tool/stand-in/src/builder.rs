//! `nannou::app(model).update(update).run()`

use crate::app::{App, LoopMode};
use crate::player::{self, Sketch};
use nannou::prelude::{Event, Update};
use std::any::Any;

pub struct Builder<M> {
    model: fn(&App) -> M,
    event: fn(&App, &mut M, Event),
    update: fn(&App, &mut M, Update),
    exit: fn(&App, M),
    running: Option<M>,
}

pub fn app<M>(model: fn(&App) -> M) -> Builder<M> {
    Builder {
        model,
        event: |_, _, _| {},
        update: |_, _, _| {},
        exit: |_, _| {},
        running: None,
    }
}

impl<M: 'static> Builder<M> {
    /// The only events are updates.
    pub fn event(self, event: fn(&App, &mut M, Event)) -> Self {
        Builder { event, ..self }
    }

    pub fn update(self, update: fn(&App, &mut M, Update)) -> Self {
        Builder { update, ..self }
    }

    pub fn exit(self, exit: fn(&App, M)) -> Self {
        Builder { exit, ..self }
    }

    pub fn loop_mode(self, _: LoopMode) -> Self {
        self
    }

    /// Like nannou's, it never returns.
    pub fn run(mut self) {
        player::obey_the_tool(&mut self);
    }
}

impl<M: 'static> Sketch for Builder<M> {
    fn start(&mut self, app: &App) {
        self.running = Some((self.model)(app));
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
