//! What the lab tool and the stand-in window say to each other: one line of JSON each way.
//!
//! Requests go to the game's standard input. Replies come on its standard output, after a marker
//! that sets them apart from the game's own printing.

use serde::{Deserialize, Serialize};

/// The variable that holds the marker.
pub const MARKER: &str = "LAB_MARKER";
/// The variable that names the switches which are on, with `AND` between them.
pub const SWITCH: &str = "LAB_SWITCH";
pub const AND: &str = "&";
/// The width and height of the stage's window, in pixels.
pub const COURT: f32 = 600.0;
/// How far along its range the first number from each call of `random` is, with no script or seed.
pub const FIRST_FRACTION: f64 = 0.625;

/// A place in the window: from its top left corner, with y growing downwards.
pub type Point = [f32; 2];

/// The tool sends a list of these, and gets one reply.
#[derive(Serialize, Deserialize)]
pub enum Action {
    /// Chooses the random numbers from now on.
    Script(Vec<Script>),
    /// Chooses all those that have no script.
    Seed(u32),
    /// Starts the game again, by calling `model`.
    Start,
    MoveMouse(Point),
    Input(Input),
    /// Stops sooner if the window closes, or after a frame in which `until` picked a number.
    Frames {
        count: u32,
        ticks_each: u32,
        until: Option<Caller>,
    },
    /// Answers the open dialog, and runs one frame.
    Answer(Answer),
    /// Closes the window, as Esc does.
    Close,
    /// Calls a probe. The reply has what it returned, and no picture.
    Probe {
        name: String,
        numbers: Vec<f32>,
        text: String,
    },
}

/// The mouse's button is the left one.
#[derive(Serialize, Deserialize)]
pub enum Input {
    KeyDown(Key),
    KeyUp(Key),
    MouseDown,
    MouseUp,
    GainFocus,
    LoseFocus,
    Resize([f32; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    Backspace,
    Escape,
    /// A letter or a digit is a key too. Any other character is only typed.
    Character(char),
}

impl From<char> for Key {
    fn from(character: char) -> Key {
        Key::Character(character)
    }
}

/// Where `random` is called, and with which range.
pub type Caller = String;

/// What one call of `random` returns, as fractions of its range.
#[derive(Clone, Serialize, Deserialize)]
pub struct Script {
    pub caller: Caller,
    pub fractions: Vec<f64>,
    /// Whether they are used over and over in every frame. If not, seeded numbers follow them.
    pub repeats: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Text(String),
    Yes,
    Closed,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The game has started, or is still finishing frames.
    Working,
    View(View),
    /// `None` if the program has no such probe.
    Probed(Option<String>),
    Stopped(Mistake, Option<Line>),
}

/// Something that ends the game, or freezes its window.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mistake {
    Panic(String),
    Sleep,
    ReadKeyboard,
    Exit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub file: String,
    pub number: usize,
}

/// What the player sees.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct View {
    pub is_open: bool,
    /// The window's width and height.
    pub size: [f32; 2],
    pub shows_pointer: bool,
    /// `None` if the frame was drawn over the last one.
    pub background: Option<[u8; 4]>,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
    /// Each is among the shapes too, as the rectangle around it.
    pub lines: Vec<Segment>,
    pub labels: Vec<Label>,
    pub dialogs: Vec<Dialog>,
    /// A dialog is open, but the game has dropped its `Dialog`.
    pub has_lost_dialog: bool,
    /// Since the start, an answer was given while no dialog was open.
    pub has_unasked_answer: bool,
    /// Who picked random numbers since the last `Start` or `Frames` began, and how many each.
    pub callers: Vec<(Caller, usize)>,
    /// How often the last frame asked the clock for its ticks.
    pub clock_reads: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    pub is_round: bool,
    pub is_filled: bool,
    pub centre: Point,
    pub size: [f32; 2],
    /// Red, green, blue and opacity.
    pub colour: [u8; 4],
    /// Whether the frame before had no shape just like it, in the same place.
    pub has_moved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Segment {
    pub ends: [Point; 2],
    pub colour: [u8; 4],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Label {
    pub text: String,
    pub centre: Point,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Dialog {
    Text { prompt: String, suggestion: String },
    YesOrNo(String),
    Message(String),
}

// These are here, and not with their callers, because this crate is built with optimisation.

pub fn write_request(actions: &[Action]) -> String {
    serde_json::to_string(actions).unwrap()
}

pub fn read_request(line: &str) -> Option<Vec<Action>> {
    serde_json::from_str(line).ok()
}

pub fn write_reply(reply: &Reply) -> String {
    serde_json::to_string(reply).unwrap()
}

pub fn read_reply(line: &str) -> Option<Reply> {
    serde_json::from_str(line).ok()
}
