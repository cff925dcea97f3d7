//! The names that students are told to give their crates, and that their files arrive with.

use lab_tool::student::NAME;
use regex_lite::Regex;
use std::sync::LazyLock;

/// The crate for a sheet, an exercise, a challenge or an assignment.
pub fn meant_for(wanted: &str) -> String {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    match wanted.to_lowercase().as_str() {
        "a" => format!("{NAME}_prize"),
        "b" => format!("{NAME}_players"),
        sheet if is_number(sheet) => NAME.into(),
        exercise if exercise.split('-').all(is_number) => format!("{NAME}_ex{exercise}"),
        challenge if challenge.strip_prefix('c').is_some_and(is_number) => {
            format!("my_{challenge}")
        }
        assignment => format!("{NAME}_{assignment}"),
    }
}

/// Whether this is one of the crates that every student has beside `my_pong`.
pub fn is_side_crate(name: &str) -> bool {
    static SIDE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^my_(c\d+|pong_(ex\d+(-\d+)?|before_\w+|prize|players))$").unwrap()
    });
    SIDE.is_match(name)
}

/// A file's name without the number that a browser or Canvas adds: `main (1).rs`, `main-1.rs`.
pub fn without_copy_number(file: &str) -> String {
    static NUMBER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?:[ _]?\(\d+\)|[- ]\d+)+(\.\w+)$").unwrap());
    NUMBER.replace(file, "$1").into()
}

pub fn is_main(file: &str) -> bool {
    without_copy_number(file).eq_ignore_ascii_case("main.rs")
}
