//! Does to the game what the tool asks, and tells the tool what it sees.

use crate::app::{App, LoopMode};
use crate::clock::{self, READS, TICK, TICKS};
use crate::link::{self, DOING, Doing};
use crate::{dialogs, dice, input, picture, probe};
use nannou::prelude::{Update, WindowEvent};
use protocol::{Action, Caller, Reply, Shape, View};
use std::any::Any;
use std::time::{Duration, Instant};

/// The frames in which a game must open its next dialog.
const FRAMES_BETWEEN_DIALOGS: u32 = 5;
/// How often a long run of frames tells the tool that it is not stuck.
const REPORT_INTERVAL: Duration = Duration::from_millis(50);

/// A sketch, whatever its model. This keeps the code below out of each student's build.
pub trait Sketch {
    fn start(&mut self, app: &App);
    fn hear(&mut self, app: &App, event: WindowEvent);
    fn step(&mut self, app: &App, update: Update);
    fn close(&mut self, app: &App);
    fn running(&self) -> Option<&dyn Any>;
}

struct Player<'a> {
    sketch: &'a mut dyn Sketch,
    app: App,
    /// Since the game's start.
    time: Duration,
    /// Whether there was an event since the last update. `LoopMode::Wait` needs one.
    is_woken: bool,
    /// The last shapes that were drawn, and after how many frames.
    drawn: Option<(Vec<Shape>, u64)>,
    /// Those of an earlier frame.
    before: Option<Vec<Shape>>,
    has_unasked_answer: bool,
    last_report: Instant,
}

pub fn obey_the_tool(sketch: &mut dyn Sketch) {
    let mut player = Player {
        sketch,
        app: App::new(),
        time: Duration::ZERO,
        is_woken: true,
        drawn: None,
        before: None,
        has_unasked_answer: false,
        last_report: Instant::now(),
    };
    for actions in link::requests() {
        let plays = |action: &Action| matches!(action, Action::Frames { .. } | Action::Answer(_));
        let (last_to_play, mut reply) = (actions.iter().rposition(plays), None);
        for (index, action) in actions.into_iter().enumerate() {
            reply = player.act(action, Some(index) == last_to_play);
        }
        link::send(&reply.unwrap_or_else(|| Reply::View(player.look())));
    }
    std::process::exit(0);
}

impl Player<'_> {
    /// To tell what has moved, the frame before the one that is looked at is drawn too.
    fn act(&mut self, action: Action, is_looked_at: bool) -> Option<Reply> {
        match action {
            Action::Script(scripts) => dice::script(scripts),
            Action::Seed(seed) => dice::seed(seed),
            Action::Start => {
                (self.time, self.is_woken) = (Duration::ZERO, true);
                (self.app, self.has_unasked_answer) = (App::new(), false);
                (self.drawn, self.before) = (None, None);
                dialogs::close_all();
                dice::start_game();
                self.sketch.start(&self.app);
            }
            Action::MoveMouse(point) => {
                let event = input::move_mouse(&mut self.app, point);
                self.tell(Vec::from_iter(event));
            }
            Action::Input(input) => {
                let events = input::apply(&mut self.app, input);
                self.tell(events);
            }
            Action::Frames {
                count,
                ticks_each,
                until,
            } => self.frames(count, ticks_each, until, is_looked_at),
            Action::Answer(answer) => {
                for _ in 0..FRAMES_BETWEEN_DIALOGS {
                    if dialogs::shown().is_empty() {
                        self.frame(1, false);
                    }
                }
                self.has_unasked_answer |= dialogs::shown().is_empty();
                dialogs::give(answer);
                self.frame(1, is_looked_at);
            }
            Action::Close => self.sketch.close(&self.app),
            Action::Probe {
                name,
                numbers,
                text,
            } => {
                dice::start_frame();
                return Some(Reply::Probed(probe::call(&name, &numbers, &text)));
            }
        }
        None
    }

    fn tell(&mut self, events: Vec<WindowEvent>) {
        for event in events {
            self.is_woken = true;
            self.call(|sketch, app| sketch.hear(app, event));
        }
    }

    /// Runs a function of the game's, which may quit.
    fn call(&mut self, function: impl FnOnce(&mut dyn Sketch, &App)) {
        DOING.set(Doing::Frame);
        function(self.sketch, &self.app);
        DOING.set(Doing::NoFrame);
        if self.app.has_quit.get() {
            self.sketch.close(&self.app);
        }
    }

    fn frames(&mut self, count: u32, ticks_each: u32, until: Option<Caller>, is_looked_at: bool) {
        dice::start_action();
        for number in 1..=count {
            self.frame(ticks_each, is_looked_at && number == count);
            if self.sketch.running().is_none() || until.as_ref().is_some_and(dice::has_picked) {
                break;
            }
        }
    }

    fn frame(&mut self, ticks: u32, is_looked_at: bool) {
        let is_drawn = self.drawn.as_ref().map(|(_, frames)| *frames) == Some(self.app.frames);
        if is_looked_at && !is_drawn {
            self.draw();
        }
        TICKS.set(ticks);
        READS.set(0);
        clock::advance(TICK * ticks);
        dice::start_frame();
        let app = &mut self.app;
        app.frames += 1;
        self.time += TICK * ticks;
        let is_resting = matches!(app.loop_mode(), LoopMode::Wait) && !self.is_woken;
        if !is_resting {
            self.is_woken = false;
            app.duration.since_prev_update = self.time - app.duration.since_start;
            app.duration.since_start = self.time;
            app.time = self.time.as_secs_f32();
            let update = Update {
                since_last: app.duration.since_prev_update,
                since_start: self.time,
            };
            self.call(|sketch, app| sketch.step(app, update));
        }
        if self.last_report.elapsed() > REPORT_INTERVAL {
            link::send(&Reply::Working);
            self.last_report = Instant::now();
        }
    }

    fn draw(&mut self) -> View {
        let view = self.app.window.view.borrow();
        let model = self.sketch.running();
        let model = model.filter(|_| self.app.window.is_built.get());
        if let Some((model, view)) = model.zip(view.as_ref()) {
            DOING.set(Doing::Frame);
            view(&self.app, model);
            DOING.set(Doing::NoFrame);
        }
        let mut seen = picture::take();
        seen.is_open = model.is_some();
        seen.size = self.app.window.size.get().to_array();
        seen.shows_pointer = self.app.window.shows_pointer.get();
        let last = self.drawn.replace((seen.shapes.clone(), self.app.frames));
        if let Some((shapes, _)) = last.filter(|(_, frames)| *frames < self.app.frames) {
            self.before = Some(shapes);
        }
        for shape in &mut seen.shapes {
            shape.has_moved = self.before.as_ref().is_some_and(|old| !old.contains(shape));
        }
        seen
    }

    fn look(&mut self) -> View {
        View {
            callers: dice::recent_callers(),
            dialogs: dialogs::shown(),
            has_lost_dialog: dialogs::is_one_lost(),
            has_unasked_answer: self.has_unasked_answer,
            clock_reads: READS.get(),
            ..self.draw()
        }
    }
}
