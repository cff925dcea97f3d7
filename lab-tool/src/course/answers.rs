//! The exercises, and their worked answers: edits to a finished version, in a sheet's form.

use super::draft::Draft;
use super::sheet::{EXERCISES, Sheet};
use super::{Course, Version};
use crate::source::{self, Files};
use anyhow::{Context, Result, ensure};
use std::fmt;

#[derive(Clone, Copy)]
pub struct Exercise<'a> {
    pub lesson: &'a Version,
    pub number: usize,
}

impl Course {
    pub fn exercises<'a>(&self, lesson: &'a Version) -> Result<Vec<Exercise<'a>>> {
        let numbers = 1..=self.sheet(lesson)?.under(EXERCISES).count();
        Ok(numbers.map(|number| Exercise { lesson, number }).collect())
    }

    /// From `3-1`. `None` if the word has not that form.
    pub fn exercise(&self, word: &str) -> Result<Option<Exercise<'_>>> {
        let parts = word.trim().split_once('-');
        let numbers = parts.and_then(|(sheet, number)| {
            Some((sheet.parse::<usize>().ok()?, number.parse::<usize>().ok()?))
        });
        let Some((sheet, number)) = numbers else {
            return Ok(None);
        };
        let all = self.exercises(self.lesson(&sheet.to_string())?)?;
        ensure!(
            (1..=all.len()).contains(&number),
            "sheet {sheet} has no exercise {number}; it has {}",
            all.len()
        );
        Ok(Some(all[number - 1]))
    }
}

impl Exercise<'_> {
    /// The version, with the worked answer in it.
    pub fn answer(&self, course: &Course) -> Result<Files> {
        let page = format!("lab-notes/answers/{}.md", self.lesson.name);
        let answers = Sheet::parse(&page, &source::read_text(&course.root.join(&page))?)?;
        let heading = format!("Exercise {}:", self.number);
        let answer = answers
            .sections
            .iter()
            .find(|section| section.heading.starts_with(&heading));
        let answer =
            answer.with_context(|| format!("{page} has no answer to exercise {}", self.number))?;
        let mut draft = Draft::of(course, self.lesson)?;
        draft
            .follow(answer)
            .with_context(|| format!("{page}, {}", answer.heading))?;
        Ok(draft.files())
    }
}

impl fmt::Display for Exercise<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.lesson.number, self.number)
    }
}
