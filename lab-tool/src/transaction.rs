//! Changes to users' files that happen together, or not at all.

use anyhow::{Context, Result, ensure};
use fs4::fs_std::FileExt;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const STAGING: &str = ".lab-unfinished";
const LOCK: &str = "lock";

/// Whatever can fail for want of room is done in a hidden folder. Only renaming is left.
pub struct Transaction {
    staging: PathBuf,
    /// While this is held, other commands leave the folder alone.
    lock: Option<File>,
    changes: Vec<Change>,
}

struct Change {
    target: PathBuf,
    /// What the target is to be, and what it was. `None` is nothing there.
    new: Option<PathBuf>,
    old: Option<PathBuf>,
}

impl Transaction {
    /// Every target must be on the same disk as `folder`.
    pub fn begin(folder: &Path) -> Result<Transaction> {
        remove_leftovers(folder);
        let mut transaction = Transaction {
            staging: folder.join(format!("{STAGING}-{:x}", fastrand::u64(..))),
            lock: None,
            changes: Vec::new(),
        };
        transaction.create().with_context(|| cannot_write(folder))?;
        Ok(transaction)
    }

    fn create(&mut self) -> io::Result<()> {
        fs::create_dir(&self.staging)?;
        // It may hold marks, and outlast a command that is killed.
        fs::write(self.staging.join(".gitignore"), "*\n")?;
        // The file gets its name once it is locked, or the folder would look left over till then.
        let unnamed = self.staging.join("new-lock");
        // On a disk that has no locks, nobody else gets one either.
        let _ = FileExt::lock_exclusive(self.lock.insert(File::create(&unnamed)?));
        rename(&unnamed, &self.staging.join(LOCK))
    }

    pub fn write(&mut self, file: &Path, text: &str) -> Result<()> {
        self.put(file, |new| Ok(fs::write(new, text)?))
    }

    /// Lets `make` create a file or a folder, which will then take the target's place.
    pub fn put(&mut self, target: &Path, make: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let new = self.staging.join(format!("{}-new", self.changes.len()));
        make(&new).with_context(|| cannot_write(target))?;
        self.plan(target, Some(new))
    }

    pub fn remove(&mut self, file: &Path) -> Result<()> {
        self.plan(file, None)
    }

    fn plan(&mut self, target: &Path, new: Option<PathBuf>) -> Result<()> {
        let mut old = None;
        if let Ok(metadata) = fs::metadata(target) {
            ensure!(
                !metadata.permissions().readonly(),
                "{} is read-only, so nothing was changed; allow writing to it, and try again",
                target.display()
            );
            let copy = old.insert(self.staging.join(format!("{}-old", self.changes.len())));
            fs::copy(target, copy).with_context(|| cannot_write(target))?;
        }
        let target = target.into();
        self.changes.push(Change { target, new, old });
        Ok(())
    }

    /// From here on Ctrl+C is ignored: the command is as good as done.
    pub fn commit(self) -> Result<()> {
        signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::default())?;
        for (done, change) in self.changes.iter().enumerate() {
            if let Err(error) = replace(&change.target, &change.new) {
                for Change { target, old, .. } in self.changes[..done].iter().rev() {
                    let cannot_undo = || format!("cannot put {} back", target.display());
                    replace(target, old).with_context(cannot_undo)?;
                }
                return Err(error).with_context(|| cannot_write(&change.target));
            }
        }
        Ok(())
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        self.lock = None;
        let _ = fs::remove_dir_all(&self.staging);
    }
}

/// A command that was interrupted leaves its hidden folder behind, unlocked.
fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(Path::new(".").join(folder))
        .into_iter()
        .flatten()
        .flatten()
    {
        let is_free = |lock: File| FileExt::try_lock_exclusive(&lock).unwrap_or(false);
        if entry.file_name().to_string_lossy().starts_with(STAGING)
            && File::open(entry.path().join(LOCK)).is_ok_and(is_free)
        {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn replace(target: &Path, with: &Option<PathBuf>) -> io::Result<()> {
    match with {
        Some(staged) => {
            fs::create_dir_all(target.parent().unwrap())?;
            rename(staged, target)
        }
        None if target.is_dir() => fs::remove_dir_all(target),
        None => fs::remove_file(target),
    }
}

/// On Windows a virus scanner can hold a new file for a while, and it cannot be renamed till then.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const ATTEMPTS: u32 = 300;
    /// Windows' numbers for "access is denied" and "another process is using the file".
    const HELD: [Option<i32>; 2] = [Some(5), Some(32)];
    for _ in 1..ATTEMPTS {
        match fs::rename(from, to) {
            Err(error) if cfg!(windows) && HELD.contains(&error.raw_os_error()) => {}
            result => return result,
        }
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    fs::rename(from, to)
}

fn cannot_write(path: &Path) -> String {
    format!("nothing was changed: cannot write {}", path.display())
}
