//! `cargo lab diff`.

use crate::sandbox::{Sandbox, assert_says};

#[test]
fn a_lesson_is_a_summary_and_then_its_lines_without_colour() {
    let sandbox = Sandbox::new("diff");
    let lesson = sandbox.lab("diff 5");
    assert!(
        lesson.starts_with("v4_lives to v5_tournament\n  src/game.rs "),
        "{lesson}"
    );
    assert_says(
        &lesson,
        &["\n+const GAMES: usize = ", "\n-    fn end_game(&self) {"],
    );
    assert!(!lesson.contains(['\x1b', '\r']) && !lesson.contains("Cargo.toml"));
    for same in ["diff 4 5", "diff v4 v5_tournament/", "diff v5_tournament"] {
        assert_eq!(sandbox.lab(same), lesson);
    }
    let dialogs = sandbox.lab("diff 8");
    assert_says(&dialogs, &["+dialog = \"0.3\""]);
    assert_eq!(dialogs.matches("dialogs.rs").count(), 1);
    assert!(!dialogs.contains("kdialog"));
    let whole = sandbox.lab("diff 8 --given");
    assert!(whole.find("kdialog") > whole.rfind("src/player.rs"));
}

#[test]
fn the_way_a_file_was_saved_is_no_difference() {
    let sandbox = Sandbox::new("saved");
    sandbox.finish(8);
    sandbox.write(
        "my_pong/src/game.rs",
        sandbox.read("my_pong/src/game.rs").trim_end(),
    );
    let ball = sandbox.read("my_pong/src/ball.rs");
    sandbox.write("my_pong/src/ball.rs", ball.replace('\n', " \t\n") + "\n\n");
    sandbox.save_as_on_windows("my_pong");
    sandbox.write("my_pong/src/._game.rs", b"\0\x05 what macOS adds to a zip");
    assert_says(&sandbox.lab("diff 8 mine"), &["no difference"]);
}

#[test]
fn code_only_shows_a_slip_among_missing_comments_at_its_own_line() {
    let sandbox = Sandbox::new("code only");
    sandbox.finish(4);
    for file in ["main", "game", "ball"] {
        let file = format!("my_pong/src/{file}.rs");
        let text = sandbox.read(&file);
        let lines = text.split_inclusive('\n');
        let code = lines.filter(|line| !line.contains("//") && *line != "\n");
        sandbox.write(
            &file,
            format!("// Mine.\n\n{}// The end.\n", code.collect::<String>()),
        );
    }
    assert_says(&sandbox.lab("diff 4 mine"), &["+// Mine."]);
    assert_says(&sandbox.lab("diff 4 mine --code-only"), &["no difference"]);
    sandbox.edit("my_pong/src/main.rs", "mouse.y", "mouse.x");
    let main = sandbox.read("my_pong/src/main.rs");
    let line = main
        .lines()
        .position(|line| line.contains("mouse.x"))
        .unwrap()
        + 1;
    let said = sandbox.lab("diff 4 mine --code-only");
    assert_says(
        &said,
        &["+1   -1", "tick(mouse.x)", &format!("+{},7 @@", line - 3)],
    );
    assert_eq!(said.matches("\n@@").count(), 1, "{said}");
}

#[test]
fn the_page_keeps_source_as_text_and_replaces_only_its_own_kind() {
    let sandbox = Sandbox::new("page");
    sandbox.finish(1);
    sandbox.write("my_pong/src/a&b.rs", "// </td><script>alert(1)</script>\n");
    sandbox.lab("diff 1 mine --html page.html");
    let page = sandbox.read("page.html");
    assert_says(
        &page,
        &[
            "a&amp;b.rs",
            "&lt;/td&gt;&lt;script&gt;",
            "<span class=\"comment\">",
        ],
    );
    assert!(!page.contains("<script") && !page.contains("http"));
    sandbox.lab("diff 1 1 --html page.html");
    sandbox.refuses(
        "diff 1 mine --html my_pong/src/ball.rs",
        "choose another name",
    );
}
