//! One step of a sheet, as it is named on the command line: `8.5`.

use super::draft::Draft;
use super::{Course, Version};
use crate::source::Files;
use anyhow::{Result, ensure};
use std::fmt;

#[derive(Clone, Copy)]
pub struct NamedStep<'a> {
    pub lesson: &'a Version,
    pub number: usize,
}

impl Course {
    /// `None` if the word has not that form.
    pub fn step(&self, word: &str) -> Result<Option<NamedStep<'_>>> {
        let numbers = word
            .trim()
            .split_once('.')
            .and_then(|(sheet, number)| Some((sheet.parse::<usize>().ok()?, number.parse().ok()?)));
        let Some((sheet, number)) = numbers else {
            return Ok(None);
        };
        let lesson = self.lesson(&sheet.to_string())?;
        let count = self.sheet(lesson)?.steps().count();
        ensure!(
            (1..=count).contains(&number),
            "sheet {sheet} has no step {number}; it has {count}"
        );
        Ok(Some(NamedStep { lesson, number }))
    }
}

impl NamedStep<'_> {
    pub fn code_before(self, course: &Course) -> Result<Files> {
        self.follow(course, self.number - 1)
    }

    pub fn code_after(self, course: &Course) -> Result<Files> {
        self.follow(course, self.number)
    }

    fn follow(self, course: &Course, steps: usize) -> Result<Files> {
        let mut draft = Draft::before(course, self.lesson)?;
        for step in course.sheet(self.lesson)?.steps().take(steps) {
            draft.follow(step)?;
        }
        Ok(draft.files())
    }
}

impl fmt::Display for NamedStep<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.lesson.number, self.number)
    }
}
