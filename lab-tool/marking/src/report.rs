//! The report's folder, and every file in it.

use crate::assessment::Assessment;
use crate::gradebook::Gradebook;
use crate::pages::{self, About};
use crate::platform::Platform;
use crate::row::Row;
use crate::task::Task;
use crate::{feedback, spreadsheet};
use anyhow::Result;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

/// How much of a name goes into the name of its page.
const LONGEST_NAME: usize = 40;

pub struct Report<'a> {
    folder: &'a Path,
    about: About,
}

impl<'a> Report<'a> {
    pub fn begin(folder: &'a Path, task: &Task) -> Result<Report<'a>> {
        fs::create_dir_all(folder.join("students"))?;
        // A course's repository is often public.
        fs::write(folder.join(".gitignore"), "*\n")?;
        let now = humantime::format_rfc3339(SystemTime::now()).to_string();
        let about = About {
            task: task.title()?,
            date: format!("{} {} UTC", &now[..10], &now[11..16]),
            commit: commit(&task.course.root).unwrap_or("unknown".into()),
        };
        Ok(Report { folder, about })
    }

    /// Returns the page's path in the report.
    pub fn add_page(&self, number: usize, row: &Row, assessment: &Assessment) -> Result<String> {
        let name = String::from_iter(row.name.chars().take(LONGEST_NAME));
        let name = name.replace(|letter: char| !letter.is_alphanumeric(), "_");
        let path = format!("students/{number}_{name}.html");
        fs::write(
            self.folder.join(&path),
            pages::student::page(&self.about, &row.name, &row.taken, assessment),
        )?;
        Ok(path)
    }

    /// Returns what the marker should know before uploading.
    pub fn finish(
        &self,
        rows: &[Row],
        unclaimed: &[String],
        gradebook: Option<&Gradebook>,
    ) -> Result<Vec<String>> {
        let (about, file) = (&self.about, |name| self.folder.join(name));
        spreadsheet::write_csv(&file("marks.csv"), rows)?;
        spreadsheet::write_xlsx(&file("marks.xlsx"), rows, &about.date, &about.commit)?;
        let (mut files, mut notes) = (vec!["marks.xlsx", "marks.csv"], Vec::new());
        if let Some(gradebook) = gradebook {
            let filled = gradebook.fill(rows, &file("gradebook.csv"))?;
            files.push("gradebook.csv");
            notes.push(format!(
                "Marks filled in, in gradebook.csv: {}.",
                filled.marks
            ));
            notes.extend(listed(
                "In the download but not the gradebook",
                &filled.only_in_download,
            ));
            notes.extend(listed(
                "In the gradebook but not the download",
                &filled.only_in_gradebook,
            ));
            notes.extend(filled.notes.iter().map(|it| format!("{it}.")));
        }
        if rows.iter().any(|row| row.platform == Platform::Moodle) {
            let left_out = feedback::write_zip(&file("feedback.zip"), rows, self.folder)?;
            files.push("feedback.zip");
            notes.extend(listed(
                "Not in feedback.zip, for want of a Moodle ID",
                &left_out,
            ));
        }
        let all_notes = Vec::from_iter(
            listed("Belonging to no student", unclaimed)
                .into_iter()
                .chain(notes.clone()),
        );
        fs::write(
            file("index.html"),
            pages::class::page(about, rows, &all_notes, &files),
        )?;
        Ok(notes)
    }
}

fn listed(what: &str, names: &[String]) -> Option<String> {
    (!names.is_empty()).then(|| format!("{what}: {}.", names.join("; ")))
}

fn commit(course: &Path) -> Option<String> {
    let mut git = Command::new("git");
    git.args([
        "--git-dir=.git",
        "describe",
        "--always",
        "--exclude=*",
        "--dirty= with changes",
    ]);
    let output = git.current_dir(course).output().ok()?;
    output
        .status
        .success()
        .then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}
