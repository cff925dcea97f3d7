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
mod own_project;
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

use lab_tool::checks::rules::SERVE_RANGES;
use lab_tool::course::sheet::Sheet;
use lab_tool::course::{Course, Version};
use playtest::has_the_original_numbers;
use std::path::Path;

fn course() -> Course {
    Course::at(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap())
}

/// Fills in `{across}` and `{down}` with the ends of the serve's two ranges of speeds.
fn with_speeds(code: &str) -> String {
    let [_, across, down] = SERVE_RANGES.map(|(low, high)| format!("{low:?}, {high:?}"));
    code.replace("{across}", &across).replace("{down}", &down)
}

/// Sheet 0, the lessons and the guided challenges, each with the course that leads to it.
fn for_each_sheet(mut visit: impl FnMut(&Course, &Version, &Sheet)) {
    let (course, guided) = (course(), course().guided().unwrap());
    let versions = course.versions.iter().map(|version| (&course, version));
    for (course, version) in versions.chain(guided.iter().map(|way| (way, way.last()))) {
        visit(course, version, &course.sheet(version).unwrap());
    }
}
