//! The tests of the course as a whole, as one program so that it is linked once.
//! Those that compile a sketch are `#[ignore]`d, and `.ci/run` runs them.

mod any_game;
mod briefs;
mod carry;
mod check;
mod computer;
mod diff;
mod doctor;
mod drift;
mod exercises;
mod failures;
mod layers;
mod links;
mod one_build;
mod own_code;
mod places;
mod planted;
mod rallies;
mod right_answers;
mod sandbox;
mod sheets;
mod sheets_compile;
mod slips;
mod start_and_save;
mod update;

use lab_tool::course::sheet::Sheet;
use lab_tool::course::{Course, Version};
use std::path::Path;

fn course() -> Course {
    Course::at(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap())
}

/// Recorded games and stored crates fit only a course whose sizes, speeds and counts are unchanged.
fn has_the_original_numbers() -> bool {
    use lab_tool::checks::rules::*;
    let sizes = [DIAMETER, PADDLE_WIDTH, PADDLE_HEIGHT] == [20.0, 20.0, 100.0];
    let limits = [DIAMETERS, WIDTHS, HEIGHTS] == [20.0..=100.0, 20.0..=300.0, 50.0..=300.0];
    let speeds = SERVE_RANGES == [(0.0, 600.0), (3.0, 5.0), (-2.0, 2.0)];
    let counts = [LIVES, GAMES, USUAL_GAMES, MOST_GAMES, NAME_LENGTH as u32] == [3, 5, 3, 20, 6];
    sizes && limits && speeds && counts
}

/// Sheet 0, the lessons and the guided challenge, each with the course that leads to it.
fn for_each_sheet(mut visit: impl FnMut(&Course, &Version, &Sheet)) {
    let (course, guided) = (course(), course().guided().unwrap());
    let versions = course.versions.iter().map(|version| (&course, version));
    for (course, version) in versions.chain([(&guided, guided.last())]) {
        visit(course, version, &course.sheet(version).unwrap());
    }
}
