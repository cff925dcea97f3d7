//! Finds things in any game's window. What a check does not look for is passed over.

use super::failure::{Failure, Outcome};
use protocol::{Label, Point, Shape, View};
use std::ops::Deref;

/// How far a size or a place may be from the wanted one, in pixels.
pub const TOLERANCE: f32 = 0.05;

/// One look at the window. It also has the fields of a `View`, such as `shapes` and `background`.
#[derive(Clone)]
pub struct Screen(View);

impl Screen {
    pub(super) fn new(view: View) -> Screen {
        Screen(view)
    }

    /// The filled circles of this diameter, from the back to the front.
    pub fn circles(&self, diameter: f32) -> Vec<Shape> {
        self.filled(true, [diameter; 2])
    }

    /// The filled rectangles of this width and height, from the back to the front.
    pub fn rectangles(&self, size: [f32; 2]) -> Vec<Shape> {
        self.filled(false, size)
    }

    /// The centre of the one circle of this diameter. A failure calls it by this name.
    pub fn circle(&self, name: &str, diameter: f32) -> Outcome<Point> {
        let looks = || format!("a filled circle, {diameter} across");
        Ok(self.only(name, self.circles(diameter), looks)?.centre)
    }

    /// The centre of the one rectangle of this size.
    pub fn rectangle(&self, name: &str, size: [f32; 2]) -> Outcome<Point> {
        let looks = || format!("a filled rectangle, {} by {}", size[0], size[1]);
        Ok(self.only(name, self.rectangles(size), looks)?.centre)
    }

    /// Of shapes that look alike, a see-through one is taken for a shadow, and one that stands
    /// still while another moves for a trail or a decoration. This returns the rest.
    pub fn likeliest(mut shapes: Vec<Shape>) -> Vec<Shape> {
        let preferences: [fn(&Shape) -> bool; 2] =
            [|it| it.colour[3] == u8::MAX, |it| it.has_moved];
        for is_preferred in preferences {
            if shapes.iter().any(is_preferred) {
                shapes.retain(is_preferred);
            }
        }
        shapes
    }

    /// The one of these shapes that is meant. A failure says how it `looks`.
    pub fn only(
        &self,
        name: &str,
        shapes: Vec<Shape>,
        looks: impl Fn() -> String,
    ) -> Outcome<Shape> {
        expect!(self.is_open, "the window was not open");
        let shapes = Screen::likeliest(shapes);
        match shapes.last() {
            None => Err(Failure::Wrong(format!(
                "the window showed no {name}, which should be {}",
                looks()
            ))),
            Some(last) if shapes.iter().all(|it| is_at(it.centre, last.centre)) => Ok(*last),
            Some(_) => Err(Failure::CannotJudge(format!(
                "{} shapes could be the {name}, which is {}. Give the others another size, or make them see-through",
                shapes.len(),
                looks()
            ))),
        }
    }

    /// The texts whose centres are in the window.
    pub fn texts(&self) -> impl Iterator<Item = &Label> {
        let is_inside = |point: Point| (0..2).all(|it| (0.0..=self.size[it]).contains(&point[it]));
        let labels = self.labels.iter();
        labels.filter(move |it| is_inside(it.centre) && !it.text.trim().is_empty())
    }

    /// All of them, with two spaces between.
    pub fn text(&self) -> String {
        Vec::from_iter(self.texts().map(|it| it.text.trim())).join("  ")
    }

    /// Whether the window has these words, in capitals or not.
    pub fn says(&self, words: &str) -> bool {
        self.text().to_lowercase().contains(&words.to_lowercase())
    }

    /// Whether it has a word that the earlier screen had not: a message, in any wording.
    pub fn says_more_than(&self, earlier: &Screen) -> bool {
        let (now, earlier) = (self.text(), earlier.text());
        let earlier = words(&earlier);
        words(&now).iter().any(|word| !earlier.contains(word))
    }

    /// The centre of the text that is this word alone, such as a button's.
    pub fn place_of(&self, word: &str) -> Outcome<Point> {
        let is_it =
            |it: &&Label| matches!(words(&it.text)[..], [only] if only.eq_ignore_ascii_case(word));
        let found = self.texts().find(is_it).map(|it| it.centre);
        found.ok_or_else(|| Failure::Wrong(format!("the window had no text that is just {word:?}")))
    }

    /// The number that the window shows after this word: 3 for "Score" in "Score: 3".
    pub fn number_after(&self, word: &str) -> Outcome<u32> {
        expect!(self.is_open, "the window was not open");
        let text = self.text();
        number_after(&text, word).ok_or_else(|| {
            Failure::Wrong(format!(
                "the window said {text:?}, with no number after the word {word:?}"
            ))
        })
    }

    /// Fails unless that number is the wanted one. `when` is such as "after two hits".
    pub fn expect_number(&self, when: &str, word: &str, wanted: u32) -> Outcome {
        let found = self.number_after(word)?;
        expect!(
            found == wanted,
            "{when}, the window showed {found} after {word:?}, and should have shown {wanted}"
        );
        Ok(())
    }

    fn filled(&self, is_round: bool, size: [f32; 2]) -> Vec<Shape> {
        let fits = |it: &&Shape| it.is_filled && it.is_round == is_round && is_at(it.size, size);
        self.shapes.iter().filter(fits).copied().collect()
    }
}

impl Deref for Screen {
    type Target = View;
    fn deref(&self) -> &View {
        &self.0
    }
}

/// The whole number that follows this word, with only spaces and signs between.
pub fn number_after(text: &str, word: &str) -> Option<u32> {
    let (text, word) = (text.to_lowercase(), word.to_lowercase());
    text.split(&word).skip(1).find_map(|rest| {
        let rest = rest.trim_start_matches(|it: char| !it.is_alphanumeric());
        rest.split(|it: char| !it.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    })
}

fn words(text: &str) -> Vec<&str> {
    let words = text.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| !word.is_empty()).collect()
}

pub fn is_about(found: f32, wanted: f32) -> bool {
    (found - wanted).abs() <= TOLERANCE
}

pub fn is_at(found: Point, wanted: Point) -> bool {
    is_about(found[0], wanted[0]) && is_about(found[1], wanted[1])
}
