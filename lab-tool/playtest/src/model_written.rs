//! The nine sheets as a model did them, in two styles, for the tests and the benchmark of `check`.

use lab_tool::course::Course;
use lab_tool::course::draft::Draft;
use lab_tool::course::history::History;
use lab_tool::source::{self, Files};
use std::fs::File;

pub const STYLES: [&str; 2] = ["java_habits", "python_habits"];

/// The whole crate at each place in the sheets.
pub fn model_written(course: &Course, style: &str) -> Vec<Files> {
    let file = format!("lab-tool/tests/course/model_written/{style}.zip");
    let mut zip = zip::ZipArchive::new(File::open(course.root.join(file)).unwrap()).unwrap();
    let history = History::read(course).unwrap();
    let mut draft = Draft::of(course, &course.versions[0]).unwrap();
    let mut all = vec![draft.files()];
    let sections = history.sheets[1..].iter().flat_map(|sheet| sheet.steps());
    for (step, section) in history.steps[1..].iter().zip(sections) {
        draft.follow(section).unwrap();
        let mut files = all.last().unwrap().clone();
        files.extend(
            draft
                .files()
                .into_iter()
                .filter(|(file, _)| !source::is_typed_rust(file)),
        );
        for index in 0..zip.len() {
            let entry = zip.by_index(index).unwrap();
            if let Some(file) = entry
                .name()
                .strip_prefix(&format!("{}.{}/", step.sheet, step.number))
            {
                files.insert(file.into(), std::io::read_to_string(entry).unwrap());
            }
        }
        all.push(files);
    }
    all
}
