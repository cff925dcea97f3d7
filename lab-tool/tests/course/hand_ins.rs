//! `cargo lab check N HAND-IN… [--report FOLDER]`

use crate::sandbox::{Sandbox, assert_says};
use lab_tool::source::Files;
use lab_tool::student;
use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

type Tree = Vec<(String, Vec<u8>)>;
type Row = BTreeMap<String, String>;

fn zipped(tree: Tree) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in tree {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn under(folder: &str, files: &Files) -> Tree {
    let each = files
        .iter()
        .map(|(file, text)| (format!("{folder}{file}"), text.clone().into()));
    each.collect()
}

fn one(path: &str, bytes: impl Into<Vec<u8>>) -> Tree {
    vec![(path.into(), bytes.into())]
}

/// A student's crate at this version, with these edits to these files.
fn work(version: usize, edits: &[[&str; 3]]) -> Files {
    let course = crate::course();
    let mut files = student::standalone(
        &course,
        "my_pong",
        course.versions[version].files().unwrap(),
    )
    .unwrap();
    files.remove("Cargo.lock");
    for [file, old, new] in edits {
        let text = files.get_mut(&format!("src/{file}.rs")).unwrap();
        assert!(text.contains(old), "{old}");
        *text = text.replacen(old, new, 1);
    }
    files
}

fn loose() -> Files {
    let typed = work(5, &[])
        .into_iter()
        .filter(|(file, _)| lab_tool::source::is_typed_rust(file));
    typed
        .filter_map(|(file, text)| Some((file.strip_prefix("src/")?.into(), text)))
        .collect()
}

/// Marks a Moodle download of these students.
fn mark(sandbox: &Sandbox, students: Vec<(&str, Tree)>) -> BTreeMap<String, Row> {
    let each = (100..).zip(students).flat_map(|(id, (name, tree))| {
        tree.into_iter()
            .map(move |(path, bytes)| (format!("{name}_{id}_assignsubmission_file/{path}"), bytes))
    });
    sandbox.write("download.zip", zipped(each.collect()));
    let before = sandbox.snapshot("");
    sandbox.lab("check 5 download.zip --report marks");
    sandbox.assert_no_builds_are_left();
    let mut after = sandbox.snapshot("");
    after.retain(|path, _| !path.starts_with(sandbox.root.join("marks")));
    assert!(after == before);
    let csv = sandbox.read("marks/marks.csv");
    let mut csv = csv::Reader::from_reader(csv.strip_prefix('\u{feff}').unwrap().as_bytes());
    csv.deserialize::<Row>()
        .map(Result::unwrap)
        .map(|row| (row["name"].clone(), row))
        .collect()
}

#[test]
#[ignore = "slow"]
fn the_work_is_found_in_every_ordinary_packaging() {
    let (right, wrong) = (work(5, &[]), work(5, &[["main", "WHITE", "RED"]]));
    let course = [
        under("pong/lab-notes/starter/", &work(0, &[])),
        under("pong/v4_lives/", &work(4, &[])),
        under("pong/lab-tool/signpost/", &wrong),
    ]
    .concat();
    let mut sources = right.clone();
    sources.retain(|file, _| file.starts_with("src/"));
    let backslashed = under("my_pong/", &right)
        .into_iter()
        .map(|(path, bytes)| (path.replace('/', "\\"), bytes));
    let notepad = under("", &right).into_iter().map(|(path, bytes)| {
        (
            path,
            format!(
                "\u{feff}{}",
                String::from_utf8(bytes).unwrap().replace('\n', "\r\n")
            )
            .into(),
        )
    });
    let packagings = [
        ("Zoë", under("my_pong_zoë/", &right), "my_pong_zoë"),
        (
            "李小龙",
            [course.clone(), under("pong/pong-li/", &right)].concat(),
            "pong/pong-li",
        ),
        (
            "Copies",
            [
                under("my_pong_ex5-1/", &wrong),
                under("my_pong_before_5/", &wrong),
                under("mine/", &right),
                under("my_c1/", &wrong),
            ]
            .concat(),
            "mine, of 4 crates",
        ),
        (
            "Twice",
            [under("my_pong - Copy/", &wrong), under("my_pong/", &right)].concat(),
            "my_pong, of 2",
        ),
        (
            "Same",
            [under("a/", &right), under("b/", &right)].concat(),
            "a, of 2",
        ),
        ("Sources", under("", &sources), "work.zip"),
        (
            "Built",
            [
                under("my_pong/", &right),
                under("my_pong/target/lab/", &wrong),
            ]
            .concat(),
            "my_pong",
        ),
        (
            "Mac",
            [
                under("my_pong/", &right),
                one("__MACOSX/my_pong/src/._main.rs", [0]),
                one("my_pong/src/._ball.rs", [0]),
            ]
            .concat(),
            "my_pong",
        ),
        ("PowerShell", backslashed.collect(), "my_pong"),
        ("Notepad", notepad.collect(), "work.zip"),
        (
            "Nested",
            one("again.zip", zipped(under("my_pong/", &right))),
            "again.zip/my_pong",
        ),
    ];
    let mut students = Vec::from_iter(
        packagings
            .iter()
            .map(|(name, tree, _)| (*name, one("work.zip", zipped(tree.clone())))),
    );
    students.extend([
        ("Loose", under("", &loose())),
        ("Course", course),
        ("Torn", [under("a/", &right), under("b/", &wrong)].concat()),
    ]);
    let rows = mark(&Sandbox::new("packagings"), students);
    for (name, _, taken) in packagings {
        assert_eq!(rows[name]["verdict"], "pass", "{:?}", rows[name]);
        assert_says(&rows[name]["crate"], &[taken]);
    }
    assert_eq!(rows["Loose"]["verdict"], "pass");
    assert_says(
        &rows["Course"]["first fault"],
        &["no crate of the student's"],
    );
    assert_says(
        &rows["Torn"]["first fault"],
        &["a and b have different code"],
    );
}

#[test]
#[ignore = "slow"]
fn marks_fall_with_each_fault_and_a_students_text_stays_text() {
    let sandbox = Sandbox::new("marks");
    let (unseen, unreset) = (
        ["main", "ball.x(), ball.y()", "ball.y(), ball.x()"],
        ["game", "self.score = 0;", ""],
    );
    let attack = [
        "game",
        "Score: {}     Lives left",
        "<script>Score: {} </svg>Lives left",
    ];
    let students = [
        ("Right", work(5, &[])),
        ("One", work(5, &[unseen])),
        ("Two", work(5, &[unseen, unreset])),
        ("Reset", work(5, &[unreset])),
        (
            "Resets",
            work(5, &[unreset, ["game", "self.game_number += 1;", ""]]),
        ),
        ("Behind", work(3, &[])),
        (
            "Ahead",
            work(
                8,
                &[
                    ["player", "Some(1.5)", "Some(9.0)"],
                    ["ball", "self.x = 0.0;", "self.x = 0.0; let spare = 1;"],
                ],
            ),
        ),
        (
            "Broken",
            work(5, &[["game", "self.score = 0;", "score = 0;"]]),
        ),
        (
            "Endless",
            work(5, &[["game", "self.score = 0;", "loop {}"]]),
        ),
        ("=1+1;=<b>", work(5, &[attack])),
    ];
    let rows = mark(
        &sandbox,
        Vec::from_iter(students.map(|(name, files)| (name, under("", &files)))),
    );
    let cells = |name: &str, columns: &[&str]| {
        Vec::from_iter(columns.iter().map(|column| rows[name][*column].as_str()))
    };
    assert_eq!(cells("Right", &["held"]), cells("Broken", &["of"]));
    assert_eq!(cells("Ahead", &["held"]), cells("Right", &["of"]));
    assert_eq!(
        cells("Ahead", &["verdict", "ahead", "warnings", "tests failed"]),
        ["pass", "ahead", "1", "1"]
    );
    assert_eq!(
        cells("Behind", &["verdict", "step reached"]),
        ["fail", "step 6 of sheet 3"]
    );
    assert_says(
        &rows["Broken"]["first fault"],
        &["does not compile at src/game.rs:", "E0425"],
    );
    assert_says(
        &rows["Endless"]["first fault"],
        &["step 2 of sheet 5", "never ends"],
    );

    let page = |name: &str| sandbox.read(&format!("marks/{}", rows[name]["page"]));
    assert_says(&page("Two"), &["Draw the ball", "class=\"diff\""]);
    assert_says(&page("Ahead"), &["unused variable", "Some(9.0)"]);
    let (hostile, index) = (page("'=1+1,=<b>"), sandbox.read("marks/index.html"));
    assert_says(&hostile, &["&lt;script&gt;"]);
    assert!(!hostile.contains("<script") && !index.contains("=<b>"));
    assert_says(&index, &["<td>2<td><meter", "Draw the ball"]);
    sandbox.commit();
    assert_eq!(sandbox.git("ls-files marks"), "");
    sandbox.refuses("check 5 download.zip --report marks", "is there already");
}

#[test]
#[ignore = "slow"]
fn a_bad_archive_is_refused_and_spoils_nothing() {
    let right = work(5, &[]);
    let nest = |tree| one("inner.zip", zipped(tree));
    let hand_ins = [
        ("Damaged", one("work.zip", "not a ZIP"), "not a ZIP"),
        (
            "Deep",
            nest(nest(nest(nest(under("", &right))))),
            "more than 3 deep",
        ),
        (
            "Many",
            (0..51)
                .flat_map(|count| one(&format!("{count}.zip"), ""))
                .collect(),
            "over 50 ZIPs",
        ),
        (
            "Bomb",
            one("work.zip", vec![0; 1_000_000]),
            "100 times its size",
        ),
        (
            "Huge",
            one("main.rs", vec![b' '; 250_001]),
            "over 250000 bytes",
        ),
        (
            "Escape",
            nest(under("../../../../../../", &right)),
            "it is empty",
        ),
        ("Essay", one("essay.pdf", "%PDF"), "it has essay.pdf"),
        ("Latin", one("main.rs", [0xe9]), "not UTF-8"),
    ];
    let mut students = Vec::from_iter(hand_ins.iter().map(|(name, tree, _)| (*name, tree.clone())));
    students.push(("Right", under("", &right)));
    let rows = mark(&Sandbox::new("bad archives"), students);
    for (name, _, reason) in hand_ins {
        assert_eq!(rows[name]["verdict"], "unreadable");
        assert_says(&rows[name]["first fault"], &[reason]);
    }
    assert_eq!(rows["Right"]["verdict"], "pass");
}

#[test]
#[ignore = "slow"]
fn canvas_and_folders_are_split_into_students_and_one_zip_is_not() {
    let sandbox = Sandbox::new("platforms");
    let (right, wrong) = (work(5, &[]), work(5, &[["game", "self.score = 0;", ""]]));
    let mut canvas = under("loose_LATE_2_20_", &loose());
    canvas
        .iter_mut()
        .for_each(|(path, _)| *path = path.replace(".rs", "-1.rs"));
    canvas.extend(one(
        "namesake_1_10_my_pong.zip",
        zipped(under("my_pong/", &right)),
    ));
    canvas.extend(one(
        "namesake_3_30_my_pong.zip",
        zipped(under("my_pong/", &wrong)),
    ));
    sandbox.write("canvas.zip", zipped(canvas));
    assert_says(
        &sandbox.lab_fails("check 5 canvas.zip"),
        &[
            "loose         pass",
            "namesake (1)  pass",
            "namesake (3)  FAIL  step 2 of sheet 5",
        ],
    );

    for (folder, files) in [("class/ada/my_pong", &right), ("class/bo", &wrong)] {
        lab_tool::source::write(&sandbox.root.join(folder), files).unwrap();
    }
    fs::create_dir(sandbox.root.join("class/cy")).unwrap();
    assert_says(
        &sandbox.lab_fails("check 5 class"),
        &["ada  pass", "bo   FAIL", "cy   FAIL  it is empty"],
    );
    assert_says(
        &sandbox.lab_fails("check 5 class/ada absent v5_tournament"),
        &["there is no absent", "2 of 3 passed"],
    );

    sandbox.write(
        "ada.zip",
        zipped(
            [
                under("work/my_pong/", &right),
                under("work/my_pong_ex5-1/", &wrong),
            ]
            .concat(),
        ),
    );
    assert_says(&sandbox.lab("check 5 ada.zip"), &["1 of 1 passed"]);
    assert_says(&sandbox.lab("diff 5 ada.zip"), &["no difference"]);
}
