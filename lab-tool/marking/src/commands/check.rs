//! `cargo lab check N HAND-IN… [--report FOLDER [--gradebook FILE]]`

use crate::class::Marker;
use crate::download::{self, Download};
use crate::gradebook::Gradebook;
use crate::mark::Part;
use crate::report::Report;
use crate::row::Row;
use crate::task::Task;
use crate::{group, same};
use anstream::{eprint, eprintln, println};
use anyhow::{Context, Result, ensure};
use lab_tool::commands::check::{self, Options};
use lab_tool::course::Course;
use lab_tool::error::Trouble;
use lab_tool::transaction::Transaction;
use std::fs;

/// Without a report, it succeeds only if everybody has all the marks that the checks can give.
pub fn run(course: &Course, options: &Options) -> Result<bool> {
    let word = options.n.as_deref().context("say which sheet to mark")?;
    let task = Task::new(course, word)?;
    if let (Some(brief), []) = (&task.brief, &options.marking.hand_ins[..]) {
        return check::brief::run(course, brief, word, options);
    }
    let options = &options.marking;
    ensure!(
        options.gradebook.is_none() || !task.has_parts_by_hand(),
        "a person marks a part of this, so there are no marks for a gradebook yet; leave out --gradebook"
    );
    let download = download::read(&options.hand_ins)?;
    group::catch_ctrl_c()?;
    let marker = || Marker::new(course, &task, &options.permissions);
    let Some(target) = &options.report else {
        let rows = mark(&marker()?, &task, &download, None)?;
        let passes = |row: &Row| row.is_marked() && !row.parts.iter().any(Part::has_failed);
        return Ok(rows.iter().all(passes));
    };
    // Its spreadsheet may have the marker's own marks in it by now.
    ensure!(
        !target.exists() || fs::remove_dir(target).is_ok(),
        "{} is there already, and was left as it is; delete it, or choose another name",
        target.display()
    );
    let read = |file| Gradebook::read(file, options.column.as_deref());
    let gradebook = options.gradebook.as_deref().map(read).transpose()?;
    if let Some(gradebook) = &gradebook {
        gradebook.check(&Vec::from_iter(download.students.iter().map(Row::new)))?;
    }

    let marker = marker()?;
    let (mut changes, mut notes) = (
        Transaction::begin(target.parent().unwrap_or(target))?,
        Vec::new(),
    );
    changes.put(target, |folder| {
        let report = Report::begin(folder, &task).context(Trouble)?;
        let rows = mark(&marker, &task, &download, Some(&report))?;
        notes = report
            .finish(&rows, &download.unclaimed, gradebook.as_ref())
            .context(Trouble)?;
        Ok(())
    })?;
    changes.commit()?;
    notes.iter().for_each(|note| println!("{}", one_line(note)));
    println!("Open {} in a browser.", target.join("index.html").display());
    Ok(true)
}

fn mark(
    marker: &Marker,
    task: &Task,
    download: &Download,
    report: Option<&Report>,
) -> Result<Vec<Row>> {
    let (students, mut rows) = (&download.students, Vec::new());
    eprintln!("Marking {} against {}...", students.len(), task.title()?);
    let width = students
        .iter()
        .map(|it| it.name.chars().count())
        .max()
        .unwrap_or(0);
    marker.mark_all(students, &mut |mut row, assessment| {
        if let Some(report) = report {
            row.page = report
                .add_page(rows.len() + 1, &row, assessment)
                .context(Trouble)?;
        }
        let mark = row.shown_mark().unwrap_or("-".into());
        let words = match row.needs_a_look.as_str() {
            "" => row.first_fault.clone(),
            reason => format!("needs a look: {reason}"),
        };
        eprint!("{:>9}  ", format!("{}/{}", rows.len() + 1, students.len()));
        println!(
            "{}",
            one_line(&format!("{:width$}  {mark:>3}  {words}", row.name))
        );
        rows.push(row);
        Ok(())
    })?;
    same::fill_in(task, &mut rows)?;

    let marked = rows.iter().filter(|row| row.is_marked()).count();
    let doubts = rows
        .iter()
        .filter(|row| !row.needs_a_look.is_empty())
        .count();
    println!(
        "\nMarked: {marked} of {}. Needing a look: {doubts}.",
        rows.len()
    );
    for path in &download.unclaimed {
        println!("{} belongs to no student.", one_line(path));
    }
    Ok(rows)
}

/// A student's text must not steer the terminal.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim_end().into()
}
