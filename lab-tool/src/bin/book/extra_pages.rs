//! The pages that are made from the code: each lesson's diff, and each challenge's answer.

use crate::blocks;
use anyhow::Result;
use lab_tool::course::Course;
use lab_tool::source::{self, lesson_part};
use lab_tool::{html, student};
use std::path::Path;

pub struct Page {
    pub name: String,
    pub path: String,
    pub text: String,
}

pub fn parts(course: &Course) -> Result<[(&'static str, Vec<Page>); 2]> {
    let mut diffs = Vec::new();
    for lesson in course.lessons() {
        let before = course.before(lesson);
        let (old, new) = (lesson_part(before.files()?), lesson_part(lesson.files()?));
        let name = format!("What lesson {} changes", lesson.number);
        let text = format!(
            "# {name}\n\nFrom `{}` to `{}`. [Sheet {}](../{1}.md) gets there step by step.\n\n\
            <div class=\"changes\">\n{}</div>\n",
            before.name,
            lesson.name,
            lesson.number,
            html::tables(&source::changes(&old, &new), false)
        );
        diffs.push(Page {
            name,
            path: format!("diffs/{}.md", lesson.name),
            text,
        });
    }
    let mut answers = Vec::new();
    for folder in course.challenges() {
        let challenge = student::name(&folder);
        let name = format!("The code of {challenge}");
        let mut text = format!(
            "# {name}\n\nThe worked answer to [the challenge](../{challenge}.md), but for the given `stage.rs`.\n"
        );
        for (file, code) in source::read_crate(&folder)?
            .iter()
            .filter(|(file, _)| source::is_typed_rust(file))
        {
            text += &format!(
                "\n## {}\n\n{}",
                file.trim_start_matches("src/"),
                blocks::figure(file, "rust", code, false)
            );
        }
        answers.push(Page {
            name,
            path: format!("answers/{challenge}.md"),
            text,
        });
    }
    Ok([
        ("The challenges' answers", answers),
        ("Each lesson's diff", diffs),
    ])
}

/// On GitHub a page links to a challenge's files, which are outside the book.
pub fn link_to_them(course: &Course, path: &str, mut text: String) -> String {
    while let Some(start) = text.find("(../challenges/") {
        let end = start + text[start..].find(')').unwrap();
        let parts = Vec::from_iter(text[start..end].split('/'));
        let anchor = parts
            .get(4)
            .map(|file| format!("#{}", file.replace('.', "")));
        let link = format!("(answers/{}.md{}", parts[2], anchor.unwrap_or_default());
        text.replace_range(start..end, &link);
    }
    if course
        .lessons()
        .iter()
        .any(|lesson| path == format!("{}.md", lesson.name))
    {
        text += &format!(
            "\nTo see this sheet's work at a glance, read [its whole diff](diffs/{path}).\n"
        );
    }
    if Path::new(path) == Path::new("instructors/guide.md") {
        link_under_lab_plan(course, &mut text);
    }
    text
}

/// The lab plan is the table whose first column is "Lab".
fn link_under_lab_plan(course: &Course, guide: &mut String) {
    let Some(start) = guide.find("\n| Lab |") else {
        return;
    };
    let table = guide[start + 1..].split_inclusive('\n');
    let rows = table.take_while(|line| line.starts_with('|'));
    let end = start + 1 + rows.map(str::len).sum::<usize>();
    let links = course
        .lessons()
        .iter()
        .map(|lesson| format!("[lesson {}](../diffs/{}.md)", lesson.number, lesson.name));
    let links = Vec::from_iter(links).join(", ");
    guide.insert_str(end, &format!("\nThe diffs to show: {links}.\n"));
}
