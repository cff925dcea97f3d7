//! How many of cargo-mutants' small faults the checks of the challenges and assignments catch.

use crate::mutants::{list, mutate, on_disk};
use lab_tool::checks::briefs;
use lab_tool::code::Code;
use lab_tool::course::Course;
use lab_tool::runner::Compiler;
use lab_tool::source::{self, Files};
use lab_tool::verdict::brief::judge;
use std::path::Path;

/// It names each mutant that passes. `$MUTANTS` can pick some by name, as in `c2|c4 src/ball.rs`.
pub fn count(_clone: &Path) {
    let course = Course::at(playtest::root());
    let wanted = std::env::var("MUTANTS").unwrap_or_default();
    println!("| Brief | Mutants that compile | Caught |");
    println!("|---|---|---|");
    for (label, right, old) in answers(&course) {
        let (brief, mut counts) = (briefs::named(&label).unwrap(), [0; 2]);
        for mutant in list(&course, &right) {
            let name = format!("{label} {}", mutant["name"].as_str().unwrap());
            let (file, (files, lines)) =
                (mutant["file"].as_str().unwrap(), mutate(&right, &mutant));
            let changed = &Vec::from_iter(right[file].lines())[lines];
            let is_old = old
                .get(file)
                .is_some_and(|it| it.contains(&changed.join("\n")));
            if is_old || !wanted.split('|').any(|part| name.contains(part)) {
                continue;
            }
            let folder = on_disk(&course, files);
            let code = Code::read(folder.path()).unwrap();
            let rulings = judge(&Compiler::new(&course, &code).unwrap(), &brief).unwrap();
            if rulings.errors.is_empty() {
                counts[0] += 1;
                match rulings.passed() == rulings.rules.len() {
                    true => eprintln!("passed {name}"),
                    false => counts[1] += 1,
                }
            }
        }
        println!("| {label} | {} | {} |", counts[0], counts[1]);
    }
}

/// Each brief's name, a right answer, and the code in it that is not the brief's to check.
fn answers(course: &Course) -> Vec<(String, Files, Files)> {
    let challenges = course.challenges().into_iter().filter_map(|folder| {
        let label = folder.file_name()?.to_str()?.split('_').next()?.to_string();
        briefs::named(&label)?;
        Some((label, source::read_crate(&folder).unwrap(), Files::new()))
    });
    let plain = playtest::assignment_answers(course)
        .into_iter()
        .filter(|it| it.name == "plain");
    let assignments = plain.map(|it| {
        let start = &course.versions[briefs::named(&it.assignment).unwrap().starts_from];
        (it.assignment, it.files, start.files().unwrap())
    });
    challenges.chain(assignments).collect()
}
