//! `cargo lab check --watch`

use crate::source;
use anstream::{eprintln, print, println};
use anyhow::Result;
use notify::{Event, RecursiveMode, Watcher};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

/// An editor's save is several events. They are over when it has been quiet this long.
const QUIET: Duration = Duration::from_millis(10);
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[3J\x1b[H";

pub fn watch(folder: &Path, check: impl Fn() -> Result<bool>) -> Result<bool> {
    let (sender, events) = mpsc::channel();
    let watched = folder.to_owned();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // Checking reads the files, which must not set off another check.
        let is_ours = |event: Event| {
            !event.kind.is_access() && event.paths.iter().any(|path| path.starts_with(&watched))
        };
        if event.is_ok_and(is_ours) {
            let _ = sender.send(());
        }
    })?;
    // The folder itself may be replaced, or be away for a while.
    watcher.watch(folder.parent().unwrap(), RecursiveMode::NonRecursive)?;
    let mut checked = None;
    loop {
        let _ = watcher.unwatch(folder);
        let _ = watcher.watch(folder, RecursiveMode::Recursive);
        let files = contents(folder).ok();
        if checked.replace(files.clone()) != Some(files) {
            print!("{CLEAR_SCREEN}");
            if let Err(error) = check() {
                eprintln!("error: {error:#}");
            }
            println!("\nWaiting for you to save. Ctrl+C stops.");
        }
        events.recv()?;
        while events.recv_timeout(QUIET).is_ok() {}
    }
}

/// A crate's source files. Saving them unchanged is no reason to check again.
fn contents(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = source::list_files(folder)?;
    files.retain(|file| {
        (file.starts_with("src/") || file.ends_with(".toml")) && !file.contains("/.")
    });
    let read = |file: String| Ok((file.clone(), std::fs::read(folder.join(file))?));
    files.into_iter().map(read).collect()
}
