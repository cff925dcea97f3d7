//! Which crate is taken from a hand-in, and what is unpacked.

use crate::files::{Tree, on_disk, one, read, under, zipped};
use lab_marking::entry::Entry;
use lab_marking::hand_in::{self, HandIn};
use lab_marking::problem::Problem;
use lab_tool::course::Course;
use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, thread};
use tempfile::TempDir;
use walkdir::WalkDir;

/// Each file's text, by its path in the crate.
type Unpacked = BTreeMap<String, String>;

fn course() -> Course {
    Course::at(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .ancestors()
            .nth(2)
            .unwrap(),
    )
}

/// A crate whose `ball.rs` has this text.
fn work(ball: &str) -> Tree {
    [
        one("Cargo.toml", "# mine"),
        one("src/main.rs", "mod ball;"),
        one("src/ball.rs", ball),
    ]
    .concat()
}

/// Crates of these names, each with its name in its `ball.rs`.
fn crates(names: &[&str]) -> Tree {
    names
        .iter()
        .flat_map(|name| under(&format!("{name}/"), &work(name)))
        .collect()
}

fn open_files(files: &[Entry], wanted: &str) -> Result<(HandIn, Unpacked), Problem> {
    let into = TempDir::new().unwrap();
    let hand_in = hand_in::open(&course(), files, wanted, into.path())?;
    let walk = WalkDir::new(into.path()).into_iter().map(Result::unwrap);
    let files = walk
        .filter(|found| !found.file_type().is_dir())
        .map(|found| {
            let path = found
                .path()
                .strip_prefix(into.path())
                .unwrap()
                .to_str()
                .unwrap();
            let text = String::from_utf8_lossy(&fs::read(found.path()).unwrap()).into();
            (path.replace('\\', "/"), text)
        });
    Ok((hand_in, files.collect()))
}

/// Hands these files in through Moodle.
fn open(tree: &Tree, wanted: &str) -> Result<(HandIn, Unpacked), Problem> {
    let download = zipped(&under("Ada_1_assignsubmission_file/", tree));
    let folder = on_disk(&one("download.zip", download));
    open_files(
        &read(&folder.path().join("download.zip")).students[0].files,
        wanted,
    )
}

fn paths(files: &Unpacked) -> String {
    Vec::from_iter(files.keys().map(String::as_str)).join(" ")
}

#[track_caller]
fn assert_unreadable(tree: &Tree, expected: &str) {
    match open(tree, "5") {
        Err(Problem::Unreadable(reason)) => assert_eq!(reason, expected),
        other => panic!("{other:?}"),
    }
}

/// Sets a byte in each file's header and in its entry in the ZIP's list.
fn with_header_byte(mut zip: Vec<u8>, offset: usize, value: u8) -> Vec<u8> {
    for start in 0..zip.len() - 4 {
        match &zip[start..start + 4] {
            b"PK\x03\x04" => zip[start + offset] = value,
            b"PK\x01\x02" => zip[start + offset + 2] = value,
            _ => {}
        }
    }
    zip
}

const FLAGS: usize = 6;
const METHOD: usize = 8;
const CHECKSUM: usize = 14;
const DEFLATE: u8 = 8;
const DEFLATE64: u8 = 9;

#[test]
fn the_work_is_found_in_every_ordinary_packaging() {
    let (right, wrong) = (work("right"), work("wrong"));
    let mine = under("my_pong/", &right);
    let beside = |others: Tree| [mine.clone(), others].concat();
    let course = [
        "lab-notes/starter",
        "v4_lives",
        "lab-tool/signpost",
        "challenges/c1_heading",
    ];
    let backslashed = mine
        .iter()
        .map(|(path, bytes)| (path.replace('/', "\\"), bytes.clone()));
    let loose = |main, ball| [one(main, "mod ball;"), one(ball, "right")].concat();
    let packagings = [
        (under("my_pong_zoë/", &right), "work.zip/my_pong_zoë"),
        (
            [crates(&course), under("mine/", &right)].concat(),
            "work.zip/mine",
        ),
        (
            [
                crates(&[
                    "my_pong_ex5-1",
                    "my_pong_before_5",
                    "my_c1",
                    "v5_tournament",
                ]),
                under("my_crate/", &right),
            ]
            .concat(),
            "work.zip/my_crate, of 5 crates",
        ),
        (
            [
                under("a/", &right),
                under("b/", &work("\u{feff}right \r\n")),
            ]
            .concat(),
            "work.zip/a, of 2 crates",
        ),
        (right[1..].to_vec(), "work.zip"),
        (
            beside(under("my_pong/target/lab/", &wrong)),
            "work.zip/my_pong",
        ),
        (beside(one("my_pong/main.rs", "stray")), "work.zip/my_pong"),
        (
            beside(one("__MACOSX/my_pong/src/._main.rs", [0])),
            "work.zip/my_pong",
        ),
        (
            beside(one("my_pong/src/.#ball.rs", [0])),
            "work.zip/my_pong",
        ),
        (backslashed.collect(), "work.zip/my_pong"),
        (
            one("again.ZIP", zipped(&mine)),
            "work.zip/again.ZIP/my_pong",
        ),
        (
            one("64.zip", with_header_byte(zipped(&mine), METHOD, DEFLATE64)),
            "work.zip/64.zip/my_pong",
        ),
        (loose("main.rs", "Ball.rs"), "work.zip"),
        (loose("main (1).rs", "ball(2).rs"), "work.zip"),
        (loose("SRC/Main-1.rs", "SRC/ball-1.RS"), "work.zip"),
    ];
    for (tree, taken) in packagings {
        let (hand_in, files) = open(&one("work.zip", zipped(&tree)), "5").unwrap();
        assert_eq!((hand_in.taken.as_str(), hand_in.doubts), (taken, vec![]));
        assert_eq!(
            paths(&files),
            "Cargo.toml src/ball.rs src/main.rs src/stage.rs"
        );
        assert_eq!(files["src/ball.rs"], "right");
    }
}

#[test]
fn the_crate_that_fits_what_is_marked_is_taken() {
    let all = crates(&[
        "my_pong",
        "my_pong_ex5-1",
        "my_pong_ex5-2",
        "my_pong_prize",
        "my_pong_players",
        "my_c1",
        "my_c2",
        "my_pong_ex6-1_ada",
    ]);
    for (wanted, name) in [
        ("5", "my_pong"),
        ("5-2", "my_pong_ex5-2"),
        ("6-1", "my_pong_ex6-1_ada"),
        ("A", "my_pong_prize"),
        ("B", "my_pong_players"),
        ("c1", "my_c1"),
        ("walls", "my_pong"),
    ] {
        assert_eq!(open(&all, wanted).unwrap().1["src/ball.rs"], name);
    }
    let (_, files) = open(&crates(&["my_pong", "my_pong_walls"]), "walls").unwrap();
    assert_eq!(files["src/ball.rs"], "my_pong_walls");
}

#[test]
fn work_that_may_not_be_what_was_meant_is_unpacked_with_a_doubt() {
    let mine = crates(&["my_pong"]);
    let beside = |others: Tree| [mine.clone(), others].concat();
    for (tree, wanted, doubt) in [
        (
            mine.clone(),
            "5-2",
            "it has no my_pong_ex5-2, so my_pong was marked",
        ),
        (
            beside(crates(&["my_pong - Copy"])),
            "5",
            "my_pong and my_pong - Copy have different code; the first was marked",
        ),
        (
            beside(one("old.zip", "PK")),
            "5",
            "old.zip is damaged, or is not a ZIP",
        ),
        (
            beside(one("my_pong/src/ball (1).rs", "other")),
            "5",
            "src/ball (1).rs differs from src/ball.rs, and was left out",
        ),
    ] {
        let (hand_in, files) = open(&tree, wanted).unwrap();
        assert_eq!(hand_in.doubts, [doubt]);
        assert_eq!(files["src/ball.rs"], "my_pong");
    }
}

#[test]
fn the_crate_is_complete_and_has_nothing_else() {
    let main = r#"mod parts; include_str!("../names.txt"); read("levels/{n}"); "build.rs" "a:b""#;
    let extras = [
        "src/lib.rs",
        "src/Parts/mod.rs",
        "src/bin/tool/main.rs",
        "src/stage.rs",
        "names-1.txt",
        "levels/1.txt",
        "film.mp4",
        "build.rs",
        ".cargo/config.toml",
        "src/a:b",
        "src/../../up.rs",
    ];
    let mut tree = [
        one("src/main.rs", main),
        one("src/latin.rs", [0xe9]),
        one("Cargo.toml", "# mine"),
    ]
    .concat();
    tree.extend(extras.iter().flat_map(|path| one(path, "mine")));
    let (_, files) = open(&tree, "5").unwrap();
    assert_eq!(
        paths(&files),
        "Cargo.toml levels/1.txt names.txt src/bin/tool/main.rs src/latin.rs src/lib.rs \
        src/main.rs src/parts/mod.rs src/stage.rs"
    );
    assert_eq!(
        [&files["Cargo.toml"], &files["src/stage.rs"]],
        ["# mine", "mine"]
    );
    assert_eq!(files["src/latin.rs"], "\u{fffd}");
}

#[test]
fn given_files_and_a_manifest_that_stands_alone_are_supplied() {
    let (_, loose) = open(&one("main.rs", "mod dialogs;"), "8").unwrap();
    assert_eq!(
        paths(&loose),
        "Cargo.toml src/dialogs.rs src/main.rs src/stage.rs"
    );
    assert_eq!(
        loose["src/dialogs.rs"],
        course().last().files().unwrap()["src/dialogs.rs"]
    );
    let version = Entry::at(&course().versions[8].folder).unwrap();
    let (_, copy) = open_files(&[version], "8").unwrap();
    for manifest in [&loose["Cargo.toml"], &copy["Cargo.toml"]] {
        assert!(manifest.contains("edition = \"2024\"") && manifest.contains("dialog = "));
    }
}

#[test]
fn an_unreadable_hand_in_says_why() {
    let right = zipped(&work(""));
    let nest = |tree: Tree| one("inner.zip", zipped(&tree));
    let many = |count, path: &str| {
        Vec::from_iter((0..count).flat_map(|n| one(&path.replace('#', &n.to_string()), "")))
    };
    let class = crates(&[
        "Ada_1_assignsubmission_file/my_pong",
        "Bo_2_assignsubmission_file/a",
    ]);
    for (tree, reason) in [
        (
            one("work.zip", "text"),
            "work.zip is damaged, or is not a ZIP",
        ),
        (
            one("work.RAR", ""),
            "work.RAR cannot be opened; only a ZIP can",
        ),
        (
            one("work.zip", with_header_byte(right.clone(), FLAGS, 1)),
            "Cargo.toml needs a password",
        ),
        (
            one("work.zip", with_header_byte(right.clone(), CHECKSUM, 7)),
            "Cargo.toml is damaged",
        ),
        (
            one("work.zip", vec![0; 1_000_000]),
            "work.zip unpacks to over 100 times its size",
        ),
        (
            nest(nest(nest(nest(work(""))))),
            "it has ZIPs inside ZIPs more than 3 deep",
        ),
        (many(51, "#.zip"), "it has over 50 ZIPs"),
        (many(201, "#/main.rs"), "it has over 200 crates"),
        (
            [work(""), many(199, "src/a#.rs")].concat(),
            "it has over 200 source files",
        ),
        (
            [work("\"data/"), many(201, "data/#")].concat(),
            "its code names over 200 other files, or over 20 MB",
        ),
        (
            work(&" ".repeat(250_001)),
            "src/ball.rs is over 250000 bytes; shorten it or move it away",
        ),
        (nest(under("../../", &work(""))), "it is empty"),
        (one("essay.pdf", ""), "it has no main.rs; it has essay.pdf"),
        (
            crates(&["lab-notes/starter", "v1_ball"]),
            "it has the course, but no crate of the student's; was my_pong committed?",
        ),
        (
            crates(&["a", "b"]),
            "a and b have different code; ask which is meant",
        ),
        (
            [one("main (1).rs", "1"), one("main (2).rs", "2")].concat(),
            "src/main (1).rs and src/main (2).rs differ; ask which is meant",
        ),
        (
            [work(""), one("src/stage.rs/a.rs", "")].concat(),
            "src/stage.rs is both a file and a folder",
        ),
        (
            nest(class),
            "it is a download of 2 students; mark it by itself",
        ),
    ] {
        assert_unreadable(&tree, reason);
    }
}

#[test]
fn no_damage_to_a_students_zip_stops_the_marking() {
    let (whole, course) = (zipped(&work("right")), course());
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("work.zip");
    for (place, method) in (0..whole.len()).flat_map(|place| [(place, DEFLATE), (place, DEFLATE64)])
    {
        let mut damaged = with_header_byte(whole.clone(), METHOD, method);
        damaged[place] ^= 0xff;
        fs::write(&file, damaged).unwrap();
        let into = TempDir::new().unwrap();
        let opened = hand_in::open(&course, &[Entry::at(&file).unwrap()], "5", into.path());
        assert!(
            !matches!(opened, Err(Problem::Computer(_))),
            "{place}: {opened:?}"
        );
    }
}

#[test]
fn trouble_with_the_computer_or_the_download_is_not_the_students() {
    let tree = under("Ada_1_assignsubmission_file/", &work(""));
    let damaged = with_header_byte(zipped(&tree), CHECKSUM, 7);
    let folder = on_disk(
        &[
            one("good.zip", zipped(&tree)),
            one("bad.zip", damaged),
            under("class/", &tree),
        ]
        .concat(),
    );
    let files = |name| read(&folder.path().join(name)).students.remove(0).files;
    let stops = |files: &[Entry], into: &Path| match hand_in::open(&course(), files, "5", into) {
        Err(Problem::Computer(error)) => error.to_string(),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        stops(&files("bad.zip"), folder.path()),
        "in the download, Cargo.toml is damaged"
    );
    assert!(stops(&files("good.zip"), &folder.path().join("good.zip")).starts_with("cannot write"));
    let gone = files("class");
    fs::remove_dir_all(folder.path().join("class")).unwrap();
    assert!(stops(&gone, folder.path()).starts_with("cannot read"));

    #[cfg(target_os = "linux")]
    {
        let mut full_disk = fs::File::options().write(true).open("/dev/full").unwrap();
        let copied = files("good.zip")[0].children().unwrap()[0].copy_to(&mut full_disk);
        assert!(matches!(copied, Err(Problem::Computer(_))), "{copied:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_link_is_not_unpacked() {
    let folder = on_disk(&[under("ada/", &work("")), one("secret.rs", "secret")].concat());
    std::os::unix::fs::symlink("../../secret.rs", folder.path().join("ada/src/game.rs")).unwrap();
    let (_, files) = open_files(&read(&folder.path().join("ada")).students[0].files, "5").unwrap();
    assert_eq!(
        paths(&files),
        "Cargo.toml src/ball.rs src/main.rs src/stage.rs"
    );
}

#[test]
fn students_are_unpacked_from_one_download_at_the_same_time() {
    let each = (10..30).flat_map(|id| {
        one(
            &format!("s_{id}_9{id}_pong.zip"),
            zipped(&work(&id.to_string())),
        )
    });
    let folder = on_disk(&one("download.zip", zipped(&each.collect())));
    let students = read(&folder.path().join("download.zip")).students;
    assert_eq!(students.len(), 20);
    thread::scope(|scope| {
        for student in &students {
            scope.spawn(|| {
                assert_eq!(
                    open_files(&student.files, "5").unwrap().1["src/ball.rs"],
                    student.id
                )
            });
        }
    });
}
