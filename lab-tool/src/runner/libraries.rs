//! Has Cargo build a crate's dependencies and the stand-in, once for all crates that need the same.

use super::cargo;
use super::recording::{self, Recording};
use crate::code::Code;
use crate::code::manifest::Manifest;
use crate::course::Course;
use crate::error::{CannotJudge, Trouble};
use crate::source::{self, Files, MANIFEST};
use anyhow::{Context, Result};
use fs4::fs_std::FileExt;
use std::env;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::SystemTime;
use toml_edit::{DocumentMut, Item, Table};

const SCRIPT: &str = "build.rs";
const TABLES: [&str; 4] = ["dependencies", "build-dependencies", "target", "features"];

pub fn of(course: &Course, code: &Code) -> Result<Recording> {
    let mut needs = needs(&code.manifest, &code.folder);
    let scripted = files_for_own_script(code)?;
    let ours = course.versions.iter().map(|version| &version.folder);
    let is_usual = || {
        let mut ours =
            ours.flat_map(|folder| Some(self::needs(&Manifest::read(folder).ok()?, folder)));
        scripted.is_empty()
            && ours.any(|ours| {
                ours.to_string() == self::needs(&code.manifest, &code.folder).to_string()
            })
    };
    let stand_in = course.root.join("lab-tool").join("stand-in");
    needs["dependencies"]["stand-in"]["path"] = stand_in.to_string_lossy().as_ref().into();
    let name = format!("libraries_{:x}", hash((needs.to_string(), &scripted)));
    let folder = course.workshop().join(&name);

    let lock = lock(&folder).context(Trouble)?;
    let settings = settings(course).context(Trouble)?;
    let saved = fs::read_to_string(folder.join("recording")).unwrap_or_default();
    if let Ok((stamp, recording)) = serde_json::from_str::<(u64, Recording)>(&saved) {
        if stamp == self::stamp(settings, &recording) {
            return Ok(recording);
        }
    }
    write_package(course, &folder, &name, &needs, &scripted).context(Trouble)?;
    let recording = match recording::record(&folder, cargo::command(&folder)) {
        Ok(recording) => recording,
        Err(error) if is_usual() => return Err(error.context(Trouble)),
        Err(error) => {
            let advice = "Cargo cannot build what Cargo.toml asks for; try `cargo build`";
            return Err(error.context(advice).context(CannotJudge));
        }
    };
    let saved = serde_json::to_string(&(stamp(settings, &recording), &recording))?;
    fs::write(folder.join("recording"), saved).context(Trouble)?;
    drop(lock);
    Ok(recording)
}

/// Waits for any other check that is building the same libraries.
fn lock(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join("lock"))?;
    FileExt::lock_exclusive(&file)?;
    Ok(file)
}

/// A package with these dependencies and an empty `main`.
fn write_package(
    course: &Course,
    folder: &Path,
    name: &str,
    needs: &DocumentMut,
    scripted: &[(String, Vec<u8>)],
) -> Result<()> {
    for (file, bytes) in scripted {
        fs::create_dir_all(folder.join(file).parent().unwrap())?;
        fs::write(folder.join(file), bytes)?;
    }
    let manifest = format!(
        "[package]\nname = \"{name}\"\nedition = \"2024\"\nrust-version = \"{}\"\n\
        [[bin]]\nname = \"{name}\"\npath = \"empty.rs\"\n[workspace]\n{needs}",
        course.setting("rust-version")?
    );
    let files = [
        (MANIFEST, manifest),
        (
            "Cargo.lock",
            fs::read_to_string(course.root.join("Cargo.lock"))?,
        ),
        // Always different, so that Cargo always calls the compiler.
        (
            "empty.rs",
            format!("fn main() {{}} // {:?}", SystemTime::now()),
        ),
    ];
    source::write(folder, &Files::from(files.map(|(a, b)| (a.into(), b))))
}

/// If the crate has a build script that is not the given one: that, and the files it may read.
fn files_for_own_script(code: &Code) -> Result<Vec<(String, Vec<u8>)>> {
    let given = source::tidy(include_str!("../../templates/build.rs"));
    if source::read_text(&code.folder.join(SCRIPT)).is_ok_and(|text| text != given) {
        let mut files = source::list_files(&code.folder)?;
        files.retain(|file| file == SCRIPT || !(file.ends_with(".rs") || file.starts_with('.')));
        let read = |file: String| Ok((file.clone(), fs::read(code.folder.join(file))?));
        return files.into_iter().map(read).collect();
    }
    Ok(Vec::new())
}

/// All that changes how the libraries are built.
fn settings(course: &Course) -> Result<u64> {
    let cargo = env::var_os("CARGO").map(|cargo| (modified(&cargo), cargo));
    let files = ["Cargo.lock", ".cargo/config.toml"].map(|it| fs::read(course.root.join(it)).ok());
    let [stand_in, protocol] = ["stand-in", "protocol"]
        .map(|it| source::read_crate(&course.root.join("lab-tool").join(it)));
    Ok(hash((
        cargo,
        env::var_os("RUSTFLAGS"),
        files,
        stand_in?,
        protocol?,
    )))
}

/// It changes too if a library is built again, or deleted.
fn stamp(settings: u64, recording: &Recording) -> u64 {
    let dates = recording.externs.iter().map(|(_, file)| modified(file));
    hash((settings, Vec::from_iter(dates)))
}

fn modified(file: impl AsRef<Path>) -> Option<SystemTime> {
    fs::metadata(file).ok()?.modified().ok()
}

/// The tables that say what to build, the same however they were laid out.
fn needs(manifest: &Manifest, folder: &Path) -> DocumentMut {
    let mut needs = DocumentMut::new();
    needs["dependencies"] = Table::new().into();
    for key in TABLES {
        if let Some(table) = manifest.get(key).filter(|item| item.is_table_like()) {
            needs[key] = plain(key, table, folder);
        }
    }
    // The game and its tests are one program here.
    let for_tests = manifest
        .get("dev-dependencies")
        .and_then(Item::as_table_like);
    for (name, item) in for_tests.into_iter().flat_map(|table| table.iter()) {
        needs["dependencies"][name].or_insert(plain(name, item, folder));
    }
    needs
}

fn plain(key: &str, item: &Item, folder: &Path) -> Item {
    if let Some(table) = item.as_table_like() {
        let items = table.iter().map(|(key, it)| (key, plain(key, it, folder)));
        let mut table = Table::from_iter(items);
        table.sort_values();
        return table.into();
    }
    match (key, item.as_str(), item.as_value()) {
        ("path", Some(path), _) => folder.join(path).to_string_lossy().as_ref().into(),
        (.., value) => value.map_or(Item::None, |it| it.clone().decorated(" ", "").into()),
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
