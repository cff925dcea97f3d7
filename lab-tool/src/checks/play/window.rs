//! Reads the window as a player would. Shapes and texts of the student's own are passed over.

use super::console::numbers;
use crate::checks::failure::{Failure, Outcome};
use crate::checks::rules::COURT;
use protocol::{Dialog, Point, Shape, View};

/// In pixels.
const TOLERANCE: f32 = 0.01;
/// Of red, green, blue and opacity together.
const COLOUR_TOLERANCE: u32 = 10;

/// How the ball or the paddle should look.
#[derive(Clone, Copy)]
pub struct Look {
    pub name: &'static str,
    pub is_round: bool,
    pub size: [f32; 2],
    pub colour: [u8; 3],
    /// How many moving decorations that look just the same are drawn after it.
    pub copies_in_front: usize,
}

impl Look {
    /// The shape that is most like this. Of several, one that has just moved is taken before
    /// one that stands still, and then the one with the least `distance`.
    pub fn find(&self, view: &View, distance: impl Fn(Point) -> f32) -> Outcome<Shape> {
        expect!(view.is_open, "the window had closed");
        let rank = |shape: &&Shape| {
            (
                self.unlikeness(shape),
                !shape.has_moved,
                distance(shape.centre) as u32,
            )
        };
        let best = self.same_kind(view).map(|it| rank(&it)).min();
        let tied = self
            .same_kind(view)
            .rev()
            .filter(|it| Some(rank(it)) == best);
        let found = tied.take(self.copies_in_front + 1).last().copied();
        found.ok_or_else(|| Failure::Wrong(format!("the window showed no {}", self.name)))
    }

    /// Where every shape that looks just like this is.
    pub fn places(&self, view: &View) -> Vec<Point> {
        let alike = self
            .same_kind(view)
            .filter(|shape| self.unlikeness(shape) < COLOUR_TOLERANCE);
        alike.map(|shape| shape.centre).collect()
    }

    /// Fails unless the shape looks like this, and nothing drawn later hides it.
    pub fn expect_of(&self, shape: Shape, view: &View) -> Outcome {
        let (name, [width, height], [red, green, blue, opacity]) =
            (self.name, shape.size.map(rounded), shape.colour);
        expect!(
            is_near(shape.size, self.size),
            "the {name} was {width} by {height}, not {} by {}",
            self.size[0],
            self.size[1]
        );
        expect!(opacity == u8::MAX, "the {name} was see-through");
        expect!(
            self.colour_distance(&shape) < COLOUR_TOLERANCE,
            "the {name}'s red, green and blue were {:?}, not {:?}",
            [red, green, blue],
            self.colour
        );
        let covers = |other: &Shape| {
            let room = |axis: usize| (other.size[axis] - shape.size[axis]) / 2.0;
            let is_solid = other.is_filled && other.colour[3] == u8::MAX;
            is_solid
                && other.colour != shape.colour
                && (0..2).all(|axis| (other.centre[axis] - shape.centre[axis]).abs() <= room(axis))
        };
        let mut in_front = view
            .shapes
            .iter()
            .rev()
            .take_while(|other| **other != shape);
        expect!(
            !in_front.any(covers),
            "the {name} was hidden behind a shape that is drawn after it"
        );
        Ok(())
    }

    fn same_kind<'a>(&self, view: &'a View) -> impl DoubleEndedIterator<Item = &'a Shape> {
        let shapes = view.shapes.iter();
        shapes.filter(|shape| shape.is_filled && shape.is_round == self.is_round)
    }

    fn unlikeness(&self, shape: &Shape) -> u32 {
        let size = (shape.size[0] - self.size[0]).abs() + (shape.size[1] - self.size[1]).abs();
        (size.min(COURT) * 10.0).round() as u32 + self.colour_distance(shape)
    }

    fn colour_distance(&self, shape: &Shape) -> u32 {
        let [red, green, blue] = self.colour;
        let parts = shape.colour.into_iter().zip([red, green, blue, u8::MAX]);
        parts
            .map(|(found, wanted)| u32::from(found.abs_diff(wanted)))
            .sum()
    }
}

/// Fails unless the window's text has these numbers, in this order. Each has its meaning.
pub fn expect_numbers(view: &View, when: &str, wanted: &[(&str, u32)]) -> Outcome {
    expect!(view.is_open, "{when}, the window had closed");
    let on_court =
        |label: &&protocol::Label| label.centre.iter().all(|it| (0.0..=COURT).contains(it));
    let texts = Vec::from_iter(
        view.labels
            .iter()
            .filter(on_court)
            .map(|it| it.text.as_str()),
    );
    let (text, found) = (texts.join("  "), numbers(&texts.join(" ")));
    expect!(!text.is_empty(), "{when}, the window showed no text");
    let has_all_but = |left_out: Option<usize>| {
        let mut found = found.iter();
        let mut wanted = wanted.iter().enumerate();
        wanted.all(|(index, (_, number))| Some(index) == left_out || found.any(|it| it == number))
    };
    let should = |(meaning, number): &(&str, u32)| format!("{meaning} should be {number}");
    let wrong = match (0..wanted.len()).find(|&index| has_all_but(Some(index))) {
        Some(index) => should(&wanted[index]),
        None => Vec::from_iter(wanted.iter().map(should)).join(", and "),
    };
    expect!(
        has_all_but(None),
        "{when}, the window said {text:?}, but {wrong}"
    );
    Ok(())
}

/// The one dialog that is open.
pub fn dialog(view: &View, when: &str) -> Outcome<Dialog> {
    let count = view.dialogs.len();
    expect!(count > 0, "{when}, no dialog was open");
    expect!(count == 1, "{when}, {count} dialogs were open at once");
    expect!(
        !view.has_lost_dialog,
        "{when}, a dialog opened, but the game did not keep its `Dialog`, so the answer is lost"
    );
    Ok(view.dialogs[0].clone())
}

pub fn is_near(found: Point, wanted: Point) -> bool {
    (found[0] - wanted[0]).abs() <= TOLERANCE && (found[1] - wanted[1]).abs() <= TOLERANCE
}

pub fn minus([a, b]: Point, [c, d]: Point) -> Point {
    [a - c, b - d]
}

/// The distance across, plus the distance down.
pub fn apart(a: Point, b: Point) -> f32 {
    minus(a, b).map(f32::abs).iter().sum()
}

/// A length as a message gives it.
pub fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0 + 0.0
}

pub fn point([x, y]: Point) -> String {
    format!("({}, {})", rounded(x), rounded(y))
}
