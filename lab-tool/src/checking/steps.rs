//! Finds the step of the sheets that a fault goes back to.

use super::Check;
use crate::course::{Course, Version};
use crate::source::{Files, MAIN};
use anyhow::Result;
use serde_json::Value;
use std::fmt;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub sheet: usize,
    pub number: usize,
    pub title: String,
    pub page: String,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, step {}: {}", self.page, self.number, self.title)
    }
}

/// A line of the finished version, and the step that types it.
struct Typed {
    file: String,
    line: String,
    step: Step,
}

pub struct Steps {
    all: Vec<Step>,
    typed: Vec<Typed>,
}

impl Steps {
    pub fn up_to(course: &Course, lesson: &Version) -> Result<Steps> {
        let (mut all, mut typed, finished) = (Vec::new(), Vec::new(), lesson.files()?);
        for version in &course.lessons()[..lesson.number] {
            let sheet = course.sheet(version)?;
            for section in sheet.steps() {
                let (number, title) = section.step().unwrap();
                let step = Step {
                    sheet: version.number,
                    number,
                    title: title.into(),
                    page: sheet.page.clone(),
                };
                for edit in section.edits() {
                    let lasts = |line: &&str| {
                        finished
                            .get(&edit.file)
                            .is_some_and(|text| text.contains(line))
                    };
                    typed.extend(edit.added().filter(lasts).map(|line| Typed {
                        file: edit.file.clone(),
                        line: line.trim().trim_end_matches(" {").into(),
                        step: step.clone(),
                    }));
                }
                all.push(step);
            }
        }
        Ok(Steps { all, typed })
    }

    pub fn titled(&self, title: &str) -> Option<Step> {
        self.all.iter().find(|step| step.title == title).cloned()
    }

    /// The first item that the compiler's errors mention, and that the code lacks or has otherwise.
    pub fn first_missing(&self, code: &Files, errors: &str) -> Option<Check> {
        let errors = anstream::adapter::strip_str(errors).to_string();
        self.typed.iter().find_map(|Typed { file, line, step }| {
            let (keyword, name) = match words(line)[..] {
                ["pub", keyword @ ("fn" | "struct"), name, ..] | [keyword @ "mod", name] => {
                    (keyword, name)
                }
                ["impl", .., "Display", keyword @ "for", name] => (keyword, name),
                _ => return None,
            };
            let text = code.get(file).map_or("", String::as_str);
            let mut items = text.split(['{', '}', ';']);
            let found =
                items.find(|item| words(item).windows(2).any(|pair| pair == [keyword, name]));
            let fault = match found {
                _ if !words(&errors).contains(&name) => return None,
                None => format!("{file} does not have `{line}` yet"),
                Some(item) if keyword == "fn" && types(item, name) != types(line, name) => {
                    format!("in {file}, the first line of `{name}` should be `{line}`")
                }
                Some(_) => return None,
            };
            let claim = "the code has all that the sheets add".into();
            Some(Check {
                claim,
                fault: Some(fault),
                step: Some(step.clone()),
                plays_whole_game: false,
                stopped_short: false,
            })
        })
    }

    /// The methods of `Game` that `main.rs` should call, and that the compiler found unused.
    pub fn never_called(&self, warnings: &[Value]) -> Vec<Check> {
        let unused = warnings
            .iter()
            .filter(|warning| warning["code"]["code"] == "dead_code");
        let in_game = |warning: &&Value| {
            warning["spans"][0]["file_name"]
                .as_str()
                .is_some_and(|file| file.ends_with("game.rs"))
        };
        let messages = unused
            .filter(in_game)
            .filter_map(|warning| warning["message"].as_str());
        let names = messages
            .filter(|message| message.ends_with("never used"))
            .flat_map(|message| message.split('`'));
        let checks = names.filter_map(|name| {
            let call = format!("game.{name}(");
            let typed = self
                .typed
                .iter()
                .find(|typed| typed.file == MAIN && typed.line.contains(&call))?;
            Some(Check {
                claim: format!("the window uses the game's `{name}`"),
                fault: Some(format!(
                    "`{name}` is written, but the program never calls it"
                )),
                step: Some(typed.step.clone()),
                plays_whole_game: true,
                stopped_short: false,
            })
        });
        checks.collect()
    }
}

/// The names and keywords in some code, outside its comments.
fn words(code: &str) -> Vec<&str> {
    let lines = code.lines().map(|line| line.split("//").next().unwrap());
    let words = lines
        .flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    words.filter(|word| !word.is_empty()).collect()
}

/// A function's first line, less what its writer may choose: the names of its
/// parameters, and how a constructor's result is spelt.
fn types<'a>(signature: &'a str, name: &str) -> (bool, Vec<Vec<&'a str>>) {
    let signature = signature.rsplit_once(&format!("fn {name}"));
    let (before, after) = signature.unwrap_or_default();
    let (parameters, result) = after.split_once("->").unwrap_or((after, ""));
    let parts = parameters
        .split(',')
        .map(|parameter| parameter.rsplit(':').next().unwrap());
    let parts = parts.chain((name != "new").then_some(result)).map(words);
    (
        words(before).contains(&"pub"),
        parts.filter(|words| !words.is_empty()).collect(),
    )
}
