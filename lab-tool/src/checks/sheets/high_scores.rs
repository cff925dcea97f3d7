//! Challenge 5: a file of high scores.

use crate::checks::prelude::*;
use std::collections::BTreeMap;

const FILE: &str = "high_scores.txt";
const TABLE_LENGTH: usize = 5;
const NAMES: [&str; 9] = [
    "Ada",
    "Zoë",
    "A,B",
    "7,",
    "李小龙",
    "a b",
    "#\"x\"",
    "ada",
    "Bo",
];
/// Texts with a damaged line, and its number.
const DAMAGED: [(&str, u32); 3] = [
    ("7,Ada\n\noops\n2,Bo\n", 3),
    ("x,Ada\n", 1),
    ("1,A\r\n2,B\r\n \r\n3,C\r\n-4,D", 5),
];

type Entries = Vec<(u32, &'static str)>;

pub fn checks() -> Vec<Check> {
    vec![
        check(
            "parse-line",
            "`parse_line` reads a score and a name, and nothing else",
            parses_a_line,
        ),
        check(
            "parse-all",
            "`parse_all` reads every line, or says which is damaged",
            parses_a_text,
        )
        .needs(&["parse-line", "score-error"]),
        check(
            "load-file",
            "`load` reads the file, and a missing file is an empty list",
            loads,
        ),
        check(
            "generic-lines",
            "`as_lines` puts each item of any list on a line",
            writes_lines,
        ),
        check("save-file", "`save` replaces the file in one go", saves),
        check(
            "record-games",
            "each finished game is added to the file, once",
            records,
        ),
        check(
            "record-games",
            "a damaged file is reported, and left as it is",
            keeps_a_damaged_file,
        )
        .needs(&["score-error"]),
        check(
            "best-scores",
            "`best_scores` has each player's highest score",
            finds_bests,
        ),
        check("borrow-names", "`Row` implements `Display`", |game| {
            game.expect_function(&probes::WRITE_A_ROW)
        }),
        check(
            "show-table",
            "the results end with the best five players",
            shows_the_table,
        )
        .needs(&["borrow-names", "best-scores"]),
    ]
}

/// No games, and then more and more, with zeros and ties.
fn some_entries() -> Vec<Entries> {
    let mut rng = seeded();
    let mut entry = |most| (rng.u32(..most), NAMES[rng.usize(..NAMES.len())]);
    let sizes = [(0, 1), (1, 9), (3, 2), (6, 4), (12, 3), (30, 200), (40, 12)];
    sizes
        .iter()
        .map(|&(count, most)| (0..count).map(|_| entry(most)).collect())
        .collect()
}

fn as_text(entries: &[(u32, &str)]) -> String {
    String::from_iter(
        entries
            .iter()
            .map(|(score, name)| format!("{score},{name}\n")),
    )
}

fn as_from_notepad(entries: &Entries) -> String {
    format!("\u{feff}{}\r\n", as_text(entries).replace('\n', " \r\n"))
}

/// As `Debug` writes the student's entries.
fn as_debug(entries: &[(u32, &str)]) -> String {
    let each = entries
        .iter()
        .map(|(score, name)| format!("Entry {{ score: {score}, name: {name:?} }}"));
    Vec::from_iter(each).join(", ")
}

fn parses_a_line(game: &mut Driver) -> Outcome {
    let good = NAMES.iter().zip([7, 0, 12, 4000].into_iter().cycle());
    let good = good.flat_map(|(name, score)| {
        let wanted = format!("Some({})", as_debug(&[(score, name)]));
        [format!("{score},{name}"), format!(" {score} , {name} ")]
            .map(|line| (line, wanted.clone()))
    });
    let bad = [
        "Ada", "x,Ada", "-1,Ada", "7,", "7,  ", ",Ada", "7", "", "1.5,Ada",
    ];
    for (line, wanted) in good.chain(bad.map(|line| (line.into(), "None".into()))) {
        let found = game.call(&probes::PARSE_LINE, &[], &line)?;
        expect!(
            found == wanted,
            "for the line {line:?}, it returned {found}, not {wanted}"
        );
    }
    Ok(())
}

fn parses_a_text(game: &mut Driver) -> Outcome {
    for entries in some_entries().iter().take(4) {
        for text in [as_text(entries), as_from_notepad(entries)] {
            let (found, wanted) = (
                game.call(&probes::PARSE_ALL, &[], &text)?,
                as_debug(entries),
            );
            expect!(
                found == format!("[{wanted}]"),
                "for the text {text:?}, it returned {found}, not [{wanted}]"
            );
        }
    }
    for (text, number) in DAMAGED {
        let found = game.call(&probes::PARSE_ALL, &[], text)?;
        let is_right = found.starts_with("the error") && console::numbers(&found).contains(&number);
        expect!(
            is_right,
            "for the text {text:?}, it returned {found}, and not an error that names line {number}"
        );
    }
    Ok(())
}

fn loads(game: &mut Driver) -> Outcome {
    for entries in some_entries().iter().take(3) {
        game.call(&probes::PUT_FILE, &[], &as_text(entries))?;
        let (found, wanted) = (game.call(&probes::LOAD, &[], "")?, as_debug(entries));
        let with = if entries.is_empty() {
            "with no file"
        } else {
            "with a good file"
        };
        expect!(
            found == format!("[{wanted}]"),
            "{with}, it returned {found}, not [{wanted}]"
        );
    }
    Ok(())
}

fn writes_lines(game: &mut Driver) -> Outcome {
    for entries in some_entries().iter().take(4) {
        let found = game.call(&probes::AS_LINES, &[1.5, 2.0], &as_text(entries))?;
        let wanted = as_text(entries) + "1.5\n2\n";
        expect!(
            found == wanted,
            "some entries and then two numbers became {found:?}, not {wanted:?}"
        );
    }
    Ok(())
}

fn saves(game: &mut Driver) -> Outcome {
    let before = "1,Old\n";
    for text in some_entries().iter().take(4).map(|it| as_text(it)) {
        game.call(&probes::PUT_FILE, &[], before)?;
        game.call(&probes::SAVE, &[], &text)?;
        expect_file(game, "after `save`", &text)?;
        // A disk that cannot give a file two names leaves `old` empty.
        let old = game.call(&probes::GET_FILE, &[], "old")?;
        expect!(
            old == before || old.is_empty(),
            "the old file was written over, so stopping the program at that moment would lose it"
        );
    }
    Ok(())
}

fn expect_file(game: &mut Driver, when: &str, wanted: &str) -> Outcome {
    let found = game.call(&probes::GET_FILE, &[], FILE)?;
    let lines = |text: &str| {
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        Vec::from_iter(lines.filter(|it| !it.is_empty()).map(String::from))
    };
    expect!(
        lines(&found) == lines(wanted),
        "{when}, {FILE} held {found:?}, not {wanted:?}"
    );
    Ok(())
}

/// Plays a tournament of these scores to its end. Returns the last dialog's text.
fn play(game: &mut Driver, name: &str, scores: &[u32]) -> Outcome<String> {
    game.start_as(LEVEL, scores.len() as u32, name)?;
    game.play_more_games(scores)?;
    let Dialog::Message(text) = game.dialog("after the last game")? else {
        return Err(Failure::Wrong(
            "after the last game, a question was asked".into(),
        ));
    };
    game.answer(Answer::Closed);
    game.frames(1, AWAY);
    game.look()?;
    Ok(text)
}

fn records(game: &mut Driver) -> Outcome {
    game.call(&probes::PUT_FILE, &[], "")?;
    let mut entries = Entries::new();
    for (name, scores) in NAMES
        .into_iter()
        .zip([&[1, 0][..], &[0], &[2]].into_iter().cycle())
    {
        play(game, name, scores)?;
        entries.extend(scores.iter().map(|&score| (score, name)));
        expect_file(
            game,
            &format!("after a tournament by {name:?}"),
            &as_text(&entries),
        )?;
    }
    game.call(&probes::PUT_FILE, &[], &as_from_notepad(&vec![(9, "Ada")]))?;
    play(game, "Cy", &[0])?;
    expect_file(
        game,
        "after Cy's game was added to a file from Notepad",
        "9,Ada\n0,Cy\n",
    )?;
    game.start_as(LEVEL, 3, "Bo")?;
    game.play_game(1)?;
    game.close();
    game.look()?;
    expect_file(
        game,
        "after Bo scored 1 and closed the window, which calls `leave`",
        "9,Ada\n0,Cy\n1,Bo\n",
    )
}

fn keeps_a_damaged_file(game: &mut Driver) -> Outcome {
    // The last was not saved as UTF-8: it ends with the byte for "ë" in an older code.
    let files = DAMAGED.map(|(text, number)| (text, &[][..], Some(number)));
    for (text, bytes, number) in files.into_iter().chain([("7,Zo", &[235.0][..], None)]) {
        game.call(&probes::PUT_FILE, bytes, text)?;
        let before = game.call(&probes::GET_FILE, &[], FILE)?;
        let said = play(game, "Al", &[0])?;
        let after = game.call(&probes::GET_FILE, &[], FILE)?;
        expect!(
            after == before,
            "the damaged file was changed, from {before:?} to {after:?}"
        );
        let ending = said.rsplit("Average").next().unwrap();
        let is_told = number.is_none_or(|it| console::numbers(ending).contains(&it));
        expect!(
            is_told && said.contains("not saved"),
            "with the file {text:?}, the results did not say that the scores were not saved, and why"
        );
    }
    Ok(())
}

fn bests(entries: &Entries) -> BTreeMap<&'static str, u32> {
    let best_of = |name| {
        entries
            .iter()
            .filter(|it| it.1 == name)
            .map(|it| it.0)
            .max()
    };
    entries
        .iter()
        .filter_map(|&(_, name)| Some((name, best_of(name)?)))
        .collect()
}

fn finds_bests(game: &mut Driver) -> Outcome {
    for entries in some_entries().iter().take(5) {
        let (text, wanted) = (as_text(entries), format!("{:?}", bests(entries)));
        let found = game.call(&probes::BEST_SCORES, &[], &text)?;
        expect!(
            found == wanted,
            "for the entries {text:?}, it returned {found}, not {wanted}"
        );
    }
    Ok(())
}

fn shows_the_table(game: &mut Driver) -> Outcome {
    for mut entries in some_entries() {
        game.call(&probes::PUT_FILE, &[], &as_text(&entries))?;
        let said = play(game, "Bo", &[2])?;
        entries.push((2, "Bo"));
        let mut rows = Vec::from_iter(bests(&entries).into_iter().filter(|(_, best)| *best > 0));
        rows.sort_by_key(|(_, best)| std::cmp::Reverse(*best));
        let wanted = Vec::from_iter(
            rows.iter()
                .take(TABLE_LENGTH)
                .map(|(name, best)| format!("{name}: {best}")),
        );
        let table = said
            .lines()
            .skip_while(|it| !it.to_lowercase().contains("high scores"));
        let is_row = |line: &&str| NAMES.iter().any(|name| line.contains(&format!("{name}:")));
        let found = Vec::from_iter(table.filter(is_row).map(str::trim));
        let is_right =
            found.len() == wanted.len() && found.iter().zip(&wanted).all(|(a, b)| a.ends_with(b));
        expect!(
            is_right,
            "under \"High scores\", the last dialog had {found:?}, not {wanted:?}"
        );
    }
    Ok(())
}
