//! A lab sheet, read as a student reads it. CONTRIBUTING.md describes the form.

use anyhow::{Context, Result, bail, ensure};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag, TagEnd};
use std::mem;

pub const MISTAKES: &str = "What often goes wrong";
pub const QUESTIONS: &str = "Questions";
pub const EXERCISES: &str = "Exercises";

pub struct Sheet {
    /// The path from the course's root.
    pub page: String,
    pub sections: Vec<Section>,
}

/// A heading, and what the reader does under it.
#[derive(Default)]
pub struct Section {
    pub heading: String,
    /// A step's name for the checks, from `<!-- id: move-ball -->` under its heading.
    pub id: String,
    /// The `##` heading that a `###` one is under.
    pub under: String,
    pub actions: Vec<Action>,
    /// Its words in bold, and the summaries of its folds.
    pub labels: Vec<String>,
    /// The code in its sentences, outside any folded answer.
    pub spans: Vec<String>,
}

pub enum Action {
    Edit(Edit),
    /// `cp FROM TO`, from the student's crate.
    Copy {
        from: String,
        to: String,
    },
    /// A `rust` block that is a whole program, and no part of the game.
    Program(String),
    /// One of the prompts in bold.
    Try(Prompt),
    /// A `text` block: lines that the reader will see.
    Quote(Vec<String>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Prompt {
    Run,
    Test,
    Fail,
    Compile,
    Print,
}

pub struct Edit {
    pub file: String,
    /// Where its first line is on the page.
    pub page_line: usize,
    /// Each line's sign (`+`, `-` or a space) and text.
    pub lines: Vec<(char, String)>,
    pub place: Where,
    /// It is in a folded answer, so the student writes it in a way of their own.
    pub is_own: bool,
}

#[derive(PartialEq)]
pub enum Where {
    /// Where its old lines are. With none, it is a new file.
    OldLines,
    /// The same, at any indentation.
    OldWords,
    AfterFunction(String),
    End,
}

impl Edit {
    pub fn added(&self) -> impl Iterator<Item = &str> {
        let added = self.lines.iter().filter(|(sign, _)| *sign == '+');
        added.map(|(_, text)| text.as_str())
    }
}

impl Section {
    /// The number and title in `Step 2: Send the ball back`.
    pub fn step(&self) -> Option<(usize, &str)> {
        let (number, title) = self.heading.strip_prefix("Step ")?.split_once(": ")?;
        Some((number.parse().ok()?, title))
    }

    /// What follows `#` in a link to this section.
    pub fn anchor(&self) -> String {
        let words = self.heading.to_lowercase().replace(' ', "-");
        words.replace(
            |letter: char| !letter.is_alphanumeric() && !"-_".contains(letter),
            "",
        )
    }

    pub fn edits(&self) -> impl Iterator<Item = &Edit> {
        self.actions.iter().filter_map(|action| match action {
            Action::Edit(edit) => Some(edit),
            _ => None,
        })
    }

    /// The lines of Rust that its edits add (`+`) or remove (`-`).
    pub fn lines_with(&self, sign: char) -> Vec<&str> {
        let lines = self
            .edits()
            .filter(|edit| edit.file.ends_with(".rs"))
            .flat_map(|edit| &edit.lines);
        let signed = lines.filter(|(other, _)| *other == sign);
        signed.map(|(_, text)| text.as_str()).collect()
    }

    /// Takes in a code block, and the paragraph that leads to it.
    fn add(
        &mut self,
        language: &str,
        lead: &str,
        code: &str,
        page_line: usize,
        is_own: bool,
    ) -> Result<()> {
        let signed = |sign| code.lines().map(move |line| (sign, line.to_string()));
        let words = code.split_whitespace();
        let after = ["after the method `", "after the function `"]
            .iter()
            .find_map(|words| lead.split_once(words));
        let (lines, place) = match (language, after) {
            ("text", _) => {
                self.actions
                    .push(Action::Quote(code.lines().map(Into::into).collect()));
                return Ok(());
            }
            ("sh" | "powershell", _) => {
                if let ["cp", from, to] = Vec::from_iter(words)[..] {
                    let (from, to) = (from.into(), to.into());
                    self.actions.push(Action::Copy { from, to });
                }
                return Ok(());
            }
            ("rust", _) if lead.contains("whole program") => {
                self.actions.push(Action::Program(code.into()));
                return Ok(());
            }
            ("rust", _) if lead == "Right:" => {
                let Some(Action::Edit(wrong)) = self.actions.last_mut() else {
                    bail!("Right must follow Wrong");
                };
                wrong.lines.extend(signed('-'));
                return Ok(());
            }
            ("rust", _) if lead.starts_with("Wrong") => (signed('+').collect(), Where::OldWords),
            ("rust", _) if lead.starts_with("Create") => (signed('+').collect(), Where::OldLines),
            ("rust", _) if lead.contains("At the end of `") => (signed('+').collect(), Where::End),
            ("rust", Some((_, name))) => {
                let name = name.split('`').next().unwrap().into();
                (signed('+').collect(), Where::AfterFunction(name))
            }
            ("rust", _) => bail!("the paragraph before this code does not say where it goes"),
            ("diff", _) => (
                code.lines().map(split_sign).collect::<Result<_>>()?,
                Where::OldLines,
            ),
            _ => bail!("a sheet's blocks are rust, diff, text, sh or powershell"),
        };
        let file = file_in(lead)
            .context("the paragraph before this code names no file")?
            .into();
        self.actions.push(Action::Edit(Edit {
            file,
            page_line,
            lines,
            place,
            is_own,
        }));
        Ok(())
    }
}

impl Sheet {
    pub fn parse(page: &str, markdown: &str) -> Result<Sheet> {
        let mut sections: Vec<Section> = Vec::new();
        // The text since the last block began, and the paragraph before a code block.
        let (mut text, mut lead, mut language) = (String::new(), String::new(), String::new());
        let (mut part, mut bold_from, mut is_folded) = (String::new(), 0, false);
        for (event, range) in Parser::new(markdown).into_offset_iter() {
            match (event, sections.last_mut()) {
                (Event::Start(Tag::Heading { .. } | Tag::Paragraph | Tag::Item), _) => text.clear(),
                (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))), _) => {
                    (lead, language) = (mem::take(&mut text), name.to_string());
                }
                (Event::Text(words), _) => text += &words,
                (Event::SoftBreak, _) => text += " ",
                (Event::Code(code), section) => {
                    text += &format!("`{code}`");
                    section
                        .into_iter()
                        .filter(|_| !is_folded)
                        .for_each(|section| section.spans.push(code.to_string()));
                }
                (Event::End(TagEnd::Heading(level)), _) => {
                    let under = if level == HeadingLevel::H3 {
                        part.clone()
                    } else {
                        String::new()
                    };
                    if under.is_empty() {
                        part = text.clone();
                    }
                    sections.push(Section {
                        heading: text.clone(),
                        under,
                        ..Section::default()
                    });
                }
                (Event::Html(html), Some(section)) if html.starts_with("<!-- id:") => {
                    section.id = html.split_whitespace().nth(2).unwrap_or_default().into();
                }
                (Event::Html(html), Some(section)) => {
                    let summary = html.trim().strip_prefix("<details><summary>");
                    section
                        .labels
                        .extend(summary.map(|summary| summary.replace("</summary>", "")));
                    is_folded = summary == Some("Answer</summary>");
                }
                (Event::Start(Tag::Strong), _) => bold_from = text.len(),
                (Event::End(TagEnd::Strong), Some(section)) => {
                    let prompt = prompt(&text[bold_from..]);
                    // After a prediction, "Run it." must not reveal that the code will not compile.
                    let is_run = matches!(section.actions.last(), Some(Action::Try(Prompt::Run)));
                    if is_run && prompt == Some(Prompt::Fail) {
                        section.actions.pop();
                    }
                    section.actions.extend(prompt.map(Action::Try));
                    section.labels.push(text[bold_from..].into());
                }
                (Event::End(TagEnd::CodeBlock), Some(section)) => {
                    let line = markdown[..range.start].lines().count() + 2;
                    let added =
                        section.add(&language, &lead, &mem::take(&mut text), line, is_folded);
                    added.with_context(|| format!("{page}:{line}, {}", section.heading))?;
                }
                _ => {}
            }
        }
        Ok(Sheet {
            page: page.into(),
            sections,
        })
    }

    pub fn steps(&self) -> impl Iterator<Item = &Section> {
        self.sections
            .iter()
            .filter(|section| section.step().is_some())
    }

    pub fn under(&self, heading: &'static str) -> impl Iterator<Item = &Section> {
        self.sections
            .iter()
            .filter(move |section| section.under == heading)
    }
}

/// The last file that a paragraph names.
pub fn file_in(lead: &str) -> Option<&str> {
    let spans = lead.split('`').skip(1).step_by(2);
    spans
        .filter(|span| span.starts_with("src/") || *span == "Cargo.toml")
        .last()
}

fn prompt(bold: &str) -> Option<Prompt> {
    match bold {
        "Run it." => Some(Prompt::Run),
        "Test it." => Some(Prompt::Test),
        "See it fail." | "It does not compile." => Some(Prompt::Fail),
        "It compiles." => Some(Prompt::Compile),
        "It prints:" => Some(Prompt::Print),
        _ => None,
    }
}

fn split_sign(line: &str) -> Result<(char, String)> {
    let mut letters = line.chars();
    let sign = letters.next().unwrap_or(' ');
    ensure!(
        "+- ".contains(sign),
        "{line:?} starts with neither +, - nor a space"
    );
    Ok((sign, letters.collect()))
}
