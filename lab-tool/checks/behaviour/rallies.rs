//! The same game as the original lab: from version 3.

use super::VERSION;
use super::ball::{expect_at, place};
use super::hits::{Event, watch};
use super::table::start;
use crate::rig::reread;
use std::collections::HashMap;

const LAST_TICK: u32 = 1000;

type Row = HashMap<&'static str, &'static str>;

fn rows() -> Vec<Row> {
    let cells = |line: &'static str| {
        line.split(',')
            .map(|cell| cell.trim_matches([' ', '"', '\u{feff}']))
    };
    let mut lines = include_str!("../rallies.csv").lines();
    let header = lines.next().unwrap();
    lines
        .map(|line| cells(header).zip(cells(line)).collect())
        .collect()
}

#[test]
fn recorded_rallies_play_out_as_they_did_in_the_original_game() {
    let (hit_test, step) = match VERSION {
        9 => ("pythagoras", "Round the corners"),
        _ => ("simple", "Hit only a ball that is coming"),
    };
    let mut rows: Vec<_> = (2..).zip(rows()).collect();
    rows.retain(|(_, row)| row.get("hit_test") == Some(&hit_test));
    assert!(!rows.is_empty(), "rallies.csv has no {hit_test} rally");
    reread(step);
    for (line, row) in rows {
        replay(&format!("in the rally on line {line} of rallies.csv"), &row);
    }
}

fn replay(rally: &str, row: &Row) {
    let number = |column: &str| row[column].parse::<f32>().unwrap();
    let mut game = start(["y", "speed_x", "speed_y"].map(number));
    let [mouse_y, move_tick, moved_y] = ["mouse_y", "move_tick", "moved_mouse_y"].map(number);
    let (mut hits, mut lost_on, mut end) = (0, None, place(game.ball()));
    for tick in 1..=LAST_TICK {
        let event = watch(
            &mut game,
            if (tick as f32) < move_tick {
                mouse_y
            } else {
                moved_y
            },
        );
        if event == Event::Lost {
            lost_on = Some(tick);
            break;
        }
        hits += u32::from(event == Event::Hit);
        end = place(game.ball());
    }
    let wanted = number("hits") as u32;
    assert!(
        hits == wanted,
        "{rally}, the hits came to {hits}; the original's came to {wanted}"
    );
    let lost = row["life_lost"].eq_ignore_ascii_case("true");
    let [found, wanted] = [lost_on, lost.then(|| number("end_tick") as u32)]
        .map(|tick| tick.map_or("never lost".into(), |tick| format!("lost on tick {tick}")));
    assert!(
        found == wanted,
        "{rally}, the ball was {found}; the original's was {wanted}"
    );
    expect_at(
        &format!("{rally}, at the end"),
        end,
        (number("end_x"), number("end_y")),
    );
}
