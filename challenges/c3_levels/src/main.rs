//! Pong, challenge 3: faster and faster.

mod ball;
mod collision;
mod game;
mod paddle;
mod practice;
pub mod stage;

use ball::Ball;
use clap::{Arg, ArgAction, Command};
use game::Game;
use nannou::prelude::*;
use paddle::{PADDLE_HEIGHT, PADDLE_WIDTH};
use practice::Practice;
use stage::{HEIGHT, Stage};
use std::sync::LazyLock;

/// Whether `--practice` was given. nannou's `model` takes no values of ours, so it is kept here.
static PRACTISING: LazyLock<bool> = LazyLock::new(read_arguments);

/// The two things that the sketch can show.
enum Mode {
    Game(Game),
    Practice(Practice),
}

/// Everything that the sketch remembers from one frame to the next.
struct Model {
    stage: Stage,
    mode: Mode,
}

fn main() {
    // Read the arguments first, so that `--help` needs no window.
    LazyLock::force(&PRACTISING);
    stage::prepare();
    nannou::app(model).event(event).update(update).run();
}

/// Looks for `--practice`. After `--help` or a mistake, clap ends the program.
fn read_arguments() -> bool {
    let practice = Arg::new("practice")
        .long("practice")
        .action(ArgAction::SetTrue)
        .help("Watch two balls between four walls, until a click");
    let command = Command::new("c3_levels")
        .about("Pong that gets faster at every fifth hit. Click to move the paddle.")
        .arg(practice);
    command.get_matches().get_flag("practice")
}

/// Runs once, at the start.
fn model(app: &App) -> Model {
    let stage = Stage::open(app, "Pong c3: Levels", view);
    app.main_window().set_cursor_visible(true);
    let mode = if *PRACTISING {
        Mode::Practice(Practice::new())
    } else {
        Mode::Game(Game::new())
    };
    Model { stage, mode }
}

/// Runs once for each thing that happens, so even the quickest click is seen.
fn event(app: &App, model: &mut Model, event: Event) {
    let Event::WindowEvent { simple, .. } = event else {
        return;
    };
    match (&mut model.mode, simple) {
        (Mode::Game(game), Some(MousePressed(MouseButton::Left))) => {
            game.click(stage::to_court(app, app.mouse.position()).y);
        }
        (Mode::Game(game), Some(KeyPressed(Key::Space))) if game.is_over() => *game = Game::new(),
        (Mode::Practice(_), Some(MousePressed(MouseButton::Left))) => app.quit(),
        _ => {}
    }
}

/// Runs before each frame, to move things on.
fn update(app: &App, model: &mut Model, _update: Update) {
    for _ in 0..model.stage.ticks_due() {
        match &mut model.mode {
            Mode::Game(game) => game.tick(),
            Mode::Practice(practice) => practice.tick(),
        }
    }
    // While nothing moves, nannou can sleep until the next event.
    match &model.mode {
        Mode::Game(game) if game.is_over() => app.set_loop_mode(LoopMode::Wait),
        _ => app.set_loop_mode(LoopMode::RefreshSync),
    }
}

/// Draws one frame.
fn view(app: &App, model: &Model, frame: Frame) {
    let draw = stage::court(app);
    match &model.mode {
        Mode::Game(game) => draw_game(&draw, game),
        Mode::Practice(practice) => draw_practice(&draw, practice),
    }
    model.stage.show(app, &draw, frame);
}

/// Draws the text, the paddle and the ball.
fn draw_game(draw: &Draw, game: &Game) {
    if game.is_over() {
        stage::label(draw, "Game Over!", HEIGHT / 2.0 - 30.0);
        stage::label(draw, &game.status(), HEIGHT / 2.0);
        stage::label(draw, "Press Space to play again.", HEIGHT / 2.0 + 30.0);
    } else {
        stage::label(draw, &game.status(), 20.0);
        stage::label(draw, "Click to move the paddle.", HEIGHT - 20.0);
    }
    draw.rect()
        .x_y(game.paddle().x(), game.paddle().y())
        .w_h(PADDLE_WIDTH, PADDLE_HEIGHT)
        .rgb8(102, 102, 102);
    draw_ball(draw, game.ball(), WHITE);
}

/// Draws the two balls, and what each says of itself.
fn draw_practice(draw: &Draw, practice: &Practice) {
    let [steady, quickening] = practice.balls();
    stage::label(draw, &format!("White: {steady}"), 20.0);
    stage::label(draw, &format!("Orange: {quickening}"), 40.0);
    stage::label(draw, "Click to finish.", HEIGHT - 20.0);
    draw_ball(draw, steady, WHITE);
    draw_ball(draw, quickening, ORANGE);
}

/// Draws one ball.
fn draw_ball(draw: &Draw, ball: &Ball, colour: Srgb<u8>) {
    draw.ellipse()
        .x_y(ball.x(), ball.y())
        .radius(ball.radius())
        .color(colour);
}
