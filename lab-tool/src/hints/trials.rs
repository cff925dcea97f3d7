//! One build of the student's game with many changes in it, each behind a switch of its own.
//! A change is our code in place of one function, or a small change to one line of theirs.

use super::names::{Side, their_members, their_type};
use crate::code::edit::{self, Edit};
use crate::code::outline::{Bytes, Function, Item};
use crate::code::tokens::{around, tokens};
use crate::runner::Additions;
use crate::source::{Files, MAIN};

const GIVEN_NAMES: &str = "use nannou::stage::{self, HEIGHT, Stage, WIDTH, random}; \
    use nannou::dialogs::{Answer, Dialog}; use std::fmt;";
/// Our functions that belong to no type go into this one.
const HOLDER: &str = "OurCode";

/// A small change to a line of the student's.
pub struct Nudge<'a> {
    pub switch: String,
    pub function: &'a Function,
    pub bytes: Bytes,
    pub is_removal: bool,
}

/// Adds a copy of each of our functions, and a switch, named by its key, that uses the copy.
pub fn add_our_functions(additions: &mut Additions, ours: Side, theirs: Side) {
    let Some(main) = theirs.outline.function("main") else {
        return;
    };
    let holder = format!("\npub struct {HOLDER};\n");
    additions
        .edits
        .push(Edit::insert(&main.item.file, main.item.bytes.end, holder));
    for function in ours.outline.functions.iter().filter(|it| !it.is_test) {
        let counterpart = theirs.outline.function(&function.key());
        let owner = function
            .owner
            .as_ref()
            .and_then(|it| ours.outline.type_named(it));
        let (beside, owner) = match owner.map(|it| their_type(it, ours, theirs)) {
            Some(Some(owner)) => (&owner.item, owner.item.path()),
            Some(None) => continue,
            None => (
                &counterpart.unwrap_or(main).item,
                format!("crate::{HOLDER}"),
            ),
        };
        add_copy(additions, function, (beside, &owner), ours, theirs);
        if let Some(counterpart) = counterpart {
            let arguments = arguments(additions, counterpart, theirs.files);
            let call = format!("{owner}::our_{}({arguments})", function.item.name);
            additions.add_switch(counterpart, &function.key(), &call);
        }
    }
}

/// The copy goes beside an item of theirs, where it can see what is private.
fn add_copy(
    additions: &mut Additions,
    function: &Function,
    (beside, owner): (&Item, &str),
    ours: Side,
    theirs: Side,
) {
    let (file, name) = (&function.item.file, &function.item.name);
    let text = &ours.files[file];
    let mut edits = renamings(function, ours, theirs);
    let written = |edits: &[Edit], bytes: Bytes| {
        let mut edits = edits.to_vec();
        edits
            .extend([0..bytes.start, bytes.end..text.len()].map(|it| Edit::replace(file, &it, "")));
        let one_file = Files::from([(file.clone(), text.clone())]);
        edit::apply(&one_file, &edits).0.remove(file).unwrap()
    };
    let start = function.item.visibility.end;
    let first_line = text[start..function.body.start].replacen(
        &format!("fn {name}"),
        &format!("fn our_{name}"),
        1,
    );
    let unusable = format!("pub {first_line} {{ panic!() }}");
    let copy = match edits.take() {
        Some(edits) => format!(
            "pub {first_line} {}",
            written(&edits, function.body.clone())
        ),
        None => unusable.clone(),
    };
    let names = names_in_scope(function, ours, theirs);
    let insert = |text: String| Edit::insert(&beside.file, beside.bytes.end, text);
    additions.edits.extend([
        insert(format!("\nconst _: () = {{ {names} impl {owner} {{\n")),
        insert(copy).or_else(&function.key(), unusable),
        insert("\n} };\n".into()),
    ]);
}

/// Our constants, and their types and functions under our names: those that this function uses.
fn names_in_scope(function: &Function, ours: Side, theirs: Side) -> String {
    let text = &ours.files[&function.item.file][function.item.bytes.clone()];
    let mut names = GIVEN_NAMES.to_string();
    if function.item.file == MAIN {
        names += "use nannou::prelude::*;";
    }
    for constant in ours
        .outline
        .constants
        .iter()
        .filter(|it| text.contains(&it.name))
    {
        names += &ours.files[&constant.file][constant.bytes.clone()];
    }
    let types = ours.outline.types.iter();
    let types = types.filter_map(|it| Some((&it.item.name, &their_type(it, ours, theirs)?.item)));
    let free = ours
        .outline
        .functions
        .iter()
        .filter(|it| it.owner.is_none());
    let free =
        free.filter_map(|it| Some((&it.item.name, &theirs.outline.function(&it.key())?.item)));
    let words = Vec::from_iter(tokens(text).into_iter().map(|it| it.text));
    for (name, item) in types
        .chain(free)
        .filter(|(name, _)| words.contains(&name.as_str()))
    {
        names += &format!("use {} as {name};", item.path());
    }
    names
}

/// Puts their names into a function of ours. `None` if it uses a field that they do not have.
fn renamings(function: &Function, ours: Side, theirs: Side) -> Option<Vec<Edit>> {
    let (file, body) = (&function.item.file, &function.body);
    let types = Vec::from_iter(ours.outline.types.iter().filter(|it| it.item.file == *file));
    let pairs = types.iter().filter_map(|it| {
        Some(their_members(
            it,
            their_type(it, ours, theirs)?,
            ours,
            theirs,
        ))
    });
    let pairs = Vec::from_iter(pairs.flatten());
    let (tokens, mut edits) = (tokens(&ours.files[file]), Vec::new());
    for (index, token) in tokens
        .iter()
        .enumerate()
        .filter(|(_, it)| body.contains(&it.bytes.start))
    {
        let [before, word, after] = around(&tokens, index);
        let is_member = types
            .iter()
            .any(|it| it.members.iter().any(|member| member.name == word));
        let is_field =
            (before == "." && after != "(") || (["{", ","].contains(&before) && after == ":");
        let is_variant = before == ":"
            && types
                .iter()
                .any(|it| it.item.name == around(&tokens, index - 2)[0]);
        let mut lacking = ours
            .outline
            .functions
            .iter()
            .filter(|it| it.item.name == word && theirs.outline.function(&it.key()).is_none());
        let new = if is_member && (is_field || is_variant) {
            let (_, their) = pairs.iter().find(|(our, _)| *our == word)?;
            (before == "." || !their.contains('.')).then(|| their.to_string())?
        } else {
            match lacking.next().map(|it| it.owner.is_some()) {
                Some(true) if before == "." && after == "(" => format!("our_{word}"),
                Some(false) if before != "." && after != "." && after != ":" => {
                    format!("crate::{HOLDER}::our_{word}")
                }
                _ => continue,
            }
        };
        edits.push(Edit::replace(file, &token.bytes, new));
    }
    Some(edits)
}

/// A function's parameters, to pass on. One that is called `_` gets a name.
fn arguments(additions: &mut Additions, function: &Function, files: &Files) -> String {
    let (file, mut names) = (
        &function.item.file,
        Vec::from_iter(function.has_self.then(|| "self".to_string())),
    );
    for (index, bytes) in function.parameters.iter().enumerate() {
        let mut name = files[file][bytes.clone()]
            .trim_start_matches("mut ")
            .to_string();
        if name == "_" {
            name = format!("unnamed_{index}");
            additions.edits.push(Edit::replace(file, bytes, &name));
        }
        names.push(name);
    }
    names.join(", ")
}

/// Adds a switch that leaves out each statement, two that fix each condition, and one that
/// changes each `+` or `-` for the other.
pub fn add_nudges<'a>(additions: &mut Additions, theirs: Side<'a>) -> Vec<Nudge<'a>> {
    let mut nudges = Vec::new();
    for function in theirs
        .outline
        .functions
        .iter()
        .filter(|it| it.constness.is_none() && !it.is_test)
    {
        let (file, mut wraps) = (&function.item.file, Vec::new());
        let mut switch = |bytes: &Bytes, is_removal| {
            let (switch, bytes) = (format!("nudge {}", nudges.len()), bytes.clone());
            let is_on = format!("nannou::probe::is_on({switch:?})");
            nudges.push(Nudge {
                switch,
                function,
                bytes,
                is_removal,
            });
            is_on
        };
        let before = |bytes: &Bytes, text| Edit::insert(file, bytes.start, text);
        for bytes in &function.statements {
            wraps.push((
                bytes,
                before(bytes, format!("if !{} {{", switch(bytes, true))),
                "}",
            ));
        }
        for bytes in &function.conditions {
            let (on, off) = (switch(bytes, false), switch(bytes, false));
            wraps.push((bytes, before(bytes, format!("({on} || !{off} && (")), "))"));
        }
        for (bytes, sign) in &function.sums {
            let text = &theirs.files[file];
            let other = if text[*sign..].starts_with('+') {
                '-'
            } else {
                '+'
            };
            let changed = format!(
                "{}{other}{}",
                &text[bytes.start..*sign],
                &text[sign + 1..bytes.end]
            );
            let choice =
                format!("(if {} {{ {changed} }} else {{", switch(bytes, false)).replace('\n', " ");
            wraps.push((bytes, before(bytes, choice).or_else("sum", "({"), "})"));
        }
        // The outermost opens first, and closes last.
        wraps.sort_by_key(|(bytes, ..)| std::cmp::Reverse(bytes.len()));
        let closings = wraps
            .iter()
            .rev()
            .map(|(bytes, _, text)| Edit::insert(file, bytes.end, *text));
        additions.edits.extend(closings);
        additions
            .edits
            .extend(wraps.into_iter().map(|(_, opening, _)| opening));
    }
    nudges
}
