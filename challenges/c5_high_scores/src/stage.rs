//! The window, the clock, the mouse and random numbers. This file is given.

use nannou::prelude::*;
use nannou::winit::dpi::{LogicalSize, PhysicalPosition};
use nannou::winit::event::{ElementState, WindowEvent};
use nannou::winit::window::WindowBuilder;
use rand::{Rng, SeedableRng, rngs::StdRng};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};
use std::{env, panic, process, thread};

/// The court's width in pixels: x is 0 on the left and grows to the right.
pub const WIDTH: f32 = 600.0;
/// The court's height in pixels: y is 0 at the top and grows downwards.
pub const HEIGHT: f32 = 600.0;
/// One step of the game. There are 60 in a second.
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// The court's width and height together.
const COURT: Vec2 = nannou::glam::const_vec2!([WIDTH, HEIGHT]);
/// After a longer gap between two frames, the lost time is not made up.
const STALL: Duration = Duration::from_millis(100);
/// Many "60 Hz" displays run at 59.94, so each frame is 17 microseconds late.
/// A tick may stretch by a little more than that, to keep step and avoid stutter.
const STRETCH: Duration = Duration::from_micros(21);
/// The usual heights of a window's title bar and a desktop's task bar, in pixels.
const TITLE_BAR: f32 = 30.0;
const TASK_BAR: f32 = 50.0;
/// The size of a label's letters, in pixels.
const FONT_SIZE: u32 = 14;

/// The source of random numbers. The same `PONG_SEED` always gives the same ones.
static DICE: LazyLock<Mutex<StdRng>> = LazyLock::new(|| {
    let Some(text) = env::var_os("PONG_SEED") else {
        return Mutex::new(StdRng::from_entropy());
    };
    let Ok(seed) = text.to_string_lossy().trim().parse() else {
        eprintln!("PONG_SEED is {text:?}: use a whole number, 0 to 2^64 - 1.");
        process::exit(1);
    };
    Mutex::new(StdRng::seed_from_u64(seed))
});

/// A random number from `low` up to, but not including, `high`.
#[track_caller] // A panic here names the line that called `random`.
pub fn random(low: f32, high: f32) -> f32 {
    assert!(low < high, "random({low}, {high}) has nothing to pick from");
    DICE.lock().unwrap().gen_range(low..high)
}

/// Gets ready to start nannou. Call it first in `main`.
pub fn prepare() {
    // Refuse a bad seed before any window opens.
    LazyLock::force(&DICE);
    prefer_x11();
    // nannou's libraries for windows (winit) and graphics (wgpu) panic when they cannot
    // start. Put that in plain words, and leave any other panic for Rust to report.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let why = panic.to_string().replace("panicked at", "a failure in");
        match panic.location() {
            Some(place) if place.file().contains("winit") => give_up("display", &why),
            Some(place) if place.file().contains("wgpu") => give_up("graphics driver", &why),
            _ => report(panic),
        }
    }));
}

/// The open window, with its clock and mouse.
pub struct Stage {
    next_tick: Instant,
    /// Where nannou had the pointer at the last frame, to tell whether it has moved.
    last_pointer: Option<Vec2>,
    mouse: Vec2,
}

impl Stage {
    /// Opens the window. nannou calls `view` to fill each frame of it.
    pub fn open<M: 'static>(app: &App, title: &str, view: fn(&App, &M, Frame)) -> Stage {
        // Ask little of the graphics card, so that old laptops can play.
        let mut device = wgpu::default_device_descriptor();
        device.limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(device.limits);
        let window = app
            .new_window()
            .window(centred_window(app))
            .title(title)
            .decorations(!is_set("WAYLAND_DISPLAY")) // See `prefer_x11`.
            .device_descriptor(device)
            .msaa_samples(1) // Smooth edges would take four samples of every pixel.
            .view(view)
            .raw_event(quit_on_escape::<M>);
        match window.build() {
            // The window is open, so all panics are Rust's to report again.
            Ok(_) => drop(panic::take_hook()),
            Err(window::BuildError::WinitOsError(why)) => give_up("display", &why.to_string()),
            Err(why) => give_up("graphics driver", &why.to_string()),
        }
        app.set_exit_on_escape(false);
        app.main_window().set_cursor_visible(false);
        Stage {
            next_tick: Instant::now(),
            last_pointer: None,
            mouse: COURT / 2.0,
        }
    }

    /// Rests until a tick is due, then says how many are. Call it once a frame.
    pub fn ticks_due(&mut self) -> u32 {
        thread::sleep(self.next_tick.saturating_duration_since(Instant::now()));
        count_ticks(&mut self.next_tick, Instant::now())
    }

    /// Where the mouse last moved to in the window: the centre, until it moves.
    pub fn mouse(&mut self, app: &App) -> Vec2 {
        let pointer = app.mouse.position();
        let has_moved = self.last_pointer.is_some_and(|last| last != pointer);
        if has_moved && app.window_rect().contains(pointer) {
            self.mouse = to_court(app, pointer);
        }
        self.last_pointer = Some(pointer);
        self.mouse
    }

    /// Shades whatever lies outside the court, and puts the drawing on the screen.
    pub fn show(&self, app: &App, draw: &Draw, frame: Frame) {
        // A dark grey sheet as large as the window lies against each side of the court.
        let sheet = app.window_rect().wh() / zoom(app);
        for side in [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y] {
            let centre = COURT / 2.0 + side * (COURT + sheet) / 2.0;
            draw.rect().xy(centre).wh(sheet).rgb8(24, 24, 24);
        }
        draw.to_frame(app, &frame).unwrap();
    }
}

/// An empty black court, as large as fits the window, to draw on in its own pixels.
pub fn court(app: &App) -> Draw {
    let draw = app.draw().scale(zoom(app));
    draw.background().color(BLACK);
    // nannou's y grows upwards from the middle. Flip it, and start from the corner.
    draw.scale_y(-1.0).xy(-COURT / 2.0)
}

/// Writes small grey text across the court, centred, at the height `y`.
pub fn label(draw: &Draw, text: &str, y: f32) {
    // Flip the letters upright. At twice the size and halved, they stay sharp on a projector.
    let draw = draw.x_y(WIDTH / 2.0, y).scale_y(-1.0).scale(0.5);
    let line = draw.text(text).color(DARKGRAY);
    line.w(2.0 * WIDTH).font_size(2 * FONT_SIZE);
}

/// Turns one of nannou's points (from the middle, y upwards) into the court's.
pub fn to_court(app: &App, point: Vec2) -> Vec2 {
    vec2(point.x, -point.y) / zoom(app) + COURT / 2.0
}

/// Counts the ticks that are due at `now`, and moves `next_tick` past them.
pub fn count_ticks(next_tick: &mut Instant, now: Instant) -> u32 {
    let last_tick = *next_tick - TICK;
    if now > last_tick + STALL {
        *next_tick = now;
    }
    *next_tick = now.min(*next_tick + STRETCH);
    let overdue = (now - *next_tick).div_duration_f32(TICK) as u32;
    let ticks = 1 + overdue;
    *next_tick += TICK * ticks;
    ticks
}

/// How much the court is enlarged to fit the window. Never 0, even when that is minimised.
fn zoom(app: &App) -> f32 {
    (app.window_rect().wh().max(Vec2::ONE) / COURT).min_element()
}

/// A window in the middle of the main screen: the court's size, or as much as fits.
fn centred_window(app: &App) -> WindowBuilder {
    let window = WindowBuilder::new().with_inner_size(LogicalSize::new(WIDTH, HEIGHT));
    // Wayland has no main screen.
    let Some(screen) = app.primary_monitor().or(app.available_monitors().pop()) else {
        return window;
    };
    // A screen counts in dots. At 150 % scaling, there are 1.5 of them to a pixel.
    let dots = screen.scale_factor() as f32;
    let origin = Vec2::from(<[f32; 2]>::from(screen.position()));
    let whole = Vec2::from(<[f32; 2]>::from(screen.size())) / dots;
    // The task bar may be on any side.
    let room = whole - Vec2::splat(TITLE_BAR + 2.0 * TASK_BAR);
    if room.min_element() <= 0.0 {
        return window; // The screen does not know its size.
    }
    let size = COURT * (room / COURT).min_element().min(1.0);
    let corner = origin + (whole - size - Vec2::Y * TITLE_BAR) / 2.0 * dots;
    window
        .with_inner_size(LogicalSize::new(size.x, size.y))
        .with_position(PhysicalPosition::new(corner.x, corner.y))
}

/// Only a fresh press counts: nannou would also quit on the Esc that closed a dialog.
fn quit_on_escape<M>(app: &App, _model: &mut M, event: &WindowEvent) {
    if let WindowEvent::KeyboardInput {
        input,
        is_synthetic: false,
        ..
    } = event
    {
        let key = (input.state, input.virtual_keycode);
        if key == (ElementState::Pressed, Some(Key::Escape)) {
            app.quit();
        }
    }
}

/// Linux has two window systems. On Wayland, nannou's title bar can crash it at 200 %
/// scaling. So use X11 where there is one, and on Wayland go without a title bar.
fn prefer_x11() {
    let wants_wayland = env::var("WINIT_UNIX_BACKEND").is_ok_and(|name| name == "wayland");
    if is_set("DISPLAY") && !wants_wayland {
        // SAFETY: no other thread is running yet to read the environment.
        unsafe {
            env::set_var("WINIT_UNIX_BACKEND", "x11");
            // OpenGL takes Wayland if it can find it, and then refuses an X11 window.
            env::set_var("WAYLAND_DISPLAY", "");
            // The dialog programs, zenity and kdialog, now cannot find it either.
            env::set_var("GDK_BACKEND", "x11");
            env::set_var("QT_QPA_PLATFORM", "xcb");
        }
    }
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn give_up(missing: &str, why: &str) -> ! {
    eprintln!("Pong cannot open a window: it found no {missing} that it can use.");
    eprintln!("The reason: {why}");
    eprintln!("See \"No window opens\" in lab-notes/setup.md.");
    process::exit(1);
}
