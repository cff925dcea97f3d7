//! The window, the clock, the mouse and random numbers. This file is given.

use nannou::draw::{Renderer, RendererBuilder};
use nannou::prelude::*;
use nannou::winit::event::{ElementState::Pressed, WindowEvent, WindowEvent::KeyboardInput};
use rand::{Rng, SeedableRng, rngs::StdRng};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};
use std::{cell::RefCell, env, panic, process, thread};

/// The court's width in pixels: x is 0 on the left and grows to the right.
pub const WIDTH: f32 = 600.0;
/// The court's height in pixels: y is 0 at the top and grows downwards.
pub const HEIGHT: f32 = 600.0;
/// One step of the game. There are 60 in a second.
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// After a longer gap between two frames, the lost time is not made up.
const STALL: Duration = Duration::from_millis(100);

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
pub fn random(low: f32, high: f32) -> f32 {
    DICE.lock().unwrap().gen_range(low..high)
}

/// Gets ready to start nannou. Call it first in `main`.
pub fn prepare() {
    LazyLock::force(&DICE);
    // nannou's Wayland title bar crashes it at 200 % scaling, so prefer X11.
    if is_set("DISPLAY") && !is_set("WINIT_UNIX_BACKEND") {
        // SAFETY: no other thread is running yet to read the environment.
        unsafe { env::set_var("WINIT_UNIX_BACKEND", "x11") };
    }
    // nannou panics when it cannot open a window. Say so in plain words instead.
    panic::set_hook(Box::new(|_| {
        eprintln!("Pong cannot open a window: no display, or no usable graphics driver.");
        eprintln!("See \"No window opens\" in lab-notes/setup.md.");
        process::exit(1);
    }));
}

/// The open window, with its clock and mouse.
pub struct Stage {
    renderer: RefCell<Renderer>,
    next_tick: Instant,
    last_pointer: Option<Vec2>,
    mouse: Vec2,
}

impl Stage {
    /// Opens the window. nannou calls `view` to fill each frame of it.
    pub fn open<M: 'static>(app: &App, title: &str, view: fn(&App, &M, Frame)) -> Stage {
        // Ask little of the graphics card, so that old laptops can play.
        let mut device = wgpu::default_device_descriptor();
        device.limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(device.limits);
        app.new_window()
            .title(title)
            .size(WIDTH as u32, HEIGHT as u32)
            .decorations(is_set("DISPLAY") || !is_set("WAYLAND_DISPLAY"))
            .device_descriptor(device)
            .msaa_samples(1)
            .view(view)
            .raw_event(quit_on_escape::<M>)
            .build()
            .unwrap();
        // From here on a panic is a mistake in the game, for Rust to report.
        drop(panic::take_hook());
        app.set_exit_on_escape(false);
        let window = app.main_window();
        window.set_cursor_visible(false);
        // Smaller buffers than nannou's usual ones make each frame cheaper.
        let renderer = RendererBuilder::new()
            .glyph_cache_size([512 * window.scale_factor().ceil() as u32; 2])
            .glyph_cache_position_tolerance(1.0)
            .depth_format(wgpu::TextureFormat::Depth16Unorm)
            .build(window.device(), [2, 2], 1.0, 1, Frame::TEXTURE_FORMAT);
        Stage {
            renderer: RefCell::new(renderer),
            next_tick: Instant::now(),
            last_pointer: None,
            mouse: vec2(WIDTH, HEIGHT) / 2.0,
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
        let last = self.last_pointer.replace(pointer).unwrap_or(pointer);
        if pointer != last && app.window_rect().contains(pointer) {
            self.mouse = to_court(app, pointer);
        }
        self.mouse
    }

    /// Shades whatever lies outside the court, and puts the drawing on the screen.
    pub fn show(&self, app: &App, draw: &Draw, frame: Frame) {
        for (x, y) in [(-5.0, 0.5), (6.0, 0.5), (0.5, -5.0), (0.5, 6.0)] {
            let shade = draw.rect().rgb8(24, 24, 24).x_y(x * WIDTH, y * HEIGHT);
            shade.w_h(10.0 * WIDTH, 10.0 * HEIGHT);
        }
        let (window, mut renderer) = (app.main_window(), self.renderer.borrow_mut());
        renderer.render_to_frame(window.device(), draw, window.scale_factor(), &frame);
    }
}

/// An empty black court, as large as fits the window, to draw on in its own pixels.
pub fn court(app: &App) -> Draw {
    let draw = app.draw().scale(zoom(app));
    draw.background().color(BLACK);
    draw.scale_y(-1.0).x_y(-WIDTH / 2.0, -HEIGHT / 2.0)
}

/// Writes small grey text across the court, centred, at the height `y`.
pub fn label(draw: &Draw, text: &str, y: f32) {
    // Drawn at twice the size and halved, it stays sharp on a projector.
    let draw = draw.x_y(WIDTH / 2.0, y).scale(0.5).scale_y(-1.0);
    draw.text(text).w(2.0 * WIDTH).font_size(28).color(DARKGRAY);
}

/// Turns one of nannou's points (from the middle, y upwards) into the court's.
pub fn to_court(app: &App, point: Vec2) -> Vec2 {
    vec2(point.x, -point.y) / zoom(app) + vec2(WIDTH, HEIGHT) / 2.0
}

/// Counts the ticks that are due at `now`, and moves `next_tick` past them.
pub fn count_ticks(next_tick: &mut Instant, now: Instant) -> u32 {
    if now > *next_tick + (STALL - TICK) {
        *next_tick = now;
    }
    // Many "60 Hz" displays run at 59.94. Keeping step with them avoids stutter.
    *next_tick = now.min(*next_tick + TICK / 800);
    let ticks = 1 + (now - *next_tick).div_duration_f32(TICK) as u32;
    *next_tick += TICK * ticks;
    ticks
}

fn zoom(app: &App) -> f32 {
    (app.window_rect().wh().max(Vec2::ONE) / vec2(WIDTH, HEIGHT)).min_element()
}

/// Only a fresh press counts: nannou would also quit on the Esc that closed a dialog.
fn quit_on_escape<M>(app: &App, _model: &mut M, event: &WindowEvent) {
    if let KeyboardInput {
        input,
        is_synthetic,
        ..
    } = event
    {
        let pressed = input.state == Pressed && !is_synthetic;
        if pressed && input.virtual_keycode == Some(Key::Escape) {
            app.quit();
        }
    }
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}
