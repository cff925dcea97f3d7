//! Every version from 3 on replays the rallies that the original lab's classes played.

use lab_tool::checks::play::driver::Driver;
use lab_tool::checks::probes;
use lab_tool::checks::rally::Rally;
use lab_tool::code::Code;
use lab_tool::course::history::History;
use lab_tool::runner::{Compiler, Game, Program};
use std::collections::HashMap;

/// CONTRIBUTING.md explains the columns.
fn rows() -> Vec<HashMap<&'static str, &'static str>> {
    let cells = |line: &'static str| {
        line.split(',')
            .map(|cell| cell.trim_matches([' ', '"', '\u{feff}']))
    };
    let mut lines = include_str!("rallies.csv").lines();
    let header = lines.next().unwrap();
    lines
        .map(|line| cells(header).zip(cells(line)).collect())
        .collect()
}

#[test]
fn each_version_replays_the_recorded_rallies_of_its_hit_test() {
    if !crate::has_the_original_numbers() {
        return;
    }
    let course = crate::course();
    let history = History::read(&course).unwrap();
    for version in &course.versions[3..=9] {
        let code = Code::read(&version.folder).unwrap();
        let compiler = Compiler::new(&course, &code).unwrap();
        let built = Game::build(&compiler, &probes::additions()).unwrap();
        let mut game = Driver::new(Program::new(&built), &history);
        assert!(game.go_to(history.end_of(version)).is_ok());
        let hit_test = if game.done("round-corners") {
            "pythagoras"
        } else {
            "simple"
        };
        let mut rows = rows();
        rows.retain(|row| row.get("hit_test") == Some(&hit_test));
        assert!(!rows.is_empty(), "rallies.csv has no {hit_test} rally");
        for row in rows {
            let number = |column: &str| row[column].parse::<f32>().unwrap();
            let ticks = number("end_tick") as u32
                - u32::from(row["life_lost"].eq_ignore_ascii_case("true"));
            let first = ticks.min((number("move_tick") as u32).saturating_sub(1));
            let legs = [
                (first, number("mouse_y")),
                (ticks - first, number("moved_mouse_y")),
            ];
            let rally = Rally::new(["y", "speed_x", "speed_y"].map(number), &legs);
            let mut outcome = game.expect_rally_to_end_at(
                &rally,
                &[["end_x", "end_y"].map(number)],
                "at the end",
            );
            if game.done("show-score") {
                outcome =
                    outcome.and(game.expect_status("at the end", &[number("hits") as u32, 3]));
            }
            outcome.unwrap_or_else(|failure| panic!("{}, {row:?}: {failure}", version.name));
        }
    }
}
