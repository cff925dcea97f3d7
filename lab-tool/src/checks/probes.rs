//! Calls by name, for what no player can see. The checks need no other function's name.

use crate::runner::{Additions, Function, Probe, Replacement};

const fn function(key: &'static str, first_line: &'static str) -> Function {
    Function { key, first_line }
}

const NEW_BALL: Function = function("Ball::new", "pub fn new(diameter: f32) -> Ball");
const BALL_X: Function = function("Ball::x", "pub fn x(&self) -> f32");
const BALL_Y: Function = function("Ball::y", "pub fn y(&self) -> f32");
const RADIUS: Function = function("Ball::radius", "pub fn radius(&self) -> f32");
const UPDATE_BALL: Function = function("Ball::update", "pub fn update(&mut self)");
const NEW_PADDLE: Function = function(
    "Paddle::new",
    "pub fn new(width: f32, height: f32) -> Paddle",
);
const PADDLE_Y: Function = function("Paddle::y", "pub fn y(&self) -> f32");
const WIDTH: Function = function("Paddle::width", "pub fn width(&self) -> f32");
const HEIGHT: Function = function("Paddle::height", "pub fn height(&self) -> f32");
const UPDATE_PADDLE: Function =
    function("Paddle::update", "pub fn update(&mut self, mouse_y: f32)");
const TOUCHES: Function = function(
    "touches",
    "pub fn touches(ball: &Ball, paddle: &Paddle) -> bool",
);
const NEW_PLAYER: Function = function("Player::new", "pub fn new(name: &str) -> Player");
const ADD_SCORE: Function = function(
    "Player::add_score",
    "pub fn add_score(&mut self, score: u32)",
);
const HIGHEST: Function = function(
    "Player::highest_score",
    "pub fn highest_score(&self) -> Option<u32>",
);
const AVERAGE: Function = function(
    "Player::average_score",
    "pub fn average_score(&self) -> Option<f64>",
);

const READ_A_LINE: Function = function("parse_line", "fn parse_line(line: &str) -> Option<Entry>");
const READ_A_TEXT: Function = function(
    "parse_all",
    "fn parse_all(text: &str) -> Result<Vec<Entry>, ScoreError>",
);
const CENTRE: Function = function("Cell::centre", "pub fn centre(self) -> Vec2");

pub const BALL_SIZE: Probe = Probe {
    name: "ball's size",
    calls: &[NEW_BALL, RADIUS],
    code: r#"format!("[{:?}]", Ball::new(n[0]).radius())"#,
};
pub const BALL_PLACE: Probe = Probe {
    name: "ball's place",
    calls: &[NEW_BALL, BALL_X, BALL_Y],
    code: r#"let mut b = Ball::new(n[0]); format!("[{:?}, {:?}]", b.x(), b.y())"#,
};
pub const SET_DIAMETER: Probe = Probe {
    name: "set_diameter",
    calls: &[
        NEW_BALL,
        RADIUS,
        function(
            "Ball::set_diameter",
            "pub fn set_diameter(&mut self, diameter: f32)",
        ),
    ],
    code: r#"let mut b = Ball::new(n[1]); b.set_diameter(n[0]); format!("[{:?}]", b.radius())"#,
};
/// The ticks on which `update` returns true.
pub const LOST: Probe = Probe {
    name: "lost",
    calls: &[
        NEW_BALL,
        function("Ball::update", "pub fn update(&mut self) -> bool"),
    ],
    code: r#"let (mut b, mut s) = (Ball::new(n[0]), String::new()); for i in 1..=n[1] as u32 { if format!("{:?}", b.update()) == "true" { s += &format!("{i} "); } } s"#,
};
pub const TWIN: Probe = Probe {
    name: "twin",
    calls: &[
        NEW_BALL,
        UPDATE_BALL,
        BALL_X,
        BALL_Y,
        function("Ball::twin", "pub fn twin(&self) -> Ball"),
    ],
    code: r#"let mut b = Ball::new(n[0]); for _ in 0..9 { b.update(); } let mut t = b.twin(); t.update(); format!("[{:?}, {:?}]", t.x() - b.x(), t.y() - b.y())"#,
};
pub const PADDLE: Probe = Probe {
    name: "paddle",
    calls: &[
        NEW_PADDLE,
        function("Paddle::x", "pub fn x(&self) -> f32"),
        PADDLE_Y,
        WIDTH,
        HEIGHT,
    ],
    code: r#"let mut p = Paddle::new(n[0], n[1]); format!("[{:?}, {:?}, {:?}, {:?}]", p.width(), p.height(), p.x(), p.y())"#,
};
pub const FOLLOW: Probe = Probe {
    name: "follow",
    calls: &[NEW_PADDLE, UPDATE_PADDLE, PADDLE_Y],
    code: r#"let mut p = Paddle::new(n[0], n[1]); p.update(n[2]); format!("[{:?}]", p.y())"#,
};
/// This and the next return the size that was set, and how much the other has changed.
pub const SET_WIDTH: Probe = Probe {
    name: "set_width",
    calls: &[
        NEW_PADDLE,
        WIDTH,
        HEIGHT,
        function(
            "Paddle::set_width",
            "pub fn set_width(&mut self, width: f32)",
        ),
    ],
    code: r#"let mut p = Paddle::new(n[1], n[1]); let h = p.height(); p.set_width(n[0]); format!("[{:?}, {:?}]", p.width(), p.height() - h)"#,
};
pub const SET_HEIGHT: Probe = Probe {
    name: "set_height",
    calls: &[
        NEW_PADDLE,
        WIDTH,
        HEIGHT,
        function(
            "Paddle::set_height",
            "pub fn set_height(&mut self, height: f32)",
        ),
    ],
    code: r#"let mut p = Paddle::new(n[1], n[1]); let w = p.width(); p.set_height(n[0]); format!("[{:?}, {:?}]", p.height(), p.width() - w)"#,
};
pub const TOUCH: Probe = Probe {
    name: "touches",
    calls: &[NEW_BALL, UPDATE_BALL, NEW_PADDLE, UPDATE_PADDLE, TOUCHES],
    code: r#"let (mut b, mut p) = (Ball::new(n[0]), Paddle::new(n[1], n[2])); for _ in 0..n[3] as u32 { b.update(); } p.update(n[4]); format!("{:?}", touches(&b, &p))"#,
};
pub const NAME: Probe = Probe {
    name: "name",
    calls: &[
        NEW_PLAYER,
        function("Player::name", "pub fn name(&self) -> &str"),
    ],
    code: r#"format!("{}", Player::new(t).name())"#,
};
pub const SCORES: Probe = Probe {
    name: "scores",
    calls: &[
        NEW_PLAYER,
        ADD_SCORE,
        function("Player::scores", "pub fn scores(&self) -> &[u32]"),
    ],
    code: r#"let mut p = Player::new(t); for s in n { p.add_score(*s as _); } format!("{:?}", p.scores())"#,
};
pub const TABLE: Probe = Probe {
    name: "table",
    calls: &[
        NEW_PLAYER,
        ADD_SCORE,
        function(
            "Player::fmt",
            "fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result",
        ),
    ],
    code: r#"let mut p = Player::new(t); for s in n { p.add_score(*s as _); } format!("{}", p)"#,
};
pub const HIGHEST_SCORE: Probe = Probe {
    name: "highest",
    calls: &[NEW_PLAYER, ADD_SCORE, HIGHEST],
    code: r#"let mut p = Player::new(t); for s in n { p.add_score(*s as _); } format!("{:?}", p.highest_score())"#,
};
pub const LOWEST_SCORE: Probe = Probe {
    name: "lowest",
    calls: &[
        NEW_PLAYER,
        ADD_SCORE,
        function(
            "Player::lowest_score",
            "pub fn lowest_score(&self) -> Option<u32>",
        ),
    ],
    code: r#"let mut p = Player::new(t); for s in n { p.add_score(*s as _); } format!("{:?}", p.lowest_score())"#,
};
pub const AVERAGE_SCORE: Probe = Probe {
    name: "average",
    calls: &[NEW_PLAYER, ADD_SCORE, AVERAGE],
    code: r#"let mut p = Player::new(t); for s in n { p.add_score(*s as _); } format!("{:?}", p.average_score())"#,
};

pub const PARSE_LINE: Probe = Probe {
    name: "parse_line",
    calls: &[READ_A_LINE],
    code: r#"format!("{:?}", parse_line(t))"#,
};
pub const PARSE_ALL: Probe = Probe {
    name: "parse_all",
    calls: &[READ_A_TEXT],
    code: r#"parse_all(t).map_or_else(|e| format!("the error \"{e}\""), |all| format!("{all:?}"))"#,
};
pub const LOAD: Probe = Probe {
    name: "load",
    calls: &[function(
        "load",
        "fn load() -> Result<Vec<Entry>, ScoreError>",
    )],
    code: r#"load().map_or_else(|e| format!("the error \"{e}\""), |all| format!("{all:?}"))"#,
};
pub const AS_LINES: Probe = Probe {
    name: "as_lines",
    calls: &[
        READ_A_TEXT,
        function(
            "as_lines",
            "pub fn as_lines<T: fmt::Display>(items: &[T]) -> String",
        ),
    ],
    code: r#"as_lines(&parse_all(t).unwrap_or_default()) + &as_lines(n)"#,
};
pub const SAVE: Probe = Probe {
    name: "save",
    calls: &[
        READ_A_TEXT,
        function(
            "save",
            "fn save(entries: &[Entry]) -> Result<(), ScoreError>",
        ),
    ],
    code: r#"format!("{:?}", save(&parse_all(t).unwrap_or_default()))"#,
};
pub const BEST_SCORES: Probe = Probe {
    name: "best_scores",
    calls: &[
        READ_A_TEXT,
        function(
            "best_scores",
            "fn best_scores(entries: &[Entry]) -> HashMap<&str, u32>",
        ),
    ],
    code: r#"let all = parse_all(t).unwrap_or_default(); format!("{:?}", std::collections::BTreeMap::from_iter(best_scores(&all)))"#,
};
/// Its fields are private to another module, so no probe can make a row.
pub const WRITE_A_ROW: Function = function(
    "Row::fmt",
    "fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result",
);
/// The game's own process handles its files, so that a check cannot be led to any other.
/// This makes the file of scores from the text and then the numbers as bytes, or else leaves none.
/// It also gives that file the second name `old`, which keeps its contents if it is replaced.
pub const PUT_FILE: Probe = Probe {
    name: "put file",
    calls: &[READ_A_LINE],
    code: r#"use std::fs; let f = "high_scores.txt"; let _ = (fs::remove_file(f), fs::remove_file("old")); if !t.is_empty() { let _ = fs::write(f, Vec::from_iter(t.bytes().chain(n.iter().map(|b| *b as u8)))); let _ = fs::hard_link(f, "old"); } String::new()"#,
};
pub const GET_FILE: Probe = Probe {
    name: "get file",
    calls: &[READ_A_LINE],
    code: r#"String::from_utf8_lossy(&std::fs::read(t).unwrap_or_default()).into()"#,
};
pub const CELL_CENTRE: Probe = Probe {
    name: "centre",
    calls: &[CENTRE],
    code: r#"let c = Cell { column: n[0] as _, row: n[1] as _ }.centre(); format!("[{:?}, {:?}]", c.x, c.y)"#,
};
pub const NEXT_CELL: Probe = Probe {
    name: "next_cell",
    calls: &[
        CENTRE,
        function(
            "Direction::next_cell",
            "pub fn next_cell(self, cell: Cell) -> Cell",
        ),
    ],
    code: r#"let way = match t { "Up" => Direction::Up, "Down" => Direction::Down, "Left" => Direction::Left, _ => Direction::Right }; let c = way.next_cell(Cell { column: n[0] as _, row: n[1] as _ }); format!("[{}, {}]", c.column, c.row)"#,
};

pub const RIGHT_AVERAGE: Replacement = Replacement {
    name: "right average",
    function: AVERAGE,
    body: "match (self.scores().iter().sum::<u32>(), self.scores().len()) { (_, 0) => None, (s, n) => Some((s as f64 / n as f64) as _) }",
};
pub const WHOLE_AVERAGE: Replacement = Replacement {
    name: "whole average",
    function: AVERAGE,
    body: "match (self.scores().iter().sum::<u32>(), self.scores().len()) { (_, 0) => None, (s, n) => Some((s / n as u32) as _) }",
};
pub const HIGHEST_OF_NONE_IS_0: Replacement = Replacement {
    name: "highest of none",
    function: HIGHEST,
    body: "Some(self.scores().iter().max().copied().unwrap_or(0))",
};
pub const ALWAYS_TOUCHES: Replacement = Replacement {
    name: "always touches",
    function: TOUCHES,
    body: "true",
};
pub const BLUE_SNAKE: Replacement = Replacement {
    name: "blue snake",
    function: function("Snake::colour", "fn colour(&self) -> Srgb<u8>"),
    body: "nannou::prelude::BLUE",
};
pub const BLUE_FOOD: Replacement = Replacement {
    name: "blue food",
    function: function("Food::colour", "fn colour(&self) -> Srgb<u8>"),
    body: "nannou::prelude::BLUE",
};

pub fn additions() -> Additions<'static> {
    Additions {
        probes: vec![
            &BALL_SIZE,
            &BALL_PLACE,
            &SET_DIAMETER,
            &LOST,
            &TWIN,
            &PADDLE,
            &FOLLOW,
            &SET_WIDTH,
            &SET_HEIGHT,
            &TOUCH,
            &NAME,
            &SCORES,
            &TABLE,
            &HIGHEST_SCORE,
            &LOWEST_SCORE,
            &AVERAGE_SCORE,
            &PARSE_LINE,
            &PARSE_ALL,
            &LOAD,
            &AS_LINES,
            &SAVE,
            &BEST_SCORES,
            &PUT_FILE,
            &GET_FILE,
            &CELL_CENTRE,
            &NEXT_CELL,
        ],
        replacements: vec![
            &RIGHT_AVERAGE,
            &WHOLE_AVERAGE,
            &HIGHEST_OF_NONE_IS_0,
            &ALWAYS_TOUCHES,
            &BLUE_SNAKE,
            &BLUE_FOOD,
        ],
        ..Additions::default()
    }
}
