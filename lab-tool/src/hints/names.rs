//! Guesses which of a student's names stand for ours. A wrong guess only makes a trial fail.

use crate::code::outline::{Function, Item, Member, Outline, Type};
use crate::code::tokens::tokens;
use crate::source::Files;

/// One crate's code, which is to be read beside another's.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub outline: &'a Outline,
    pub files: &'a Files,
}

impl<'a> Side<'a> {
    pub fn words(&self, function: &Function) -> Vec<&'a str> {
        let body = &self.files[&function.item.file][function.body.clone()];
        tokens(body).into_iter().map(|token| token.text).collect()
    }

    /// A constant's type and value.
    pub fn value(&self, constant: &Item) -> Option<&'a str> {
        Some(
            self.files[&constant.file][constant.bytes.clone()]
                .split_once(':')?
                .1,
        )
    }

    /// A function, and then those that it calls which the other side does not have.
    pub fn with_helpers(&self, function: &'a Function, other: Side) -> Vec<&'a Function> {
        let (mut all, mut read) = (vec![function], 0);
        while let Some(words) = all.get(read).map(|it| self.words(it)) {
            for helper in &self.outline.functions {
                let is_new = all.iter().all(|it| !std::ptr::eq(*it, helper));
                let is_called = words.contains(&helper.item.name.as_str());
                if is_new && is_called && other.outline.function(&helper.key()).is_none() {
                    all.push(helper);
                }
            }
            read += 1;
        }
        all
    }
}

/// Their type of the same name, or else their one of the same sort in the same file.
pub fn their_type<'a>(ours: &Type, our_side: Side, their_side: Side<'a>) -> Option<&'a Type> {
    let is_enum = |it: &Type| it.members.iter().all(|member| member.kind.is_empty());
    let mut theirs = their_side.outline.types.iter();
    their_side
        .outline
        .type_named(&ours.item.name)
        .or(theirs.find(|it| {
            let is_own = our_side.outline.type_named(&it.item.name).is_none();
            is_own && it.item.file == ours.item.file && is_enum(it) == is_enum(ours)
        }))
}

/// Pairs our fields or variants with theirs, by which functions use them.
pub fn their_members<'a>(
    ours: &'a Type,
    theirs: &'a Type,
    our_side: Side,
    their_side: Side,
) -> Vec<(&'a str, &'a str)> {
    let users = |side: Side, other: Side, of: &Type| {
        let keys = our_side.outline.functions.iter().map(Function::key);
        let shared = keys.filter(|key| their_side.outline.function(key).is_some());
        let texts = Vec::from_iter(shared.map(|key| {
            let functions = side.with_helpers(side.outline.function(&key).unwrap(), other);
            let in_file = functions
                .into_iter()
                .filter(|it| it.item.file == of.item.file);
            Vec::from_iter(in_file.flat_map(|it| side.words(it))).join(" ")
        }));
        let users = |member| Vec::from_iter(texts.iter().map(|text| uses(text, member)));
        Vec::from_iter(of.members.iter().map(users))
    };
    let (our_users, their_users) = (
        users(our_side, their_side, ours),
        users(their_side, our_side, theirs),
    );
    let mut pairs = Vec::new();
    for (i, our) in ours.members.iter().enumerate() {
        for (j, their) in theirs
            .members
            .iter()
            .enumerate()
            .filter(|(_, it)| it.kind == our.kind)
        {
            let differences = our_users[i]
                .iter()
                .zip(&their_users[j])
                .filter(|(a, b)| a != b);
            pairs.push((
                our.name != their.name,
                differences.count(),
                i.abs_diff(j),
                our,
                their,
            ));
        }
    }
    pairs.sort_by_key(|&(is_renamed, differences, distance, ..)| {
        (is_renamed, differences, distance)
    });
    let mut chosen = Vec::<(&str, &str)>::new();
    for (.., our, their) in pairs {
        if chosen
            .iter()
            .all(|(a, b)| *a != our.name && *b != their.name)
        {
            chosen.push((&our.name, &their.name));
        }
    }
    chosen
}

/// `text` has a space between each two tokens. Using a whole pair uses both of its parts.
fn uses(text: &str, member: &Member) -> bool {
    let (name, part) = member.name.split_once('.').unwrap_or((&member.name, ""));
    let sign = if member.kind.is_empty() { ':' } else { '.' };
    text.split(&format!("{sign} {name} ")).skip(1).any(|rest| {
        let is_other_part =
            !part.is_empty() && rest.starts_with(". ") && !rest[2..].starts_with(part);
        !rest.starts_with('(') && !is_other_part
    })
}
