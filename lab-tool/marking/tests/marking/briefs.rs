//! Marking a challenge, an assignment, and the guide's example of a lecturer's own.

use crate::lab::{Marks, assert_says, course, edited, expect, lab, moodle, read_csv, version};
use lab_tool::source;
use std::fs::{self, File};

#[test]
#[ignore = "slow"]
fn a_challenge_gets_the_share_of_its_rules() {
    let ours = source::read_crate(&course().root.join("challenges/c3_levels")).unwrap();
    let twice = [
        "ball",
        "self.speed_x = -self.speed_x;",
        "self.speed_x = -self.speed_x; self.x += self.speed_x;",
    ];
    let lookalike = [
        "main",
        "    draw_ball(draw, game.ball(), WHITE);",
        "draw.ellipse().x_y(stage::random(0.0, 99.0), 9.0).radius(10.0); draw_ball(draw, game.ball(), WHITE);",
    ];
    let marks = Marks::of(
        "c3",
        &[
            ("Twice", edited(ours.clone(), &[twice])),
            ("Lookalike", edited(ours, &[lookalike])),
        ],
    );
    marks.assert_are(&[
        ["Twice", "92", "it has no my_c3"],
        ["Lookalike", "", "2 shapes could be the ball"],
    ]);
}

#[test]
#[ignore = "slow"]
fn an_assignment_leaves_columns_to_a_person_and_shows_the_new_code() {
    if !playtest::has_the_original_numbers() {
        return;
    }
    let mut answers = playtest::assignment_answers(&course()).into_iter();
    let wrong = answers.find(|it| it.name == "time_adds_up").unwrap().files;
    let broken = edited(wrong.clone(), &[["game", "const LIVES", "// const LIVES"]]);
    let marks = Marks::of(
        "A",
        &[("Wrong", wrong), ("Idle", version(5)), ("Broken", broken)],
    );
    for (name, automatic) in [("Wrong", "50"), ("Idle", "0"), ("Broken", "")] {
        let columns = [
            "automatic, of 60",
            "design, of 25",
            "clarity, of 15",
            "mark",
        ];
        assert_eq!(
            columns.map(|it| marks.cell(name, it)),
            [automatic, "", "", ""]
        );
        let page = marks.page(name);
        assert!(
            !page.contains("sheet") && !page.contains("Reread"),
            "{page}"
        );
        assert_eq!(page.contains("<code>src/prize.rs</code>"), name != "Idle");
    }
    assert_says(
        &marks.page("Wrong"),
        &[
            "603 ticks after a second prize",
            "to be marked",
            "cargo lab check A",
        ],
    );

    let mut book =
        zip::ZipArchive::new(File::open(marks.report.join("marks.xlsx")).unwrap()).unwrap();
    let sheet = std::io::read_to_string(book.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap();
    assert_says(
        &sheet,
        &[
            "<c r=\"G2\"",
            "<f>IF(COUNT(D2:F2)=3,ROUND(100*SUM(D2:F2)/100,0),",
        ],
    );

    let mut with_gradebook = lab(
        &marks.report,
        "check A @none --report @again --gradebook @marks.csv",
    );
    assert_says(&expect(1, &mut with_gradebook), &["leave out --gradebook"]);
}

#[test]
#[ignore = "slow"]
fn the_guides_own_assignment_marks_a_class() {
    // Model-written.
    let right = edited(version(5), &[
        ["main", "    game: Game,", "game: Game, paused: bool,"],
        ["main", "Game::new(),", "Game::new(), paused: false,"],
        ["main", ".update(update)", ".event(event).update(update)"],
        ["main", "model.game.tick(mouse.y);", "if !model.paused { model.game.tick(mouse.y); }"],
        ["main", "    let paddle =", "if model.paused { stage::label(&draw, \"PAUSED\", 300.0); } let paddle ="],
        ["main", "fn main() {", "fn event(_: &App, model: &mut Model, event: Event) { match event {
            Event::WindowEvent { simple: Some(KeyPressed(Key::P)), .. } => model.paused = !model.paused,
            Event::WindowEvent { simple: Some(Unfocused), .. } => model.paused = true,
            _ => {} } } fn main() {"],
    ]);
    let toggles = edited(
        right.clone(),
        &[["main", "paused = true", "paused ^= true"]],
    );
    let folder = moodle(&[("Right", right), ("Toggles", toggles), ("Idle", version(5))]);
    let [own, download, report] =
        ["pause", "download.zip", "marks"].map(|it| folder.path().join(it));
    let check = || {
        let mut check = playtest::cargo("lab check");
        check.arg(&own).arg(&download).arg("--report").arg(&report);
        check
    };
    assert_says(&expect(1, &mut check()), &["pause has no checks.rs"]);

    let guide = source::read_text(
        &course()
            .root
            .join("lab-notes/instructors/own_assignment.md"),
    )
    .unwrap();
    let checks = guide
        .split_once("```rust\n")
        .unwrap()
        .1
        .split_once("```")
        .unwrap()
        .0;
    let diameter = format!("{:?}", lab_tool::checks::rules::DIAMETER);
    fs::create_dir(&own).unwrap();
    fs::write(own.join("checks.rs"), checks.replace("20.0", &diameter)).unwrap();
    expect(0, &mut check());
    let rows = read_csv(&report.join("marks.csv"));
    let found = Vec::from_iter(
        rows.iter()
            .map(|row| ["name", "automatic, of 80", "first fault"].map(|it| &*row[it])),
    );
    assert_eq!(
        found,
        [
            ["Idle", "0", "after P, the ball flew on"],
            ["Right", "80", ""],
            [
                "Toggles",
                "60",
                "another window took over in a pause, and the ball moved"
            ],
        ]
    );

    let mut in_a_crate = playtest::cargo("lab check");
    in_a_crate
        .arg(&own)
        .current_dir(&course().versions[5].folder);
    assert_says(
        &expect(1, &mut in_a_crate),
        &["A pause key: 0 of 3 rules pass."],
    );
}
