//! Fills in a copy of Moodle's grading worksheet or of Canvas's gradebook.

mod layout;
mod table;

use crate::platform::Platform;
use crate::row::Row;
use anyhow::{Context, Result, ensure};
use layout::{Layout, Person};
use std::fs;
use std::path::Path;
use table::Table;

pub struct Gradebook {
    table: Table,
    layout: Layout,
}

#[derive(Debug, Default, PartialEq)]
pub struct Filled {
    /// How many cells were given a mark.
    pub marks: usize,
    pub only_in_download: Vec<String>,
    pub only_in_gradebook: Vec<String>,
    /// A sentence for each mark that was held back, or that replaced another.
    pub notes: Vec<String>,
}

impl Gradebook {
    /// `column` is a heading, or a Canvas assignment's title or number. It is needed only if
    /// several columns could take the marks.
    pub fn read(file: &Path, column: Option<&str>) -> Result<Gradebook> {
        let read = || {
            let table = Table::parse(&fs::read(file)?)?;
            let layout = layout::find(&table.lines, column)?;
            anyhow::Ok(Gradebook { table, layout })
        };
        read().with_context(|| format!("cannot use {}", file.display()))
    }

    /// Refuses a gradebook that is for another class. The rows need no marks yet.
    pub fn check(&self, rows: &[Row]) -> Result<()> {
        ensure!(
            self.rows_of_each_person(rows)
                .iter()
                .any(|rows| !rows.is_empty()),
            "nobody in the download is in this {:?} gradebook; is it for the same assignment, \
            and does the download say who each student is?",
            self.layout.platform
        );
        Ok(())
    }

    /// Writes a copy in which only the cells of those who have a mark are changed.
    pub fn fill(&self, rows: &[Row], to: &Path) -> Result<Filled> {
        let (mut copy, mut filled) = (self.table.clone(), Filled::default());
        let matches = self.rows_of_each_person(rows);
        for (person, own) in self.layout.people.iter().zip(&matches) {
            let (name, cell) = (
                &person.name,
                &mut copy.lines[person.line][self.layout.column],
            );
            match own[..] {
                [] => filled.only_in_gradebook.push(name.clone()),
                [row] => {
                    let Some(points) = rows[row].mark.map(|mark| self.points(mark)) else {
                        continue;
                    };
                    // Canvas writes these for a student who is excused, or was not set the work.
                    if ["EX", "N/A"].contains(&cell.trim()) {
                        filled
                            .notes
                            .push(format!("{name} has {cell}, which was kept"));
                        continue;
                    }
                    if !cell.is_empty() && layout::number(cell) != layout::number(&points) {
                        filled
                            .notes
                            .push(format!("{name} had {cell}, and now has {points}"));
                    }
                    *cell = points;
                    filled.marks += 1;
                }
                _ => filled
                    .notes
                    .push(format!("{name} has several rows, so no mark was filled in")),
            }
        }
        let unmatched = (0..rows.len()).filter(|row| !matches.iter().any(|own| own.contains(row)));
        filled.only_in_download = unmatched.map(|row| rows[row].name.clone()).collect();
        fs::write(to, copy.to_bytes()?)
            .with_context(|| format!("cannot write {}", to.display()))?;
        Ok(filled)
    }

    /// A mark out of 100, scaled to the maximum. Rounding never takes it above that.
    fn points(&self, mark: u32) -> String {
        let maximum = self.layout.maximum;
        let points = ((f64::from(mark) * maximum).round() / 100.0)
            .min(maximum)
            .to_string();
        match self.layout.has_decimal_comma {
            true => points.replace('.', ","),
            false => points,
        }
    }

    /// For each person, the places of their rows.
    fn rows_of_each_person(&self, rows: &[Row]) -> Vec<Vec<usize>> {
        let people = &self.layout.people;
        let ours = || (0..rows.len()).filter(|row| rows[*row].platform == self.layout.platform);
        let without_id = |row: &Row| plain(row.name.trim_end_matches(&format!(" ({})", row.id)));
        let names = Vec::from_iter(rows.iter().map(without_id));

        // A Moodle group's ID could be some person's too, so groups go by their names alone.
        let is_a_person = |row: &usize| {
            let name = |person: &Person| plain(&self.table.lines[person.line][1]);
            people
                .iter()
                .any(|person| person.id == rows[*row].id && name(person) == names[*row])
        };
        let others = Vec::from_iter(ours().filter(|row| !is_a_person(row)));
        let by_group = Vec::from_iter(people.iter().map(|person| {
            let groups = self.possible_groups(person);
            Vec::from_iter(
                others
                    .iter()
                    .copied()
                    .filter(|row| groups.contains(&names[*row])),
            )
        }));
        if by_group.iter().any(|rows| !rows.is_empty()) {
            return by_group;
        }

        // Where Canvas's ID was in doubt, it was left on the name, as in `lovelaceada_12`.
        let by_id = |person: &Person| {
            let with_id = plain(&person.name).to_lowercase() + &person.id;
            let is_theirs = |row: &usize| match rows[*row].id.as_str() {
                "" => names[*row] == with_id,
                id => id == person.id,
            };
            ours().filter(is_theirs).collect()
        };
        people.iter().map(by_id).collect()
    }

    /// Moodle has the group just before the grade, or before the marker if there is one.
    fn possible_groups(&self, person: &Person) -> Vec<String> {
        if self.layout.platform != Platform::Moodle {
            return Vec::new();
        }
        let cells = &self.table.lines[person.line];
        let before = cells[2..self.layout.column].iter().rev().take(2);
        before
            .map(|cell| plain(cell))
            .filter(|group| !group.is_empty())
            .collect()
    }
}

/// A name without the signs and spaces, which Moodle changes in a file's name.
fn plain(name: &str) -> String {
    name.replace(|letter: char| !letter.is_alphanumeric(), "")
}
