//! The sheets and the assignments as a model did them, for the tests and the benchmark of `check`.

use lab_tool::checks::briefs;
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

/// A model's answer to an assignment.
pub struct Answer {
    /// `A` or `B`.
    pub assignment: String,
    pub name: String,
    pub files: Files,
    /// The rules that it breaks, counting from 1.
    pub fails: Vec<usize>,
}

pub fn assignment_answers(course: &Course) -> Vec<Answer> {
    let file = "lab-tool/tests/course/model_written/assignments.zip";
    let mut zip = zip::ZipArchive::new(File::open(course.root.join(file)).unwrap()).unwrap();
    let mut packed = Files::new();
    for index in 0..zip.len() {
        let entry = zip.by_index(index).unwrap();
        let name = entry.name().into();
        packed.insert(name, std::io::read_to_string(entry).unwrap());
    }
    let answer = |(file, fails): (&String, &String)| {
        let folder = file.strip_suffix("fails.txt")?;
        let (assignment, name) = folder.trim_end_matches('/').split_once('/')?;
        let version = &course.versions[briefs::named(assignment)?.starts_from];
        let mut files = version.files().unwrap();
        let changed = packed.iter().filter(|(file, _)| file.ends_with(".rs"));
        files
            .extend(changed.filter_map(|(file, text)| {
                Some((file.strip_prefix(folder)?.into(), text.clone()))
            }));
        Some(Answer {
            assignment: assignment.into(),
            name: name.into(),
            files,
            fails: fails.split_whitespace().flat_map(str::parse).collect(),
        })
    };
    packed.iter().filter_map(answer).collect()
}
