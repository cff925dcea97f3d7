//! `cargo lab save NAME`

use crate::course::Course;
use crate::student::{self, NAME, way_to};
use anstream::println;
use anyhow::{Result, ensure};

const LONGEST_NAME: usize = 40;

pub fn run(course: &Course, typed: &str) -> Result<()> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join("_");
    // The name is a package's too, which may hold letters of any script but no signs.
    let allowed =
        |letter: char| letter.is_alphabetic() || letter.is_ascii_digit() || "-_".contains(letter);
    ensure!(
        (1..=LONGEST_NAME).contains(&name.chars().count()) && name.chars().all(allowed),
        "{typed:?} cannot name a copy; use up to {LONGEST_NAME} letters, digits, - and _"
    );
    let name = format!("{NAME}_{name}");
    let (mine, copy) = (student::folder(course)?, course.root.join(&name));
    ensure!(
        !copy.exists(),
        "{name} is there already, and was left as it is; choose another name"
    );
    student::copy(&mine, &copy)?;
    println!("Saved as {name}. To run the copy:\n");
    println!("    cd {}\n    cargo run", way_to(course, &name));
    Ok(())
}
