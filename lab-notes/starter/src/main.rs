//! Pong, the starter: an empty court.

pub mod stage;

use nannou::prelude::*;
use stage::Stage;

/// Everything that the sketch remembers from one frame to the next.
struct Model {
    stage: Stage,
}

fn main() {
    stage::prepare();
    nannou::app(model).update(update).run();
}

/// Runs once, at the start.
fn model(app: &App) -> Model {
    Model {
        stage: Stage::open(app, "Pong", view),
    }
}

/// Runs before each frame, to move things on.
fn update(_app: &App, model: &mut Model, _update: Update) {
    model.stage.ticks_due();
}

/// Draws one frame.
fn view(app: &App, model: &Model, frame: Frame) {
    let draw = stage::court(app);
    model.stage.show(app, &draw, frame);
}
