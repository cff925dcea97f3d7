//! Turns what the player does into nannou's events, and into what `App` remembers of them.

use crate::app::App;
use nannou::prelude::WindowEvent::{self, *};
use nannou::prelude::{Key, MouseButton, vec2};
use protocol::{Input, Point};

pub fn move_mouse(app: &mut App, point: Point) -> Option<WindowEvent> {
    let (before, middle) = (app.mouse.position(), app.window.size.get() / 2.0);
    app.pointer = point.into();
    (app.mouse.x, app.mouse.y) = (point[0] - middle.x, middle.y - point[1]);
    app.mouse.window = Some(app.window_id());
    (app.mouse.position() != before).then_some(MouseMoved(app.mouse.position()))
}

pub fn apply(app: &mut App, input: Input) -> Vec<WindowEvent> {
    match input {
        Input::KeyDown(key) => {
            let (key, character) = translate(key);
            app.keys.down.extend(key);
            if key == Some(Key::Escape) && app.exits_on_escape.get() {
                app.quit();
            }
            let pressed = key.map(KeyPressed).into_iter();
            pressed.chain(character.map(ReceivedCharacter)).collect()
        }
        Input::KeyUp(key) => {
            let key = translate(key).0;
            app.keys.down.retain(|it| Some(*it) != key);
            Vec::from_iter(key.map(KeyReleased))
        }
        Input::MouseDown => {
            let point = app.mouse.position();
            app.mouse.buttons.press(MouseButton::Left, point);
            vec![MousePressed(MouseButton::Left)]
        }
        Input::MouseUp => {
            app.mouse.buttons.release(MouseButton::Left);
            vec![MouseReleased(MouseButton::Left)]
        }
        Input::GainFocus => vec![Focused],
        // Another window will hear the releases.
        Input::LoseFocus => {
            app.keys.down.clear();
            app.mouse.buttons.release(MouseButton::Left);
            vec![Unfocused]
        }
        Input::Resize([width, height]) => {
            let size = vec2(width, height);
            app.window.size.set(size);
            vec![Resized(size)]
        }
    }
}

/// nannou's key, and the character that it types.
fn translate(key: protocol::Key) -> (Option<Key>, Option<char>) {
    use Key::*;
    const DIGITS: [Key; 10] = [Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9];
    const LETTERS: [Key; 26] = [
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    ];
    match key {
        protocol::Key::Up => (Some(Up), None),
        protocol::Key::Down => (Some(Down), None),
        protocol::Key::Left => (Some(Left), None),
        protocol::Key::Right => (Some(Right), None),
        protocol::Key::Escape => (Some(Escape), None),
        protocol::Key::Enter => (Some(Return), Some('\r')),
        protocol::Key::Backspace => (Some(Back), Some('\u{8}')),
        protocol::Key::Space | protocol::Key::Character(' ') => (Some(Space), Some(' ')),
        protocol::Key::Character(character) => {
            let mut keys = DIGITS.into_iter().chain(LETTERS);
            let key = character.to_digit(36).and_then(|it| keys.nth(it as usize));
            (key, Some(character))
        }
    }
}
