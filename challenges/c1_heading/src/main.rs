//! Pong, challenge 1: a ball with a heading and a speed, and two buttons.

mod ball;
mod button;
mod game;
mod paddle;
pub mod stage;

use button::Button;
use game::Game;
use nannou::prelude::*;
use paddle::{PADDLE_HEIGHT, PADDLE_WIDTH};
use stage::{HEIGHT, Stage, WIDTH};

/// Everything that the sketch remembers from one frame to the next.
struct Model {
    stage: Stage,
    game: Game,
    start: Button,
    stop: Button,
}

fn main() {
    stage::prepare();
    nannou::app(model).event(event).update(update).run();
}

/// Runs once, at the start.
fn model(app: &App) -> Model {
    let stage = Stage::open(app, "Pong c1: Heading", view);
    app.main_window().set_cursor_visible(true);
    Model {
        stage,
        game: Game::new(),
        start: Button::new("Start", WIDTH / 2.0 - 60.0),
        stop: Button::new("Stop", WIDTH / 2.0 + 60.0),
    }
}

/// Runs once for each thing that happens, so even the quickest click is seen.
fn event(app: &App, model: &mut Model, event: Event) {
    let Event::WindowEvent { simple, .. } = event else {
        return;
    };
    if let Some(MousePressed(MouseButton::Left)) = simple {
        let click = stage::to_court(app, app.mouse.position());
        if model.start.contains(click) {
            model.game.start();
        } else if model.stop.contains(click) {
            model.game.stop();
        }
    }
}

/// Runs before each frame, to move things on.
fn update(app: &App, model: &mut Model, _update: Update) {
    let mouse = model.stage.mouse(app);
    for _ in 0..model.stage.ticks_due() {
        model.game.tick(mouse.y);
    }
    // While nothing moves, nannou can sleep until the next event.
    if model.game.is_running() {
        app.set_loop_mode(LoopMode::RefreshSync);
    } else {
        app.set_loop_mode(LoopMode::Wait);
    }
}

/// Draws one frame.
fn view(app: &App, model: &Model, frame: Frame) {
    let draw = stage::court(app);
    let game = &model.game;
    model.start.draw(&draw, !game.is_running());
    model.stop.draw(&draw, game.is_running());
    stage::label(&draw, game.message(), HEIGHT / 2.0);
    stage::label(&draw, &game.status(), HEIGHT - 20.0);
    for paddle in game.paddles() {
        draw.rect()
            .x_y(paddle.x(), paddle.y())
            .w_h(PADDLE_WIDTH, PADDLE_HEIGHT)
            .rgb8(102, 102, 102);
    }
    let ball = game.ball();
    draw.ellipse()
        .x_y(ball.x(), ball.y())
        .radius(ball.radius())
        .color(WHITE);
    model.stage.show(app, &draw, frame);
}
