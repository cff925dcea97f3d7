//! Snake.

mod cell;
mod food;
mod game;
mod paint;
mod snake;

use cell::Direction;
use game::Game;
use nannou::prelude::*;
use paint::Paint;

fn main() {
    nannou::app(model).update(update).run();
}

/// Runs once, at the start.
fn model(app: &App) -> Game {
    let window = app.new_window().size(600, 600).title("Snake");
    window.view(view).key_pressed(key_pressed).build().unwrap();
    Game::new()
}

/// Runs before each frame, to move things on.
fn update(_app: &App, game: &mut Game, update: Update) {
    game.pass_time(update.since_last);
}

/// Runs when a key goes down.
fn key_pressed(_app: &App, game: &mut Game, key: Key) {
    match key {
        Key::Up => game.steer(Direction::Up),
        Key::Down => game.steer(Direction::Down),
        Key::Left => game.steer(Direction::Left),
        Key::Right => game.steer(Direction::Right),
        Key::Space => *game = Game::new(),
        _ => {}
    }
}

/// Draws one frame.
fn view(app: &App, game: &Game, frame: Frame) {
    let draw = app.draw();
    draw.background().color(BLACK);
    game.snake().paint(&draw);
    game.food().paint(&draw);
    draw.text(&game.status()).x_y(0.0, 280.0).color(WHITE);
    draw.to_frame(app, &frame).unwrap();
}
