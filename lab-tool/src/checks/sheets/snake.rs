//! Challenge 6: Snake.

use crate::checks::player::Player;
use crate::checks::prelude::*;
use crate::checks::screen::Screen;
use protocol::Key;
use std::collections::BTreeSet;

/// A column and a row.
type Cell = [i32; 2];

const CELLS: i32 = 20;
const CELL_SIZE: f32 = 30.0;
const START: [Cell; 3] = [[5, 10], [4, 10], [3, 10]];
const WAYS: [(Key, Cell); 4] = [
    (Key::Up, [0, -1]),
    (Key::Down, [0, 1]),
    (Key::Left, [-1, 0]),
    (Key::Right, [1, 0]),
];

pub fn checks() -> Vec<Check> {
    vec![
        check("open-window", "a black window opens, 600 by 600", opens),
        check("grid", "a cell knows where its middle is", finds_centres),
        check(
            "snake-body",
            "the snake starts as three green squares",
            |game| Walk::start(game, 1)?.expect_snake("at the start"),
        )
        .needs(&["grid", "paint-trait"]),
        check(
            "directions",
            "a direction finds the next cell",
            finds_next_cells,
        ),
        check(
            "clock",
            "the snake moves eight times a second, on any computer",
            keeps_time,
        ),
        check(
            "steer",
            "the arrow keys turn the snake, but never into its neck",
            steers,
        )
        .needs(&["directions"]),
        check(
            "food",
            "there is food in a random cell, and never on the snake",
            places_food,
        )
        .needs(&["paint-trait"]),
        check(
            "paint-trait",
            "`view` draws the snake and the food with `Paint`",
            paints,
        ),
        check(
            "grow",
            "eating makes the snake longer, scores one, and brings new food",
            grows,
        ),
        check(
            "game-over",
            "leaving the board ends the game, and Space starts a new one",
            ends_at_a_wall,
        ),
        check(
            "game-over",
            "running into the snake ends the game",
            ends_at_its_body,
        ),
    ]
}

/// A game, with where its snake should be.
struct Walk<'a> {
    player: Player<'a>,
    screen: Screen,
    body: Vec<Cell>,
    way: Cell,
    grows: bool,
    steps: u32,
    ticks: u32,
}

impl<'a> Walk<'a> {
    fn start(game: &Driver<'a>, seed: u32) -> Outcome<Walk<'a>> {
        let mut player = Player::new(game.program.another());
        player.start(seed);
        let (screen, grows) = (player.look()?, game.done("grow"));
        Ok(Walk {
            player,
            screen,
            body: START.into(),
            way: [1, 0],
            grows,
            steps: 0,
            ticks: 0,
        })
    }

    fn press(&mut self, key: Key) {
        self.player.tap(key);
        let (_, way) = WAYS.into_iter().find(|(other, _)| *other == key).unwrap();
        if self.next(way) != self.body[1] {
            self.way = way;
        }
    }

    fn next(&self, way: Cell) -> Cell {
        [self.body[0][0] + way[0], self.body[0][1] + way[1]]
    }

    /// Waits until just after the next step is due. A step takes seven and a half ticks.
    fn step(&mut self) -> Outcome {
        let head = self.next(self.way);
        self.body.insert(0, head);
        if !(self.grows && food(&self.screen).contains(&head)) {
            self.body.pop();
        }
        self.steps += 1;
        let ticks = 15 * self.steps / 2 + 1;
        self.screen = self.player.look_after(ticks - self.ticks)?;
        self.ticks = ticks;
        Ok(())
    }

    fn expect_snake(&self, when: &str) -> Outcome {
        let (found, wanted) = (snake(&self.screen), BTreeSet::from_iter(self.body.clone()));
        expect!(
            found == wanted,
            "{when}, the snake's cells, as [column, row] from left to right, were {found:?}, not {wanted:?}"
        );
        Ok(())
    }

    /// Goes to the food, and eats it. `false` if the snake has shut itself in.
    fn eat(&mut self) -> Outcome<bool> {
        let Some(goal) = food(&self.screen).pop_first() else {
            return Err(Failure::Wrong("the window showed no red food".into()));
        };
        for _ in 0..CELLS * CELLS {
            let distance = |cell: Cell| (cell[0] - goal[0]).abs() + (cell[1] - goal[1]).abs();
            let is_free = |cell: Cell| is_on_board(cell) && !self.body.contains(&cell);
            let free = WAYS.into_iter().filter(|(_, way)| is_free(self.next(*way)));
            let Some((key, _)) = free.min_by_key(|(_, way)| distance(self.next(*way))) else {
                break;
            };
            self.press(key);
            self.step()?;
            let has_eaten = self.body[0] == goal;
            self.expect_snake(if has_eaten {
                "just after it ate"
            } else {
                "on its way to the food"
            })?;
            if has_eaten {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn expect_the_end(&mut self, when: &str) -> Outcome {
        expect!(
            self.screen.says("game over"),
            "{when}, the window did not say \"Game over\""
        );
        let later = self.player.look_after(40)?;
        expect!(
            snake(&later) == snake(&self.screen),
            "{when}, the snake went on moving"
        );
        Ok(())
    }
}

fn is_on_board(cell: Cell) -> bool {
    cell.iter().all(|it| (0..CELLS).contains(it))
}

/// The cells that are mostly filled by a shape in which this part of the colour is the strongest.
fn cells(screen: &Screen, part: usize) -> BTreeSet<Cell> {
    let shapes = screen.shapes.iter().filter(|it| {
        let is_strongest = (0..3)
            .all(|other| other == part || it.colour[part] > it.colour[other].saturating_add(40));
        it.is_filled
            && is_strongest
            && it
                .size
                .iter()
                .all(|side| (CELL_SIZE / 2.0..=CELL_SIZE).contains(side))
    });
    shapes
        .map(|it| it.centre.map(|pixels| (pixels / CELL_SIZE).floor() as i32))
        .collect()
}

fn food(screen: &Screen) -> BTreeSet<Cell> {
    cells(screen, 0)
}

fn snake(screen: &Screen) -> BTreeSet<Cell> {
    cells(screen, 1)
}

fn opens(game: &mut Driver) -> Outcome {
    let screen = Walk::start(game, 1)?.screen;
    expect!(screen.is_open, "the program opened no window");
    let [width, height] = screen.size;
    expect!(
        screen.size == [CELLS as f32 * CELL_SIZE; 2],
        "the window was {width} by {height}"
    );
    expect!(
        screen.background.is_some(),
        "the frame had no background, or was not put on the screen"
    );
    Ok(())
}

fn finds_centres(game: &mut Driver) -> Outcome {
    for cell in [
        [0.0, 0.0],
        [5.0, 10.0],
        [19.0, 0.0],
        [3.0, 19.0],
        [10.0, 9.0],
    ] {
        let found = game.measure(&probes::CELL_CENTRE, &cell)?;
        let [x, y] = cell.map(|it| (it + 0.5 - CELLS as f32 / 2.0) * CELL_SIZE);
        expect!(
            is_near(found, [x, -y]),
            "the middle of column {} and row {} was {}, not {}",
            cell[0],
            cell[1],
            point(found),
            point([x, -y])
        );
    }
    Ok(())
}

fn finds_next_cells(game: &mut Driver) -> Outcome {
    for [column, row] in [[5, 10], [0, 0], [19, 19]] {
        for (key, way) in WAYS {
            let found = game.call(
                &probes::NEXT_CELL,
                &[column as f32, row as f32],
                &format!("{key:?}"),
            )?;
            let wanted = format!("{:?}", [column + way[0], row + way[1]]);
            expect!(
                found == wanted,
                "{key:?} from column {column} and row {row} led to {found}, not {wanted}"
            );
        }
    }
    Ok(())
}

fn keeps_time(game: &mut Driver) -> Outcome {
    let mut walk = Walk::start(game, 1)?;
    for step in 1..=12 {
        walk.step()?;
        walk.expect_snake(&format!("after {} milliseconds", 125 * step))?;
    }
    let cases = [
        (&[12, 12][..], 3, "one frame of 0.2 seconds and another"),
        (&[300, 1], 2, "a frame of five seconds"),
    ];
    for (frames, steps, when) in cases {
        let mut walk = Walk::start(game, 1)?;
        frames
            .iter()
            .for_each(|&ticks| walk.player.slow_frame(ticks));
        let head = snake(&walk.player.look()?)
            .pop_last()
            .map_or(0, |cell| cell[0]);
        let moved = head - START[0][0];
        expect!(
            moved == steps,
            "after {when}, the snake had moved {moved} cells, not {steps}"
        );
    }
    Ok(())
}

fn steers(game: &mut Driver) -> Outcome {
    use Key::{Down, Left, Right, Up};
    let mut walk = Walk::start(game, 1)?;
    let turns: [&[Key]; 10] = [
        &[Up],
        &[Down],
        &[Right],
        &[Left],
        &[Down],
        &[Up],
        &[Left],
        &[Right],
        &[Up, Right],
        &[Left, Down],
    ];
    for keys in turns {
        keys.iter().for_each(|&key| walk.press(key));
        for _ in 0..2 {
            walk.step()?;
            walk.expect_snake(&format!("after the keys {keys:?}"))?;
        }
    }
    Ok(())
}

fn places_food(game: &mut Driver) -> Outcome {
    let (mut player, mut seen) = (Walk::start(game, 1)?.player, BTreeSet::new());
    for seed in 1..=600 {
        player.start(seed);
        let found = food(&player.look()?);
        expect!(
            found.len() == 1,
            "the window showed {} red squares, and should show one",
            found.len()
        );
        let cell = *found.first().unwrap();
        expect!(is_on_board(cell), "the food was off the board, at {cell:?}");
        expect!(
            !START.contains(&cell),
            "the food was on the snake, at {cell:?}"
        );
        seen.extend([(0, cell[0]), (1, cell[1])]);
    }
    expect!(
        seen.len() as i32 == 2 * CELLS,
        "in 600 games, some columns or rows never had the food"
    );
    Ok(())
}

fn paints(game: &mut Driver) -> Outcome {
    for (blue, wanted) in [(&probes::BLUE_SNAKE, START.len()), (&probes::BLUE_FOOD, 1)] {
        game.expect_function(&blue.function)?;
        let mut player = Player::new(game.program.replacing(blue.name));
        player.start(1);
        let (key, found) = (blue.function.key, cells(&player.look()?, 2).len());
        expect!(
            found == wanted,
            "in a copy where `{key}` returns BLUE, {found} squares were blue, not {wanted}"
        );
    }
    Ok(())
}

fn grows(game: &mut Driver) -> Outcome {
    let mut walk = Walk {
        grows: true,
        ..Walk::start(game, 2)?
    };
    for score in 0..6 {
        walk.screen
            .expect_number(&format!("after {score} pieces of food"), "Score", score)?;
        if !walk.eat()? {
            break;
        }
        let is_free = food(&walk.screen)
            .iter()
            .all(|cell| !walk.body.contains(cell));
        expect!(is_free, "after the snake ate, the food was on the snake");
    }
    Ok(())
}

fn ends_at_a_wall(game: &mut Driver) -> Outcome {
    use Key::{Down, Left, Right, Up};
    for keys in [&[Right][..], &[Up], &[Down], &[Up, Left]] {
        let (mut walk, mut keys) = (Walk::start(game, 3)?, keys.iter());
        while is_on_board(walk.body[0]) {
            let head = walk.body[0];
            expect!(
                !walk.screen.says("game over"),
                "the game was over while the head was at {head:?}"
            );
            keys.next().into_iter().for_each(|&key| walk.press(key));
            walk.step()?;
        }
        walk.expect_the_end(&format!("after the head went to {:?}", walk.body[0]))?;
        walk.player.tap(Key::Space);
        (walk.screen, walk.body) = (walk.player.look_after(1)?, START.into());
        walk.expect_snake("after Space")?;
    }
    Ok(())
}

fn ends_at_its_body(game: &mut Driver) -> Outcome {
    for seed in 4.. {
        let mut walk = Walk::start(game, seed)?;
        let is_clear = |cell: Cell| cell.iter().all(|it| (2..CELLS - 2).contains(it));
        if !(walk.eat()? && walk.eat()? && is_clear(walk.body[0])) {
            expect!(seed < 40, "the food was always near an edge of the board");
            continue;
        }
        // A snake of five cells that keeps turning the same way must run into itself.
        while !walk.body[1..].contains(&walk.body[0]) {
            let right = [-walk.way[1], walk.way[0]];
            walk.press(WAYS.into_iter().find(|(_, way)| *way == right).unwrap().0);
            walk.step()?;
        }
        return walk.expect_the_end("after the snake ran into itself");
    }
    Ok(())
}
