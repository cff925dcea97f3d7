//! Python or Java on the line of the compiler's first error. Both the error and the line must fit.

use crate::code::tokens::{around, tokens};
use crate::runner::diagnostics::{self, Diagnostic};

/// The code of an error in the syntax.
const SYNTAX: &str = "";
const NO_SUCH_NAME: &str = "E0425";
const NO_SUCH_METHOD: &str = "E0599";
const NO_SUCH_FIELD: &str = "E0609";
const NOT_A_REFERENCE: &str = "E0614";

/// How Rust says what the line was meant to say.
pub fn in_rust(error: &Diagnostic) -> Option<&'static str> {
    let mut notes = error.children.iter().map(|it| &it.message);
    if notes.any(|note| note.contains("meant to return this value")) {
        return Some(
            "To leave a function before its last line, write `return`, the value and `;`.",
        );
    }
    let tokens = tokens(&diagnostics::span(error)?.text.first()?.text);
    let is_name = |index: usize| tokens.get(index).is_some_and(|it| it.is_name);
    let is_inside_brackets = |index: usize| {
        let mut before = tokens[..index].iter().rev().map(|it| it.text);
        before.find(|text| "[](){}|".contains(text)) == Some("[")
    };
    let names = |word: &str| error.message.contains(&format!("`{word}`"));
    (0..tokens.len()).find_map(|index| {
        Some(match (diagnostics::code(error), around(&tokens, index)) {
            (SYNTAX, ["}" | "", "elif", _]) => "Rust writes `elif` as `else if`.",
            (SYNTAX, [_, "not", _]) if is_name(index + 1) => "Rust writes `not` as `!`.",
            (SYNTAX, [_, "#", next]) if !["[", "!"].contains(&next) => {
                "A comment starts with `//` in Rust, and not with `#`."
            }
            (SYNTAX, [before, ":", after])
                if before != ":" && after != ":" && is_inside_brackets(index) =>
            {
                "Rust writes `list[0:n]` as `list[0..n]`."
            }
            (SYNTAX, ["=" | ":" | "(", "new", _]) if is_name(index + 1) => {
                "Rust writes `new Ball(20)` as `Ball::new(20.0)`."
            }
            (SYNTAX, ["", "int" | "float" | "double" | "boolean", _]) if is_name(index + 1) => {
                "Rust writes `float x = 1` as `let x: f32 = 1.0`."
            }
            (NOT_A_REFERENCE, [before, "*", "*"])
                if (before == ")" || is_name(index.wrapping_sub(1)))
                    && tokens[index].bytes.end == tokens[index + 1].bytes.start =>
            {
                "Rust has no `**`. For a square, write `x * x`."
            }
            (NO_SUCH_NAME, ["in", "range", "("]) if names("range") => {
                "Rust writes `range(n)` as `0..n`."
            }
            (NO_SUCH_NAME, [_, "len", "("]) if names("len") => {
                "Rust writes `len(list)` as `list.len()`."
            }
            (NO_SUCH_METHOD | NO_SUCH_FIELD, [".", word @ "length", _]) if names(word) => {
                "The length of a list or a text is `.len()` in Rust."
            }
            _ => return None,
        })
    })
}
