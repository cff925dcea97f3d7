//! In any download, each file is in exactly one row or is unclaimed.

use crate::files::{Tree, on_disk, one, read, under, zipped};
use fastrand::Rng;
use lab_marking::download::{Download, Student};
use lab_marking::entry::Entry;
use std::collections::{BTreeMap, BTreeSet};

const NAMES: [&str; 6] = ["ada", "bo", "team_a", "zoë", "李", "my_pong"];
const FILES: [&str; 6] = [
    "main.rs",
    "ball.rs",
    "pong.zip",
    "my_game.RAR",
    "essay.pdf",
    "a-1.txt",
];
const STRAYS: [&str; 6] = [
    "ball.rs",
    "main.rs",
    "Cargo.toml",
    "index.html",
    ".git/HEAD",
    "target/x",
];

/// Where a platform puts a student's file. `number` is the file's own.
fn path(layout: usize, name: &str, id: usize, number: usize, file: &str) -> String {
    let day = number % 2 + 1;
    match layout {
        0 => format!("{name}_{id}_assignsubmission_file/{file}"),
        1 => format!("{name}_{id}_assignsubmission_file_{file}"),
        2 => format!("{name}_{id}_{number}_{file}"),
        3 => format!("{name}_LATE_{id}_{number}_{file}"),
        4 => format!("anon_k{id}J_{number}_{file}"),
        5 => format!("Sheet_5_{name}{id}_attempt_2025-10-0{day}-09-30-00_{file}"),
        6 => format!("{id}-70 - {name} - Oct {day}, 2025 930 AM/{file}"),
        _ => format!("{name}{id}/src/{file}"),
    }
}

/// Each file holds its own path. Also returns each student's paths.
fn class(random: &mut Rng) -> (Tree, Vec<BTreeSet<String>>) {
    let (layout, mut students) = (random.usize(..8), Vec::new());
    for id in 1..=random.usize(2..6) {
        let name = random.choice(NAMES).unwrap();
        let count = random.usize(..3);
        let files = [vec![FILES[0]], random.choose_multiple(FILES, count)].concat();
        let paths = (100 * id..)
            .zip(files)
            .map(|(number, file)| path(layout, name, id, number, file));
        students.push(BTreeSet::from_iter(paths));
    }
    let count = random.usize(..3);
    let strays = random.choose_multiple(STRAYS, count);
    let paths = students.iter().flatten().map(String::as_str).chain(strays);
    (paths.flat_map(|path| one(path, path)).collect(), students)
}

/// Names put together from the pieces of every platform's.
fn jumble(random: &mut Rng) -> Tree {
    let pieces = "a _ _ 1 _2_ _3_ LATE_ anon_ src my_pong main.rs .zip .pdf text.html / / . é \
        _assignsubmission_file _attempt_2025-10-01-09-30-00";
    let pieces = Vec::from_iter(pieces.split(' '));
    let mut paths = BTreeSet::new();
    for _ in 0..random.usize(..8) {
        let path: String = (0..random.usize(1..7))
            .map(|_| *random.choice(&pieces).unwrap())
            .collect();
        let is_ordinary = |part: &str| !["", "."].contains(&part) && !part.starts_with("._");
        paths.extend(path.split('/').all(is_ordinary).then_some(path));
    }
    paths
        .iter()
        .flat_map(|path| one(path, path.as_str()))
        .collect()
}

fn texts(entry: &Entry) -> Vec<String> {
    if entry.is_folder() {
        return entry.children().unwrap().iter().flat_map(texts).collect();
    }
    let mut bytes = Vec::new();
    entry.copy_to(&mut bytes).unwrap();
    vec![String::from_utf8_lossy(&bytes).into()]
}

fn paths_of(student: &Student) -> Vec<String> {
    let earlier = student.earlier_attempts.iter().flatten();
    student
        .files
        .iter()
        .chain(earlier)
        .flat_map(texts)
        .collect()
}

/// `wrapper` is the folder that the files were put in.
fn assert_each_file_is_in_one_place(tree: &Tree, wrapper: &str, download: &Download, seed: u64) {
    let mut places = BTreeMap::from_iter(tree.iter().map(|(path, _)| (path.clone(), 0)));
    for path in download.students.iter().flat_map(paths_of) {
        *places.get_mut(&path).unwrap() += 1;
    }
    for (path, count) in places {
        let path = format!("{wrapper}{path}");
        let covers = |listed: &&String| {
            **listed == path || (listed.ends_with('/') && path.starts_with(*listed))
        };
        let unclaimed = download.unclaimed.iter().filter(covers).count();
        assert_eq!(count + unclaimed, 1, "seed {seed}: {path}");
    }
    let names = BTreeSet::from_iter(download.students.iter().map(|student| &student.name));
    assert_eq!(names.len(), download.students.len(), "seed {seed}");
}

#[test]
fn each_student_has_one_row_with_just_their_own_files() {
    for seed in 0..400 {
        let mut random = Rng::with_seed(seed);
        let (tree, mut students) = class(&mut random);
        let wrapper = random.choice(["", "again/"]).unwrap();
        let wrapped = under(wrapper, &tree);
        let (folder, name) = match random.bool() {
            true => (on_disk(&under("class/", &wrapped)), "class"),
            false => (on_disk(&one("class.zip", zipped(&wrapped))), "class.zip"),
        };
        let download = read(&folder.path().join(name));
        assert_each_file_is_in_one_place(&tree, wrapper, &download, seed);
        let rows = download
            .students
            .iter()
            .map(|student| BTreeSet::from_iter(paths_of(student)));
        let mut rows = Vec::from_iter(rows);
        rows.sort();
        students.sort();
        assert_eq!(rows, students, "seed {seed}");
    }
}

#[test]
fn no_file_is_lost_whatever_its_name() {
    let mut classes = 0;
    for seed in 0..2000 {
        let tree = jumble(&mut Rng::with_seed(seed));
        let folder = on_disk(&one("class.zip", zipped(&tree)));
        let download = read(&folder.path().join("class.zip"));
        match &download.students[..] {
            // The whole ZIP is one student's.
            [only] if only.files[0].name == "class.zip" => assert!(download.unclaimed.is_empty()),
            _ => {
                assert_each_file_is_in_one_place(&tree, "", &download, seed);
                classes += 1;
            }
        }
    }
    assert!(classes > 400, "{classes}");
}
