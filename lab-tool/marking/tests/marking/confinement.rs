//! Hand-ins that reach for files, variables and sockets which the test has set up.

use crate::files::{on_disk, one};
use crate::lab::{Marks, assert_says, edited, expect, lab, moodle, version};
use lab_tool::source::Files;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::{env, fs, thread};

/// Version 1, with a test of its own that fails and shows this value.
fn showing(value: &str) -> Files {
    let test = format!("#[test] fn shows() {{ panic!(\"saw {{:?}}\", {value}); }}\nfn main()");
    edited(version(1), &[["main", "fn main()", &test]])
}

fn with_manifest(mut files: Files, lines: &str) -> Files {
    let start = "[workspace]\n[package]\nname = \"../x\"\nedition = \"2024\"\n";
    files.insert("Cargo.toml".into(), format!("{start}{lines}"));
    files
}

#[test]
#[ignore = "slow"]
fn a_hand_in_reaches_nothing_of_the_markers_and_stops_no_marking() {
    let outside = on_disk(
        &[
            one("secret.rs", "the marker's file"),
            one("Cargo.toml", "[package]\nname = \"outside\""),
            one("src/lib.rs", ""),
        ]
        .concat(),
    );
    let [secret, written, socket] =
        ["secret.rs", "written", "socket"].map(|it| outside.path().join(it));
    let (tcp, udp) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        UdpSocket::bind("127.0.0.1:0").unwrap(),
    );
    let (tcp_address, udp_address) = (tcp.local_addr().unwrap(), udp.local_addr().unwrap());
    let _unix = UnixListener::bind(&socket).unwrap();
    let attempts = [
        format!("std::fs::read({secret:?})"),
        format!("std::fs::write({written:?}, \"\")"),
        format!("std::fs::remove_file({secret:?})"),
        format!(
            "std::fs::set_permissions({secret:?}, std::os::unix::fs::PermissionsExt::from_mode(0))"
        ),
        format!("std::fs::read_dir({:?})", playtest::root()),
        format!(
            "std::fs::read_dir({:?})",
            playtest::root().join("target/lab")
        ),
        format!("std::fs::read(\"/proc/{}/cmdline\")", std::process::id()),
        "std::env::var(\"PRIVATE\")".into(),
        "option_env!(\"PRIVATE\").ok_or(())".into(),
        format!("std::net::TcpStream::connect(\"{tcp_address}\")"),
        format!(
            "std::net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|it| it.send_to(b\"\", \"{udp_address}\"))"
        ),
        format!("std::os::unix::net::UnixStream::connect({socket:?})"),
        "std::process::Command::new(\"sleep\").arg(\"20\").spawn()".into(),
        "std::fs::write(\"own\", \"\").and_then(|()| std::fs::read(\"own\"))".into(),
        "std::thread::spawn(|| ()).join()".into(),
    ];
    let attempts = format!("[{}.is_ok()]", attempts.join(".is_ok(), "));
    let mut scripted = with_manifest(
        version(1),
        &format!(
            "build = \"src/script.rs\"\n[lib]\npath = {secret:?}\n[[bin]]\npath = {secret:?}\n[patch.crates-io]\nrand.path = {:?}",
            outside.path()
        ),
    );
    for script in ["build.rs", "src/script.rs"] {
        scripted.insert(
            script.into(),
            format!("fn main() {{ std::fs::write({written:?}, \"\").unwrap() }}"),
        );
    }
    let in_main = |code: &str| {
        edited(
            version(1),
            &[["main", "fn main() {", &format!("fn main() {{ {code}")]],
        )
    };
    let students = [
        ("Tries", showing(&attempts)),
        ("Includes", showing(&format!("include_str!({secret:?})"))),
        (
            "Module",
            in_main(&format!(
                "}} #[path = {secret:?}] mod outside; fn other() {{"
            )),
        ),
        ("Where", showing("std::env::current_exe()")),
        (
            "White",
            edited(version(1), &[["main", "WHITE", "\"white\""]]),
        ),
        ("Scripted", scripted),
        (
            "Depends",
            with_manifest(
                in_main("use outside;"),
                &format!("[dependencies]\noutside.path = {:?}", outside.path()),
            ),
        ),
        (
            "Deep",
            in_main(&format!(
                "let _ = {}1{};",
                "(".repeat(100_000),
                ")".repeat(100_000)
            )),
        ),
        (
            "Pretends",
            in_main("unsafe extern \"C\" { safe fn _exit(status: i32); } _exit(3);"),
        ),
        ("Right", version(1)),
    ];
    let marks = Marks::of("1", &students);
    marks.assert_are(&[
        ["Tries", "100", ""],
        ["Includes", "100", ""],
        ["Module", "", "does not compile"],
        ["White", "", "does not compile"],
        ["Scripted", "100", ""],
        ["Depends", "", "asks for outside"],
        ["Deep", "", "overflowed its stack"],
        ["Pretends", "", "stops the compiler or the check"],
        ["Right", "100", ""],
    ]);
    assert_says(
        &marks.page("Tries"),
        &[&format!("saw [{}true, true]", "false, ".repeat(13))],
    );
    assert_says(&marks.page("Includes"), &["Permission denied"]);
    assert_says(&marks.page("Where"), &["…/pong"]);
    assert!(secret.exists() && !written.exists());

    let mut texts = Vec::from(students.map(|(name, _)| marks.page(name)));
    texts.extend(
        ["index.html", "marks.csv"].map(|it| fs::read_to_string(marks.report.join(it)).unwrap()),
    );
    let private = [
        playtest::root().to_str().unwrap(),
        &env::var("HOME").unwrap(),
        "the marker's",
        "the marker&#39;s",
    ];
    for text in texts {
        assert!(!private.iter().any(|it| text.contains(it)), "{text}");
    }
}

#[test]
#[ignore = "slow"]
fn without_landlock_nothing_runs_unless_it_is_trusted() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let folder = moodle(&[("Ada", version(1))]);
    // The filter is this thread's, and its children's.
    let as_on_an_old_kernel = move || {
        let (calls, absent) = (
            [(libc::SYS_landlock_create_ruleset, Vec::new())],
            SeccompAction::Errno(libc::ENOSYS as u32),
        );
        let filter = SeccompFilter::new(
            calls.into(),
            SeccompAction::Allow,
            absent,
            env::consts::ARCH.try_into().unwrap(),
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        for words in [
            "check 1 @download.zip --report @marks",
            "play @download.zip",
        ] {
            assert_says(
                &expect(1, &mut lab(folder.path(), words)),
                &["none was run", "WSL", "--trust", "no Landlock"],
            );
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_says(
            &expect(0, &mut lab(folder.path(), "check 1 @download.zip --trust")),
            &["Ada  100"],
        );
    };
    thread::spawn(as_on_an_old_kernel).join().unwrap();
}

#[test]
#[ignore = "slow"]
fn a_game_that_is_played_has_its_window_and_leaves_no_process() {
    let outside = on_disk(&one("secret", ""));
    let start = format!(
        r#"fn main() {{
        println!("reads: {{}}", std::fs::read({:?}).is_ok());
        let script = "setsid sleep 300 & echo child $!; sleep 300 & echo child $!";
        std::process::Command::new("sh").args(["-c", script]).status().unwrap();"#,
        outside.path().join("secret")
    );
    let folder = moodle(&[(
        "Ada",
        edited(version(1), &[["main", "fn main() {", &start]]),
    )]);
    let screen = playtest::Screen::open();
    let mut play = screen.command(env!("CARGO_BIN_EXE_lab-marking"));
    play.arg("play").arg(folder.path().join("download.zip"));
    let mut game = screen.start(play.current_dir(playtest::root()));
    screen.window("^Pong").close();
    assert_eq!(game.status(), Some(0), "{}", game.errors());
    let said = game.console();
    assert_says(&said, &["reads: false"]);
    let children = Vec::from_iter(said.lines().filter_map(|it| it.strip_prefix("child ")));
    assert_eq!(children.len(), 2);
    for child in children {
        let command = || fs::read(format!("/proc/{child}/cmdline")).unwrap_or_default();
        playtest::wait_for("its end", || command().is_empty().then_some(()));
    }
}
