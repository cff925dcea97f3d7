//! Gathers the files that a platform has labelled into students.

use super::student::Student;
use super::time;
use crate::entry::Entry;
use crate::platform::{self, Label, Owner, Platform};
use std::collections::{BTreeMap, BTreeSet};

type Labelled = Vec<(Label, Entry)>;

/// Returns the students, and the entries that have no label.
pub fn students(entries: Vec<Entry>) -> (Vec<Student>, Vec<Entry>) {
    let (mut owners, mut rest) = (BTreeMap::<Owner, Labelled>::new(), Vec::new());
    for entry in entries {
        match platform::label(&entry.name).filter(|_| !entry.is_link()) {
            Some(label) => owners
                .entry(label.owner.clone())
                .or_default()
                .push((label, entry)),
            None => rest.push(entry),
        }
    }
    let digits = digits_of_file_numbers(&owners);
    let mut students = Vec::new();
    for (owner, mut files) in owners {
        let mut student = Student {
            name: owner.name,
            id: owner.id,
            platform: owner.platform,
            late: files.iter().any(|(label, _)| label.late),
            ..Student::default()
        };
        if student.platform == Platform::Canvas {
            settle_canvas_id(&mut student, &mut files, digits);
            if only_looks_like_canvas(&files) {
                rest.extend(files.into_iter().map(|(_, entry)| entry));
                continue;
            }
        }
        students.extend(last_attempt(student, files));
    }
    drop_blackboard_title(&mut students);
    (students, rest)
}

/// `team_3_12_900_pong.zip` is from user 12 of `team_3`, or is user 3's `900_pong.zip`.
/// It is the first if several files share the 12, since no two files have one number.
/// One file alone goes by which of 900 and 12 is as long as its classmates' file numbers.
fn settle_canvas_id(student: &mut Student, files: &mut Labelled, digits: Option<usize>) {
    let second = files[0].0.number.clone();
    let is_sure = student.late || student.id == student.name;
    let Some(shifted) = shifted(files).filter(|_| !is_sure) else {
        return;
    };
    let fits = [&second, &shifted[0].0.number].map(|number| Some(number.len()) == digits);
    if shifted.len() == 1 && fits == [true, false] {
        return;
    }
    let first = std::mem::take(&mut student.id);
    student.name = format!("{}_{first}", student.name);
    match shifted.len() > 1 || fits == [false, true] {
        true => student.id = second,
        false => student.doubt = Some(format!("its Canvas ID may be {first} or {second}")),
    }
    *files = shifted;
}

/// The labels as they are if the first number belongs to the name, where all can be read so.
fn shifted(files: &Labelled) -> Option<Labelled> {
    let second = &files[0].0.number;
    let shift = |(label, entry): &(Label, Entry)| {
        let shifted = platform::label(&format!("_{second}_{}", label.file))?;
        (label.number == *second && shifted.owner.id == *second).then(|| (shifted, entry.clone()))
    };
    files.iter().map(shift).collect()
}

/// Canvas numbers files as they arrive, so those of one assignment are nearly always as long.
fn digits_of_file_numbers(owners: &BTreeMap<Owner, Labelled>) -> Option<usize> {
    let sure = owners.values().filter(|files| shifted(files).is_none());
    let lengths = sure.flatten().map(|(label, _)| label.number.len());
    let lengths = Vec::from_iter(lengths.filter(|&length| length > 0));
    let agree = lengths.len() > 1 && lengths.iter().all(|length| *length == lengths[0]);
    agree.then(|| lengths[0])
}

/// `pong_2025_10_ada.zip` and `pong_2025_10_bo.zip` are two students, and not one from Canvas.
fn only_looks_like_canvas(files: &Labelled) -> bool {
    let mut numbers = BTreeSet::new();
    let mut whole = files
        .iter()
        .filter(|(_, entry)| entry.is_folder() || entry.is_archive());
    whole.any(|(label, _)| !numbers.insert(&label.number))
}

/// One row with the last attempt, or a row for each if their order is not clear.
fn last_attempt(mut student: Student, files: Labelled) -> Vec<Student> {
    let mut attempts = BTreeMap::<_, Vec<Entry>>::new();
    for (label, mut entry) in files {
        if entry.is_folder() || !label.file.is_empty() {
            entry.name = label.file;
        }
        attempts
            .entry((time::order(&label.time), label.time))
            .or_default()
            .push(entry);
    }
    let orders = BTreeSet::from_iter(attempts.keys().filter_map(|(order, _)| order.as_ref()));
    if attempts.len() > 1 && orders.len() < attempts.len() {
        let rows = attempts.into_iter().map(|((_, time), files)| Student {
            name: format!("{} ({time})", student.name),
            files,
            doubt: Some("it is not clear which attempt is the last, so each has a row".into()),
            ..student.clone()
        });
        return rows.collect();
    }
    student.earlier_attempts = attempts.into_values().collect();
    student.files = student.earlier_attempts.pop().unwrap_or_default();
    vec![student]
}

/// Both parts of `Title_username` can hold `_`. The title is the part that all students share.
fn drop_blackboard_title(students: &mut [Student]) {
    let from_blackboard = |student: &&mut Student| student.platform == Platform::Blackboard;
    let students = Vec::from_iter(students.iter_mut().filter(from_blackboard));
    let first = students
        .first()
        .map_or(String::new(), |first| first.name.clone());
    let mut titles = first.rmatch_indices('_').map(|(end, _)| &first[..=end]);
    let title = titles.find(|title| {
        students
            .iter()
            .all(|student| student.name.starts_with(title))
    });
    for student in students {
        student.name.drain(..title.map_or(0, str::len));
        student.id = student.name.clone();
    }
}
