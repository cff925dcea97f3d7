//! Where in the student's code a hint points.

use super::names::Side;
use super::suspects::Suspect;
use super::trials::Nudge;
use crate::checks::failure::Failure;
use crate::code::Code;
use crate::code::outline::Item;
use crate::code::tokens::line_of;
use crate::runner::Stop;
use crate::verdict::Finding;

pub struct Location {
    pub file: String,
    pub line: usize,
    /// The function that it is in, or the constant.
    pub name: String,
}

/// The line where the game stopped, or that a trial picked out. Then the functions that the
/// trial replaced, and the constants that they use.
pub fn locations(
    suspect: &Suspect,
    nudge: Option<&Nudge>,
    first: &Finding,
    code: &Code,
) -> Vec<Location> {
    let line = |item: &Item, byte| line_of(&code.files[&item.file], byte);
    let at = |item: &Item, line| Location {
        file: item.file.clone(),
        line,
        name: item.name.clone(),
    };
    if let Some(Failure::Stopped(Stop::Mistake(_, Some(stopped)))) = first.failure() {
        let mut items = suspect
            .functions
            .iter()
            .map(|it| &it.item)
            .filter(|it| it.file == stopped.file);
        if let Some(item) = items.find(|it| {
            (line(it, it.bytes.start)..=line(it, it.bytes.end)).contains(&stopped.number)
        }) {
            return vec![at(item, stopped.number)];
        }
    }
    let theirs = Side {
        outline: &code.outline,
        files: &code.files,
    };
    let words = Vec::from_iter(suspect.functions.iter().flat_map(|it| theirs.words(it)));
    let constants = code
        .outline
        .constants
        .iter()
        .filter(|it| words.contains(&&*it.name));
    let items = suspect.functions.iter().map(|it| &it.item).chain(constants);
    let picked = nudge.map(|it| at(&it.function.item, line(&it.function.item, it.bytes.start)));
    let others =
        items.filter(|it| nudge.is_none_or(|nudge| !std::ptr::eq(*it, &nudge.function.item)));
    picked
        .into_iter()
        .chain(others.map(|it| at(it, line(it, it.bytes.start))))
        .collect()
}
