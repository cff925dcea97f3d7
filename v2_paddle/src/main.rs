//! Pong, version 2: a paddle.

mod ball;
mod game;
mod paddle;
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
        stage: Stage::open(app, "Pong v2: Paddle", view),
        game: Game::new(),
    }
}

/// Runs before each frame, to move things on.
fn update(app: &App, model: &mut Model, _update: Update) {
    let mouse = model.stage.mouse(app);
    for _ in 0..model.stage.ticks_due() {
        model.game.tick(mouse.y);
    }
}

/// Draws one frame.
fn view(app: &App, model: &Model, frame: Frame) {
    let draw = stage::court(app);
    let paddle = model.game.paddle();
    draw.rect()
        .x_y(paddle.x(), paddle.y())
        .w_h(paddle.width(), paddle.height())
        .rgb8(102, 102, 102);
    let ball = model.game.ball();
    draw.ellipse()
        .x_y(ball.x(), ball.y())
        .radius(ball.radius())
        .color(WHITE);
    model.stage.show(app, &draw, frame);
}
