//! From a download to the files that go back.

use crate::files::{one, zipped};
use crate::lab::{after, assert_says, edited, expect, lab, moodle, read_csv, tree, version};
use std::fs::{self, File};
use std::thread;

#[test]
#[ignore = "slow"]
fn moodle_and_canvas_are_marked_at_once_and_each_gets_its_own_files() {
    let broken = edited(version(5), &[["game", "self.score = 0;", "score = 0;"]]);
    let folder = moodle(&[
        ("Zoë", version(5)),
        ("Bo", after("next-game")),
        ("Cy", broken),
    ]);
    let canvas = [
        one(
            "di_LATE_21_900_pong.zip",
            zipped(&tree(&after("count-games"))),
        ),
        one("kim_22_text.html", "Sorry"),
        one("notes.txt", ""),
    ];
    let worksheet = |[zoe, bo]: [&str; 2]| {
        format!(
            "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed\n\
        Participant 100,Zoë,Submitted,{zoe},20.00,Yes\nParticipant 101,Bo,Submitted,{bo},20.00,Yes\n\
        Participant 102,Cy,Submitted,,20.00,Yes\nParticipant 103,Ed,No submission,,20.00,Yes\n"
        )
    };
    let gradebook = |di: &str| {
        format!(
            "Student,ID,Section,Sheet 4 (76),Sheet 5 (77)\n    Points Possible,,,10.00,10.00\nDi,21,A,9.00,{di}\nKim,22,A,,\n"
        )
    };
    let file = |name: &str| folder.path().join(name);
    fs::write(file("canvas.zip"), zipped(&canvas.concat())).unwrap();
    fs::write(file("moodle.csv"), worksheet(["", ""])).unwrap();
    fs::write(file("canvas.csv"), gradebook("")).unwrap();

    let run = |status, words| expect(status, &mut lab(folder.path(), words));
    let (from_moodle, from_canvas) = thread::scope(|scope| {
        let other = scope.spawn(|| {
            run(
                0,
                "check 5 @canvas.zip --report @b --gradebook @canvas.csv --column 77",
            )
        });
        (
            run(
                0,
                "check 5 @download.zip --report @a --gradebook @moodle.csv",
            ),
            other.join().unwrap(),
        )
    });
    assert_says(
        &from_moodle,
        &["Marked: 2 of 3", "but not the download: Ed"],
    );
    assert_says(
        &from_canvas,
        &["Marked: 1 of 2", "notes.txt belongs to no student"],
    );
    let read = |name| fs::read_to_string(file(name)).unwrap();
    assert_eq!(read("a/gradebook.csv"), worksheet(["20", "13.4"]));
    assert_eq!(read("b/gradebook.csv"), gradebook("3.3"));
    let di = &read_csv(&file("b/marks.csv"))[0];
    assert_eq!([&di["id"], &di["late"], &di["mark"]], ["21", "late", "33"]);
    let mut feedback = zip::ZipArchive::new(File::open(file("a/feedback.zip")).unwrap()).unwrap();
    let page = feedback
        .by_name("Bo_101_assignsubmission_file_feedback.html")
        .unwrap();
    assert_says(
        &std::io::read_to_string(page).unwrap(),
        &[
            "Bo: sheet 5",
            "<b>67</b>",
            " UTC, with the course at commit ",
        ],
    );
    assert_eq!(
        ["a", "b"].map(|it| fs::read_dir(file(it).join("students")).unwrap().count()),
        [3, 2]
    );
    assert!(file("a/marks.xlsx").exists() && !file("b/feedback.zip").exists());

    assert_says(
        &run(1, "check 5 @download.zip --report @a"),
        &["is there already"],
    );
    assert_says(
        &run(1, "check 5 @canvas.zip --report @c --gradebook @moodle.csv"),
        &["nobody in the download"],
    );
}

#[test]
#[ignore = "slow"]
fn cargo_lab_hands_a_zip_over() {
    let folder = moodle(&[("Ada", version(5))]);
    let mut diff = playtest::cargo("lab diff 5");
    assert_says(
        &expect(0, diff.arg(folder.path().join("download.zip"))),
        &["no difference"],
    );
    assert_says(
        &expect(1, &mut playtest::cargo("lab check 2 v1_ball")),
        &["v1_ball    0"],
    );
}

/// A limit on the size of a file makes writing fail as a full disk does.
#[test]
#[ignore = "slow"]
#[cfg(unix)]
fn when_nothing_can_be_written_it_stops_and_leaves_no_report() {
    let folder = moodle(&[("Ada", version(1))]);
    expect(0, &mut lab(folder.path(), "check 1 @download.zip"));
    let marking = lab(folder.path(), "check 1 @download.zip --report @marks");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 200; exec \"$@\"", "sh"]);
    shell.arg(marking.get_program()).args(marking.get_args());
    assert_says(
        &expect(3, shell.current_dir(playtest::root())),
        &["trouble with this computer"],
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
