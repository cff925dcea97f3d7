//! Sheet 2: the paddle.

use super::ball::expect_guard;
use crate::checks::prelude::*;

/// A width and a height that are both allowed.
const EITHER: f32 = *HEIGHTS.start() + 10.0;

pub fn checks() -> Vec<Check> {
    vec![
        check(
            "paddle-accessors",
            "a new paddle says where and how big it is",
            says_where_it_is,
        )
        .needs(&["describe-paddle", "guard-width", "guard-height"])
        .needs_no_window(),
        check(
            "draw-paddle",
            "the window shows a grey paddle against the right edge",
            looks_right,
        )
        .needs(&["shrink", "describe-paddle", "paddle-accessors"]),
        check("follow-mouse", "the paddle follows the mouse", follows).needs(&["stay-on-court"]),
        check(
            "stay-on-court",
            "the paddle stays wholly on the court",
            stays_on_court,
        ),
        check(
            "stay-on-court",
            "a paddle of any height stays on the court",
            any_height_stays,
        )
        .needs(&["guard-height"])
        .needs_no_window(),
        check(
            "guard-width",
            "a width that is not allowed becomes the smallest",
            guards_width,
        )
        .needs_no_window(),
        check(
            "guard-height",
            "a height that is not allowed becomes the smallest",
            guards_height,
        )
        .needs_no_window(),
    ]
}

fn says_where_it_is(game: &mut Driver) -> Outcome {
    for size in [[40.0, 120.0], [EITHER + 1.0, EITHER], [150.5, 75.0]] {
        let [width, height, x, y] = game.measure(&probes::PADDLE, &size)?;
        expect!(
            [width, height] == size,
            "a paddle made {} by {} said that it was {width} by {height}",
            size[0],
            size[1]
        );
        let wanted = [COURT - width / 2.0, MIDDLE];
        expect!(
            [x, y] == wanted,
            "a new paddle {width} wide had its centre at {}, not {}",
            point([x, y]),
            point(wanted)
        );
    }
    Ok(())
}

fn looks_right(game: &mut Driver) -> Outcome {
    game.start_anyhow();
    let view = game.look()?;
    let paddle = game.paddle_in(&view)?;
    game.paddle_look().expect_of(paddle, &view)?;
    let wanted = [COURT - paddle.size[0] / 2.0, MIDDLE];
    expect!(
        is_near(paddle.centre, wanted),
        "the paddle was drawn at {}, not {}",
        point(paddle.centre),
        point(wanted)
    );
    Ok(())
}

fn follows(game: &mut Driver) -> Outcome {
    let (mut rng, room) = (seeded(), COURT - PADDLE_HEIGHT);
    let heights = (0..10).map(|_| (PADDLE_HEIGHT + (rng.f32() * room * 2.0).round()) / 2.0);
    expect_following(game, heights)
}

fn stays_on_court(game: &mut Driver) -> Outcome {
    let near_the_top = [5.0, 0.0, PADDLE_HEIGHT / 2.0 - 0.5, PADDLE_HEIGHT / 2.0];
    expect_following(game, near_the_top.into_iter().flat_map(|y| [y, COURT - y]))
}

fn expect_following(game: &mut Driver, heights: impl Iterator<Item = f32>) -> Outcome {
    game.start_anyhow();
    for mouse_y in heights {
        game.frames(1, mouse_y);
        let (found, wanted) = (
            rounded(game.paddle()?.centre[1]),
            game.physics.paddle_y(mouse_y),
        );
        expect!(
            found == wanted,
            "with the mouse at y = {mouse_y}, the paddle's centre was at y = {found}, not {wanted}"
        );
    }
    Ok(())
}

fn any_height_stays(game: &mut Driver) -> Outcome {
    for height in [240.0, EITHER, 175.0] {
        for mouse_y in [5.0, COURT - 5.0, 40.0, MIDDLE + 1.0, COURT - 100.0] {
            let [found] = game.measure(&probes::FOLLOW, &[PADDLE_WIDTH, height, mouse_y])?;
            let wanted = mouse_y.clamp(height / 2.0, COURT - height / 2.0);
            expect!(
                found == wanted,
                "with the mouse at y = {mouse_y}, a paddle {height} high had its centre at y = {found}, not {wanted}"
            );
        }
    }
    Ok(())
}

fn guards_width(game: &mut Driver) -> Outcome {
    expect_guard("width", WIDTHS, |asked| {
        let [set, other] = game.measure(&probes::SET_WIDTH, &[asked, EITHER])?;
        expect!(other == 0.0, "`set_width` changed the height");
        let [made, _, _, _] = game.measure(&probes::PADDLE, &[asked, PADDLE_HEIGHT])?;
        Ok([made, set])
    })
}

fn guards_height(game: &mut Driver) -> Outcome {
    expect_guard("height", HEIGHTS, |asked| {
        let [set, other] = game.measure(&probes::SET_HEIGHT, &[asked, EITHER])?;
        expect!(other == 0.0, "`set_height` changed the width");
        let [_, made, _, _] = game.measure(&probes::PADDLE, &[PADDLE_WIDTH, asked])?;
        Ok([made, set])
    })
}
