//! A crate, as the edits on a sheet change it.

use super::history::Place;
use super::sheet::{Action, Edit, Section, Where};
use super::{Course, Version};
use crate::source::{self, Files, lesson_part};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

/// A crate part of the way through a sheet.
pub struct Draft {
    /// Any folder that is as deep in the course as the student's crate.
    place: PathBuf,
    files: BTreeMap<String, Arc<Vec<Line>>>,
    /// How many steps it has followed.
    mark: Place,
}

#[derive(Clone)]
struct Line {
    text: String,
    /// The step that last showed this line, and where on the page.
    shown: Option<(String, usize)>,
    /// The steps that typed the lines which it replaced, and last the step that typed it.
    marks: Vec<Place>,
}

fn lines(text: &str) -> Vec<Line> {
    text.lines()
        .map(|text| Line {
            text: text.into(),
            shown: None,
            marks: vec![0],
        })
        .collect()
}

/// The index in the file at which an edit with these old lines starts.
fn locate(file: &[Line], edit: &Edit, old: &[(usize, &(char, String))]) -> Result<usize> {
    let (name, page_line) = (&edit.file, edit.page_line);
    if let Where::AfterFunction(function) = &edit.place {
        let first = file
            .iter()
            .position(|line| line.text.contains(&format!("fn {function}(")));
        let first =
            first.with_context(|| format!("line {page_line}: {name} has no `{function}`"))?;
        let indent = file[first].text.len() - file[first].text.trim_start().len();
        let length = file[first..]
            .iter()
            .position(|line| line.text.get(indent..) == Some("}"));
        return Ok(first + length.context("a function does not end")? + 1);
    }
    if edit.place == Where::End {
        return Ok(file.len());
    }
    ensure!(
        !old.is_empty() || file.is_empty(),
        "line {page_line}: nothing shows where in {name} this goes"
    );
    let is_same =
        |a: &str, b: &str| a == b || (edit.place == Where::OldWords && a.trim() == b.trim());
    let fitting = |start: usize| {
        let pairs = file[start..].iter().zip(old);
        pairs
            .take_while(|(line, (_, (_, text)))| is_same(&line.text, text))
            .count()
    };
    let places: Vec<_> = (0..=file.len())
        .filter(|&start| fitting(start) == old.len())
        .collect();
    match places[..] {
        [start] => Ok(start),
        [] => {
            let (line, (_, text)) = old[(0..=file.len()).map(fitting).max().unwrap()];
            bail!("line {line}: {name} does not have `{}` there", text.trim());
        }
        _ => bail!(
            "line {page_line}: this fits {} places in {name}",
            places.len()
        ),
    }
}

impl Draft {
    pub fn of(course: &Course, version: &Version) -> Result<Draft> {
        let files = lesson_part(version.files()?).into_iter();
        let files = files
            .map(|(name, text)| (name, lines(&text).into()))
            .collect();
        Ok(Draft {
            place: course.lessons()[0].folder.clone(),
            files,
            mark: 0,
        })
    }

    /// Where the sheet for this version starts. Sheet 0 starts and ends with the starter.
    pub fn before(course: &Course, version: &Version) -> Result<Draft> {
        Draft::of(course, &course.versions[version.number.saturating_sub(1)])
    }

    /// The starter, after this many steps of the sheets. Each line is marked with its step.
    pub fn at(course: &Course, place: Place) -> Result<Draft> {
        let mut draft = Draft::of(course, &course.versions[0])?;
        for lesson in course.lessons() {
            for step in course.sheet(lesson)?.steps().take(place - draft.mark) {
                draft.follow(step)?;
            }
        }
        Ok(draft)
    }

    /// Does the next step, and says whether that left the code as it was.
    pub fn follow(&mut self, step: &Section) -> Result<bool> {
        self.mark += 1;
        let before = self.files.clone();
        for action in &step.actions {
            self.apply(&step.heading, action)?;
        }
        let is_same = |(name, new): (&String, &Arc<Vec<Line>>)| {
            let text = |line: &Line| line.text.clone();
            before.get(name).is_some_and(|old| {
                Arc::ptr_eq(old, new) || old.iter().map(text).eq(new.iter().map(text))
            })
        };
        let is_experiment = self.files.iter().all(is_same);
        // A line that is only put back still belongs to the step that first typed it.
        if is_experiment {
            self.files = before;
        }
        Ok(is_experiment)
    }

    pub fn files(&self) -> Files {
        let text = |lines: &[Line]| lines.iter().flat_map(|line| [&line.text, "\n"]).collect();
        self.files
            .iter()
            .map(|(name, lines)| (name.clone(), text(lines)))
            .collect()
    }

    /// A file's text, and the marks on each of its lines.
    pub fn marked(&self, file: &str) -> (String, Vec<Vec<Place>>) {
        let lines = self.files[file].iter();
        let text = lines.clone().flat_map(|line| [&line.text, "\n"]).collect();
        (text, lines.map(|line| line.marks.clone()).collect())
    }

    /// Does what the action asks of the files. An error starts with the page's line.
    pub fn apply(&mut self, step: &str, action: &Action) -> Result<()> {
        match action {
            Action::Edit(edit) => self.edit(step, edit)?,
            Action::Copy { from, to } => {
                self.files.insert(
                    to.clone(),
                    lines(&source::read_text(&self.place.join(from))?).into(),
                );
            }
            Action::Program(_) | Action::Try(_) | Action::Quote(_) => {}
        }
        Ok(())
    }

    fn edit(&mut self, step: &str, edit: &Edit) -> Result<()> {
        let file = Arc::make_mut(self.files.entry(edit.file.clone()).or_default());
        let numbered = || (edit.page_line..).zip(&edit.lines);
        let old: Vec<_> = numbered().filter(|(_, (sign, _))| *sign != '+').collect();
        let mut start = locate(file, edit, &old)?;
        if matches!(edit.place, Where::End | Where::AfterFunction(_)) {
            file.splice(start..start, lines("\n"));
            start += 1;
        }
        let old: Vec<_> = file.drain(start..start + old.len()).collect();
        let (mut old_marks, mut replaced) = (old.into_iter().map(|line| line.marks), Vec::new());
        let new = numbered().filter_map(|(line, (sign, text))| {
            let marks = match sign {
                '+' => [&replaced[..], &[self.mark]].concat(),
                _ => old_marks.next()?,
            };
            match sign {
                '-' => replaced.extend(&marks),
                ' ' => replaced.clear(),
                _ => {}
            }
            (*sign != '-').then(|| Line {
                text: text.clone(),
                shown: Some((step.into(), line)),
                marks,
            })
        });
        file.splice(start..start, new);
        Ok(())
    }

    /// The step nearest to this line of a file.
    pub fn blame(&self, file: &str, index: usize) -> String {
        let lines = self
            .files
            .get(file)
            .into_iter()
            .flat_map(|lines| lines.iter())
            .enumerate();
        let shown = lines.filter_map(|(at, line)| Some((at.abs_diff(index), line.shown.as_ref()?)));
        match shown.min() {
            Some((0, (step, line))) => format!("{step}, line {line}"),
            Some((_, (step, line))) => format!("near {step}, line {line}"),
            None => format!("no step touches {file}"),
        }
    }
}
