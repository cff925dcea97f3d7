//! Pong, challenge 5: high scores.

mod ball;
mod collision;
pub mod dialogs;
mod game;
mod high_scores;
mod paddle;
mod player;
mod score_file;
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
    nannou::app(model).update(update).exit(exit).run();
}

/// Runs once, at the start.
fn model(app: &App) -> Model {
    Model {
        stage: Stage::open(app, "Pong c5: High scores", view),
        game: Game::new(),
    }
}

/// Runs before each frame, to move things on.
fn update(app: &App, model: &mut Model, _update: Update) {
    let mouse = model.stage.mouse(app);
    for _ in 0..model.stage.ticks_due() {
        model.game.tick(mouse.y);
    }
    if model.game.is_over() {
        app.quit();
    }
}

/// Draws one frame.
fn view(app: &App, model: &Model, frame: Frame) {
    let draw = stage::court(app);
    stage::label(&draw, &model.game.status(), 20.0);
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

/// Runs once, at the end, however the window was closed.
fn exit(_app: &App, model: Model) {
    model.game.leave();
}
