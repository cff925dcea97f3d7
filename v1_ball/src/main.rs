//! Pong, version 1: a ball.

mod ball;
mod game;
pub mod stage;

use game::Game;
use nannou::prelude::*;
use stage::Stage;

/// Everything that the sketch remembers from one frame to the next.
struct Model {
    stage: Stage,
    game: Game,
}

fn main() {
    stage::prepare();
    nannou::app(model).update(update).run();
}

/// Runs once, at the start.
fn model(app: &App) -> Model {
    Model {
        stage: Stage::open(app, "Pong v1: Ball", view),
        game: Game::new(),
    }
}

/// Runs before each frame, to move things on.
fn update(_app: &App, model: &mut Model, _update: Update) {
    for _ in 0..model.stage.ticks_due() {
        model.game.tick();
    }
}

/// Draws one frame.
fn view(app: &App, model: &Model, frame: Frame) {
    let draw = stage::court(app);
    let ball = model.game.ball();
    draw.ellipse()
        .x_y(ball.x(), ball.y())
        .radius(ball.radius())
        .color(WHITE);
    model.stage.show(app, &draw, frame);
}
