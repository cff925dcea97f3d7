//! The edits that let a program run in the stand-in. No line of the student's moves.

use super::probe::{Probe, Replacement};
use crate::code::Code;
use crate::code::edit::Edit;
use crate::code::outline::{Function, Item, Outline};
use crate::code::tokens::{around, tokens};
use crate::source::{DIALOGS, STAGE};

/// Linking is most of a build. So a crate with tests is built once, with its game as one more.
pub const GAME_AS_TEST: &str = "lab_game";

/// `None` if the program has no `main`.
pub fn edits(code: &Code, probes: &[&Probe], replacements: &[&Replacement]) -> Option<Vec<Edit>> {
    let mut edits = Vec::new();
    for (file, text) in &code.files {
        edits.extend(match file.as_str() {
            STAGE => vec![Edit::replace(
                file,
                &(0..text.len()),
                "pub use nannou::stage::*;",
            )],
            DIALOGS => vec![Edit::replace(
                file,
                &(0..text.len()),
                "pub use nannou::dialogs::*;",
            )],
            _ => renamings(code, file, text),
        });
    }

    let mut functions = code.outline.functions.iter();
    let main = functions.find(|it| it.key() == "main" && it.item.module == "crate")?;
    let (file, end) = (&main.item.file, code.files[&main.item.file].len());
    let start = "nannou::probe::start(LAB_PROBES);";
    edits.push(Edit::insert(file, main.body.start + 1, start));
    let mut ending = format!("\n#[test] fn {GAME_AS_TEST}() {{ let _ = main(); }}\n");
    if code.has_library() {
        let library = code.manifest.library_file();
        let path = "../".repeat(file.matches('/').count()) + library;
        ending += &format!(
            "#[path = {path:?}] pub mod {};\n",
            code.manifest.library_name()
        );
    }
    ending += "const LAB_PROBES: &[nannou::probe::Probe] = &[\n";
    edits.push(Edit::insert(file, end, ending));
    let mut reached = Vec::new();
    for probe in probes {
        if let Some(items) = items_to_reach(&code.outline, probe) {
            edits.push(Edit::insert(file, end, entry(probe, &items)).or_else(probe.name, ""));
            reached.extend(items);
        }
    }
    edits.push(Edit::insert(file, end, "];\n"));
    edits.extend(make_public(&code.outline, &reached));

    for replacement in replacements {
        if let Some(function) = code.outline.function(replacement.function.key) {
            edits.extend(switch(function, replacement.name, replacement.body));
        }
    }
    Some(edits)
}

/// Makes a function return `value` while the switch of this name is on.
pub fn switch(function: &Function, name: &str, value: &str) -> Vec<Edit> {
    let file = &function.item.file;
    let text = format!("if nannou::probe::is_on({name:?}) {{ return {value}; }}");
    let mut edits = vec![Edit::insert(file, function.body.start + 1, text).or_else(name, "")];
    let not_const = |bytes| Edit::replace(file, bytes, "");
    edits.extend(function.constness.iter().map(not_const));
    edits
}

/// Leads `std` and `to_frame` to the stand-in's, and makes a library a module of the program.
fn renamings(code: &Code, file: &str, text: &str) -> Vec<Edit> {
    let library = code.manifest.library_name();
    let in_library = format!("crate::{library}");
    let items = code.outline.functions.iter().map(|it| &it.item);
    let mut items = items
        .chain(&code.outline.modules)
        .chain(&code.outline.constants)
        .chain(code.outline.types.iter().map(|it| &it.item));
    let is_in_library =
        code.has_library() && items.any(|it| it.file == file && it.module.starts_with(&in_library));
    let tokens = tokens(text);
    let renamed = |index| {
        let new = match around(&tokens, index) {
            [".", "to_frame", "("] => "to_stand_in",
            [_, "std", ":"] => "nannou::standard",
            [_, "crate", ":"] if is_in_library => &in_library,
            [_, name, ":"] if name == library && code.has_library() => &in_library,
            _ => return None,
        };
        // One colon alone follows the name of a field.
        let is_path = around(&tokens, index + 1)[2] == ":" || new == "to_stand_in";
        is_path.then(|| Edit::replace(file, &tokens[index].bytes, new))
    };
    (0..tokens.len()).filter_map(renamed).collect()
}

/// What a probe must be able to see, if the program has it all. Each has whether to `use` it.
fn items_to_reach<'a>(outline: &'a Outline, probe: &Probe) -> Option<Vec<(&'a Item, bool)>> {
    let mut items = Vec::new();
    for call in probe.calls {
        let function = outline.function(call.key)?;
        if let Some(owner) = &function.owner {
            items.push((&outline.type_named(owner)?.item, true));
        }
        if !function.is_in_a_trait_impl {
            items.push((&function.item, function.owner.is_none()));
        }
    }
    Some(items)
}

fn entry(probe: &Probe, items: &[(&Item, bool)]) -> String {
    let used = items.iter().filter(|(_, is_used)| *is_used);
    let uses =
        std::collections::BTreeSet::from_iter(used.map(|(it, _)| format!("use {};", it.path())));
    let uses = String::from_iter(uses);
    format!("({:?}, |n, t| {{ {uses} {} }}),\n", probe.name, probe.code)
}

/// Makes these items public, and the modules that they are in.
fn make_public(outline: &Outline, reached: &[(&Item, bool)]) -> Vec<Edit> {
    let mut items = Vec::from_iter(reached.iter().map(|(item, _)| *item));
    items.extend(outline.modules.iter().filter(|module| {
        let inside = module.path() + "::";
        reached
            .iter()
            .any(|(item, _)| item.path().starts_with(&inside))
    }));
    items.sort_by_key(|item| (&item.file, item.bytes.start));
    items.dedup_by_key(|item| (&item.file, item.bytes.start));
    let public = |item: &Item| Edit::replace(&item.file, &item.visibility, "pub ");
    items.into_iter().map(public).collect()
}
