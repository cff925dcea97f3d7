//! Who is in a download.

use crate::files::{Tree, on_disk, one, read, under, zipped};
use lab_marking::download::{self, Download, Student};

/// A line for each student, and then one for each path that is unclaimed.
fn lines(download: &Download) -> Vec<String> {
    let line = |student: &Student| {
        let files = student.files.iter().map(|file| match file.name.as_str() {
            "" => "(folder)",
            name => name,
        });
        let Student {
            name, platform, id, ..
        } = student;
        let late = if student.late { " late" } else { "" };
        let doubt = if student.doubt.is_some() { " ?" } else { "" };
        let files = Vec::from_iter(files).join(" ");
        format!("{name} [{platform:?}:{id}{late}{doubt}] {files}")
    };
    let unclaimed = download
        .unclaimed
        .iter()
        .map(|path| format!("unclaimed {path}"));
    download
        .students
        .iter()
        .map(line)
        .chain(unclaimed)
        .collect()
}

fn empty(paths: &[&str]) -> Tree {
    paths.iter().flat_map(|path| one(path, "")).collect()
}

/// These files give these lines, both in a folder and in a ZIP.
#[track_caller]
fn assert_class(paths: &[&str], expected: &[&str]) {
    let tree = empty(paths);
    let folder = on_disk(&[under("class/", &tree), one("class.zip", zipped(&tree))].concat());
    for name in ["class", "class.zip"] {
        assert_eq!(lines(&read(&folder.path().join(name))), expected, "{name}");
    }
}

#[track_caller]
fn assert_one_student(tree: &Tree) {
    let folder = on_disk(&under("ada/", tree));
    assert_eq!(
        lines(&read(&folder.path().join("ada"))),
        ["ada [Plain:] ada"]
    );
}

#[test]
fn moodle_with_and_without_folders() {
    assert_class(
        &[
            "Ada Test_11_assignsubmission_file/my_pong.zip",
            "Ada Test_11_assignsubmission_onlinetext/onlinetext.html",
            "Ada Test_12_assignsubmission_file_/main.rs",
            "Zoë_13_assignsubmission_file_main.rs",
            "Zoë_13_assignsubmission_file_my_ball.rs",
            "Bo_14_assignsubmission_onlinetext_onlinetext.html",
            ". Cy_15_assignsubmission_file/main.rs",
            "Default group_assignsubmission_file/main.rs",
            "__MACOSX/._Bo_14_assignsubmission_file_main.rs",
            "by_email.zip",
            "ball.rs",
        ],
        &[
            ". Cy [Moodle:15] (folder)",
            "Ada Test (11) [Moodle:11] (folder) (folder)",
            "Ada Test (12) [Moodle:12] (folder)",
            "Bo [Moodle:14] onlinetext.html",
            "by_email [Plain:] by_email.zip",
            "Default group [Moodle:] (folder)",
            "Zoë [Moodle:13] main.rs my_ball.rs",
            "unclaimed ball.rs",
        ],
    );
}

#[test]
fn canvas_with_names_groups_text_and_links() {
    assert_class(
        &[
            "ada_LATE_11_900_main-1.rs",
            "ada_LATE_11_901_ball.rs",
            "kim_12_text.html",
            "lee_LATE_13_link.html",
            "team_a_14_902_pong.zip",
            "team_b_15_903_pong.zip",
            "team_1_16_904_main.rs",
            "team_1_16_905_ball.rs",
            "team_2_LATE_17_906_pong.zip",
            "李_18_907_2025_main.rs",
            "李_18_908_ball.rs",
        ],
        &[
            "ada [Canvas:11 late] main-1.rs ball.rs",
            "kim [Canvas:12] kim_12_text.html",
            "lee [Canvas:13 late] lee_LATE_13_link.html",
            "team_1 [Canvas:16] main.rs ball.rs",
            "team_2 [Canvas:17 late] pong.zip",
            "team_a [Canvas:14] pong.zip",
            "team_b [Canvas:15] pong.zip",
            "李 [Canvas:18] 2025_main.rs ball.rs",
        ],
    );
}

#[test]
fn anonymous_canvas_ids_are_never_a_users() {
    assert_class(
        &[
            "anon_k3Jd_900_main.rs",
            "anon_k3Jd_901_ball.rs",
            "anon_p8Ws_950_pong.zip",
            "LATE_anon_12345_960_7_pong.zip",
            "anon_Zz9a_text.html",
        ],
        &[
            "anon_12345 [Canvas:anon_12345 late] 7_pong.zip",
            "anon_k3Jd [Canvas:anon_k3Jd] main.rs ball.rs",
            "anon_p8Ws [Canvas:anon_p8Ws] pong.zip",
            "anon_Zz9a [Canvas:anon_Zz9a] anon_Zz9a_text.html",
        ],
    );
}

#[test]
fn a_canvas_id_that_can_be_read_two_ways_is_not_guessed() {
    assert_class(
        &["team_3_12_900_pong.zip", "team_4_13_901_pong.zip"],
        &["team_3 [Canvas: ?] pong.zip", "team_4 [Canvas: ?] pong.zip"],
    );
}

#[test]
fn classmates_file_numbers_settle_which_number_is_the_canvas_id() {
    assert_class(
        &[
            "ada_10_898_pong.zip",
            "bo_11_899_pong.zip",
            "kim_12_900_2025_pong.zip",
            "team_3_13_901_pong.zip",
        ],
        &[
            "ada [Canvas:10] pong.zip",
            "bo [Canvas:11] pong.zip",
            "kim [Canvas:12] 2025_pong.zip",
            "team_3 [Canvas:13] pong.zip",
        ],
    );
}

#[test]
fn names_that_only_look_like_canvas_merge_nobody() {
    assert_class(
        &["pong_2025_10_ada.zip", "pong_2025_10_bo.zip"],
        &[
            "pong_2025_10_ada [Plain:] pong_2025_10_ada.zip",
            "pong_2025_10_bo [Plain:] pong_2025_10_bo.zip",
        ],
    );
    assert_one_student(&empty(&["src/main.rs", "picture_2025_10_court.png"]));
}

#[test]
fn blackboard_gives_the_last_attempt() {
    assert_class(
        &[
            "Sheet_5_ada_attempt_2025-09-30-23-00-00_old.zip",
            "Sheet_5_ada_attempt_2025-10-01-09-30-00_new.zip",
            "Sheet_5_bo_b_attempt_2025-10-01-09-30-00.txt",
        ],
        &[
            "ada [Blackboard:ada] new.zip",
            "bo_b [Blackboard:bo_b] Sheet_5_bo_b_attempt_2025-10-01-09-30-00.txt",
        ],
    );
}

#[test]
fn brightspace_gives_the_last_attempt_or_says_that_it_cannot_tell() {
    assert_class(
        &[
            "11-70 - Ada Test - Sep 30, 2025 1159 PM - first.zip",
            "11-70 - Ada Test - Oct 1, 2025 1205 AM - second.zip",
            "11-70 - Ada Test - Oct 1, 2025 930 AM - third.zip",
            "11-70 - Ada Test - Oct 1, 2025 105 PM - last.zip",
            "12-70 - S123 - Bo Test-Two - 9 October 2025 2300/main.rs",
            "12-70 - S123 - Bo Test-Two - 10 October 2025 0800 - last.zip",
            "13-70 - Cy - 1 mei 2025 0900/main.rs",
            "13-70 - Cy - 2 mei 2025 0900/main.rs",
            "14-70 - Di - 2 mei 2025 0900/main.rs",
            "index.html",
        ],
        &[
            "Ada Test [Brightspace:11] last.zip",
            "Cy (1 mei 2025 0900) [Brightspace:13 ?] (folder)",
            "Cy (2 mei 2025 0900) [Brightspace:13 ?] (folder)",
            "Di [Brightspace:14] (folder)",
            "S123 - Bo Test-Two [Brightspace:12] last.zip",
            "unclaimed index.html",
        ],
    );
}

#[test]
fn every_archive_document_and_folder_is_a_row() {
    assert_class(
        &["one.zip", "two.zip", "three.tar.xz", "four.RAR", "five.pdf"],
        &[
            "five [Plain:] five.pdf",
            "four [Plain:] four.RAR",
            "one [Plain:] one.zip",
            "three [Plain:] three.tar.xz",
            "two [Plain:] two.zip",
        ],
    );
    assert_class(
        &["ada/main.rs", "ada.zip", "bo/", ".git/HEAD", "README.md"],
        &[
            "ada [Plain:] ada",
            "ada.zip [Plain:] ada.zip",
            "bo [Plain:] bo",
            "unclaimed .git/",
            "unclaimed README.md",
        ],
    );
}

#[test]
fn a_stray_file_merges_nobody() {
    for stray in ["ball.rs", "main.rs", "Cargo.toml"] {
        let unclaimed = format!("unclaimed {stray}");
        assert_class(
            &["ada/src/main.rs", "bo/src/main.rs", "cy/main.rs", stray],
            &[
                "ada [Plain:] ada",
                "bo [Plain:] bo",
                "cy [Plain:] cy",
                &unclaimed,
            ],
        );
    }
}

#[test]
fn folders_that_may_be_one_students_get_a_row_each_that_says_so() {
    assert_class(
        &[
            "my_pong/src/main.rs",
            "my_pong_kim/src/main.rs",
            "my_pong_lee/src/main.rs",
        ],
        &[
            "my_pong [Plain: ?] my_pong",
            "my_pong_kim [Plain: ?] my_pong_kim",
            "my_pong_lee [Plain: ?] my_pong_lee",
        ],
    );
    assert_class(
        &["ada/main.rs", "bo/essay.pdf"],
        &["ada [Plain: ?] ada", "bo [Plain: ?] bo"],
    );
}

#[test]
fn one_students_work_is_one_row() {
    let work = empty(&["my_pong/src/main.rs"]);
    assert_one_student(&one("pong.zip", zipped(&work)));
    assert_one_student(&one("damaged.zip", "not a ZIP"));
    assert_one_student(&under(&"deep/".repeat(20), &work));
    assert_one_student(&empty(&["main.rs", "ball.rs"]));
    assert_one_student(&empty(&[
        "src/main.rs",
        "tests/ball.rs",
        "old.zip",
        "report.pdf",
    ]));
    assert_one_student(&empty(&[
        "my_pong/src/main.rs",
        "my_pong_ex5-1/src/main.rs",
    ]));
    assert_one_student(&empty(&[
        "lab-notes/starter/src/main.rs",
        "a/main.rs",
        "b/main.rs",
    ]));
    assert_one_student(&empty(&[""]));
}

#[test]
fn a_class_is_found_inside_folders_and_zips() {
    let class = empty(&[
        "again/ada_1_10_main.rs",
        "again/bo_2_20_main.rs",
        "again/list.txt",
    ]);
    let folder = on_disk(&[one("download.zip", zipped(&class)), one("sheet.pdf", "")].concat());
    assert_eq!(
        lines(&read(folder.path())),
        [
            "ada [Canvas:1] main.rs",
            "bo [Canvas:2] main.rs",
            "unclaimed download.zip/again/list.txt",
            "unclaimed sheet.pdf",
        ]
    );
}

#[test]
fn several_paths_are_a_student_each_and_show_no_more_of_the_path_than_they_must() {
    let names = [
        "ada/my_pong/",
        "bo/my_pong/",
        "cy.zip",
        "di_4_40_main.rs",
        "di_4_41_ball.rs",
    ];
    let folder = on_disk(&empty(&names));
    let download = download::read(&names.map(|name| folder.path().join(name))).unwrap();
    assert_eq!(
        lines(&download),
        [
            "ada/my_pong [Plain:] my_pong",
            "bo/my_pong [Plain:] my_pong",
            "cy [Plain:] cy.zip",
            "di [Canvas:4] main.rs ball.rs",
        ]
    );
}

#[test]
fn a_download_that_is_missing_or_cut_short_is_an_error() {
    let whole = zipped(&empty(&["ada_1_10_main.rs"]));
    let folder = on_disk(&one("cut.zip", &whole[..whole.len() / 2]));
    let error = |name| {
        download::read(&[folder.path().join(name)])
            .err()
            .unwrap()
            .to_string()
    };
    assert_eq!(error("cut.zip"), "cut.zip is damaged, or is not a ZIP");
    assert!(error("absent").starts_with("cannot read "));
}

#[test]
#[cfg(unix)]
fn a_link_is_not_followed_but_is_listed() {
    let folder = on_disk(&empty(&["ada/main.rs", "bo/main.rs"]));
    std::os::unix::fs::symlink("ada", folder.path().join("cy")).unwrap();
    assert_eq!(read(folder.path()).unclaimed, ["cy"]);
}
