//! Pong, challenge 2: the keyboard against the computer.

mod ball;
mod collision;
mod game;
mod keyboard;
mod player;
pub mod stage;

use game::Game;
use keyboard::Keyboard;
use nannou::prelude::*;
use stage::{HEIGHT, Stage, WIDTH};

const HELP: &str = "W and S, or the arrow keys, move the left player.";

/// Everything that the sketch remembers from one frame to the next.
struct Model {
    stage: Stage,
    game: Game,
    keyboard: Keyboard,
}

fn main() {
    stage::prepare();
    nannou::app(model).event(event).update(update).run();
}

/// Runs once, at the start.
fn model(app: &App) -> Model {
    Model {
        stage: Stage::open(app, "Pong c2: Versus", view),
        game: Game::new(),
        keyboard: Keyboard::new(),
    }
}

/// Runs once for each thing that happens, so even the quickest tap is seen.
fn event(_app: &App, model: &mut Model, event: Event) {
    let Event::WindowEvent { simple, .. } = event else {
        return;
    };
    match simple {
        Some(KeyPressed(key)) => model.keyboard.press(key),
        Some(KeyReleased(key)) => model.keyboard.release(key),
        // Another window has the keyboard now, so this one may never hear the releases.
        Some(Unfocused) => model.keyboard = Keyboard::new(),
        _ => {}
    }
}

/// Runs before each frame, to move things on.
fn update(_app: &App, model: &mut Model, _update: Update) {
    for _ in 0..model.stage.ticks_due() {
        model.game.tick(model.keyboard.steer());
    }
}

/// Draws one frame.
fn view(app: &App, model: &Model, frame: Frame) {
    let draw = stage::court(app);
    let [person, computer] = model.game.scores();
    draw_score(&draw, person, WIDTH / 4.0);
    draw_score(&draw, computer, WIDTH * 3.0 / 4.0);
    stage::label(&draw, HELP, HEIGHT - 20.0);
    for player in model.game.players() {
        draw.rect()
            .xy(player.position())
            .wh(player.size())
            .rgb8(102, 102, 102);
    }
    let ball = model.game.ball();
    draw.ellipse()
        .xy(ball.position())
        .radius(ball.radius())
        .color(WHITE);
    model.stage.show(app, &draw, frame);
}

/// Writes a score in large figures near the top of the court, centred on `x`.
fn draw_score(draw: &Draw, score: u32, x: f32) {
    // The court's y grows downwards, which would turn the figures upside down.
    let upright = draw.x_y(x, 50.0).scale_y(-1.0);
    upright.text(&score.to_string()).font_size(56).color(GRAY);
}
