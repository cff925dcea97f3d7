//! Reads what nannou keeps private, from what `Debug` writes of it.

use nannou::color::LinSrgba;
use nannou::draw::primitive::Text;
use nannou::prelude::Draw;
use std::fmt::{self, Write};

pub fn background(draw: &Draw) -> Option<LinSrgba> {
    let text = written_before(draw, "drawing");
    let colour = text.split_once("background_color: Some(")?.1;
    let part = |name: &str| {
        let rest = colour.split_once(name)?.1;
        rest.split([',', ' ']).next()?.parse().ok()
    };
    let [red, green, blue, alpha] = ["red: ", "green: ", "blue: ", "alpha: "].map(part);
    Some(LinSrgba::new(red?, green?, blue?, alpha?))
}

/// The words of every `draw.text`, in a row.
pub fn all_words(draw: &Draw) -> Option<String> {
    let text = written_before(draw, "theme");
    unescape(text.split_once("text_buffer: \"")?.1)
}

/// Those of one.
pub fn words(text: &Text, all: &str) -> Option<String> {
    let text = format!("{text:?}");
    let range = text.rsplit_once("text: ")?.1.trim_end_matches([' ', '}']);
    let (start, end) = range.split_once("..")?;
    Some(all.get(start.parse().ok()?..end.parse().ok()?)?.into())
}

/// Stops at this field, because the rest is long.
fn written_before(draw: &Draw, field: &str) -> String {
    struct Until<'a>(String, &'a str);
    impl Write for Until<'_> {
        fn write_str(&mut self, part: &str) -> fmt::Result {
            if part == self.1 && self.0.ends_with(", ") {
                return Err(fmt::Error);
            }
            self.0.write_str(part)
        }
    }
    let mut written = Until(String::new(), field);
    let _ = write!(written, "{draw:?}");
    written.0
}

/// A string that `Debug` has written, up to its closing quote.
fn unescape(written: &str) -> Option<String> {
    let (mut letters, mut text) = (written.chars(), String::new());
    loop {
        text.push(match letters.next()? {
            '"' => return Some(text),
            '\\' => match letters.next()? {
                'n' | 'r' => '\n',
                't' | '0' => ' ',
                'u' => {
                    let digits = letters.by_ref().skip(1).take_while(|letter| *letter != '}');
                    char::from_u32(u32::from_str_radix(&String::from_iter(digits), 16).ok()?)?
                }
                other => other,
            },
            other => other,
        });
    }
}
