//! The checks of the challenges and the assignments, on right answers and on wrong ones.

use crate::sandbox::{Sandbox, assert_says, expect};
use lab_tool::checks::briefs;
use lab_tool::source;

/// The numbers of the rules that are not `ok`, counting from 1.
fn failing(said: &str) -> Vec<usize> {
    let starts = ["  ok  ", "  not yet", "  not run", "  cannot tell"];
    let rules = said
        .lines()
        .filter(|line| starts.iter().any(|it| line.starts_with(it)));
    let rules = Vec::from_iter(rules.zip(1..));
    assert!(!rules.is_empty(), "{said}");
    Vec::from_iter(
        rules
            .iter()
            .filter(|(line, _)| !line.starts_with(starts[0]))
            .map(|it| it.1),
    )
}

#[test]
fn every_challenge_but_the_guided_ones_has_checks_that_start_where_it_does() {
    let course = crate::course();
    for folder in &course.challenges() {
        let name = folder.file_name().unwrap().to_str().unwrap();
        if lab_tool::course::challenge::GUIDED.contains(&&name[..2]) {
            continue;
        }
        let way = course.way_to_challenge(name).unwrap().unwrap();
        assert_eq!(
            briefs::named(name).expect(name).starts_from,
            way.before(way.last()).number
        );
    }
}

#[test]
fn the_page_gives_the_marks_that_the_checks_do() {
    let page = source::read_text(&crate::course().root.join("lab-notes/assignments.md")).unwrap();
    let on_page = page
        .lines()
        .filter_map(|line| line.split('|').nth(1)?.trim().parse().ok());
    let in_checks = ["A", "B"].map(|name| {
        let brief = briefs::named(name).unwrap();
        let rules = brief.rules.iter().map(|it| it.marks);
        let marks = Vec::from_iter(rules.chain(brief.by_hand.iter().map(|it| it.1)));
        assert_eq!(marks.iter().sum::<u32>(), 100);
        marks
    });
    assert_eq!(on_page.collect::<Vec<u32>>(), in_checks.concat());
}

/// A file, a text in it, and what that becomes.
type Edit = (&'static str, &'static str, &'static str);

/// Model-written: a worked answer done another way or with a mistake, and the rules that then fail.
#[rustfmt::skip]
const CHALLENGES: &[(&str, &[Edit], &[usize])] = &[
    ("c1_heading", &[], &[]),
    ("c2_versus", &[], &[]),
    ("c3_levels", &[], &[]),
    ("c4_arcade", &[], &[]),
    // The ball is mirrored at a wall, the right paddle moves first, and there are decorations.
    ("c1_heading", &[
        ("ball", "self.y.clamp(RADIUS, HEIGHT - RADIUS)", "2.0 * self.y.clamp(RADIUS, HEIGHT - RADIUS) - self.y"),
        ("game", "self.ball.update();\n        self.right.follow(self.ball.y());", "self.right.follow(self.ball.y()); self.ball.update(); dbg!(self.best);"),
        ("game", "Returns: {}     Best: {}", "my returns = {}, my best = {}"),
        ("main", "    let ball =", "draw.ellipse().x_y(stage::random(0.0, 600.0), 9.0).radius(10.0).rgba(1.0, 1.0, 1.0, 0.5); let ball ="),
    ], &[]),
    // The ball moves before the players, and a hit leaves it where it is.
    ("c2_versus", &[
        ("game", "        self.computer.set_direction(self.computer_direction());\n        self.person.update();\n        self.computer.update();", ""),
        ("game", "self.play(),\n        }", "self.play(), } self.computer.set_direction(self.computer_direction()); self.person.update(); self.computer.update();"),
        ("game", "if overlaps(centre, radius, &self.person)", "if !self.ball.is_moving_right() && overlaps(centre, radius, &self.person)"),
        ("game", "if overlaps(centre, radius, &self.computer)", "if self.ball.is_moving_right() && overlaps(centre, radius, &self.computer)"),
        ("ball", "self.position.x = x;", "let _ = x;"),
        ("main", "&score.to_string()", "&format!(\"{score} points\")"),
    ], &[]),
    // It has a test, whose harness must not take the arguments, and it goes by keys, not characters.
    ("c4_arcade", &[
        ("main", "fn main() {", "#[test] fn nothing() {}\nfn main() {"),
        ("main", "Some(ReceivedCharacter(character)) => {", "Some(KeyPressed(key)) => { let character = format!(\"{key:?}\").chars().nth(3).unwrap_or(' ');"),
    ], &[]),
    ("c1_heading", &[("paddle", "<= PADDLE_HEIGHT / 2.0", "<= PADDLE_HEIGHT / 2.0 + 10.0")], &[5]),
    ("c2_versus", &[("game", "if centre.x < 0.0 {", "if centre.x < 0.0 && !overlaps(centre, radius, &self.person) {")], &[7]),
    ("c3_levels", &[("ball", "self.speed_x = -self.speed_x;", "self.speed_x = -self.speed_x; self.x += self.speed_x;")], &[5]),
    ("c4_arcade", &[("game", "Contact::Paddle | Contact::Corner => 7", "Contact::Paddle => 7, Contact::Corner => 8")], &[13]),
];

#[test]
#[ignore = "slow"]
fn a_challenge_fails_just_the_rules_that_it_breaks() {
    let sandbox = Sandbox::new("challenges");
    for (name, edits, fails) in CHALLENGES {
        sandbox.make_mine(source::read_crate(&sandbox.root.join("challenges").join(name)).unwrap());
        for (file, old, new) in *edits {
            sandbox.edit(&format!("my_pong/src/{file}.rs"), old, new);
        }
        let (said, passes) = sandbox.check(&name[..2]);
        assert_eq!(
            (&failing(&said)[..], passes),
            (*fails, fails.is_empty()),
            "{edits:?}\n{said}"
        );
    }

    sandbox.lab("start c1");
    let said = expect(false, &mut sandbox.command("my_c1", "check"));
    assert_says(
        &said,
        &[
            "at the start, the ball was at (0, ",
            "Challenge 1: 0 of 9 rules pass.",
        ],
    );
    assert_says(&sandbox.check("c1").0, &["Checking my_c1"]);

    sandbox.edit(
        "my_c1/src/main.rs",
        "    let ball =",
        "draw.ellipse().radius(10.0); let ball =",
    );
    assert_says(
        &sandbox.check("c1").0,
        &["cannot tell", "2 shapes could be the ball"],
    );
}

#[test]
#[ignore = "slow"]
fn an_assignment_fails_just_the_rules_that_it_breaks() {
    if !crate::has_the_original_numbers() {
        return;
    }
    let sandbox = Sandbox::new("assignments");
    let answers = playtest::assignment_answers(&crate::course());
    assert_eq!(answers.iter().filter(|it| it.fails.is_empty()).count(), 4);
    for answer in answers {
        sandbox.make_mine(answer.files);
        let (said, passes) = sandbox.check(&answer.assignment);
        let wanted = (answer.fails.clone(), answer.fails.is_empty());
        assert_eq!((failing(&said), passes), wanted, "{}\n{said}", answer.name);
    }
}

#[test]
#[ignore = "slow"]
fn the_taught_test_of_a_game_passes_and_opens_no_dialog() {
    let sandbox = Sandbox::new("test of a game");
    sandbox.finish(9);
    let page = sandbox.read("lab-notes/testing_a_game.md");
    let blocks = |kind| {
        Vec::from_iter(
            page.split(kind)
                .skip(1)
                .flat_map(|it| it.split("```").next()),
        )
    };
    let code = blocks("```rust\n");
    // With a real dialog, this would find a thread.
    let no_dialog =
        "\n#[test] fn none_opens() { assert!(Dialog::tell(\"\").thread.borrow().is_none()); }";
    let examples = format!(
        "{}#[test] fn examples() {{ {} }}",
        code[0],
        code[1..].concat()
    );
    for (file, more) in [
        ("my_pong/src/game.rs", &*examples),
        ("my_pong/src/dialogs.rs", no_dialog),
    ] {
        sandbox.write(file, sandbox.read(file) + more);
    }
    let said = expect(true, &mut sandbox.cargo("my_pong", "test"));
    assert_says(&said, &[blocks("```text\n")[0].trim(), "4 passed"]);
}
