//! The book, in a real browser.

use lab_tool::code::Code;
use lab_tool::course::Course;
use lab_tool::course::draft::Draft;
use lab_tool::course::sheet::Action;
use lab_tool::runner::Compiler;
use lab_tool::{source, student};
use playtest::{Browser, root, target, wait_for};
use serde_json::json;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

const ADDRESS: &str = "https://example.org/somebody/pong";
const TAB: &str = "\u{e004}";
const ENTER: &str = "\u{e007}";
const CONTROL: &str = "\u{e009}";
const UNFOLD: &str = "all('details').forEach((fold) => (fold.open = true));";

static BOOK: LazyLock<PathBuf> = LazyLock::new(|| {
    let book = target().join("tmp/book");
    let mut mdbook = Command::new(env::var_os("MDBOOK").unwrap_or("mdbook".into()));
    mdbook
        .args(["build", "lab-notes", "--dest-dir"])
        .arg(&book)
        .current_dir(root());
    let output = mdbook
        .env("MDBOOK_OUTPUT__HTML__GIT_REPOSITORY_URL", ADDRESS)
        .output();
    let output = output.expect("mdbook is missing");
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !said.contains("WARN"), "{said}");
    book
});

fn open(page: &str) -> Browser {
    let browser = Browser::open();
    browser.go(&BOOK.join(page), "");
    browser
}

/// Visits each page in the table of contents, with its folds open, and gathers what a script finds.
fn on_every_page(browser: &Browser, script: &str) -> Vec<String> {
    let pages = browser.run("return all('.chapter a').map((link) => link.pathname)");
    let mut pages = Vec::from_iter(
        pages
            .as_array()
            .unwrap()
            .iter()
            .map(|page| page.as_str().unwrap()),
    );
    pages.dedup();
    assert!(pages.len() > 40);
    let visit = |page: &str| {
        browser.go(page.as_ref(), "");
        let found: Vec<String> =
            serde_json::from_value(browser.run(&format!("{UNFOLD} {script}"))).unwrap();
        Vec::from_iter(found.into_iter().map(|it| format!("{page}: {it}")))
    };
    pages.into_iter().flat_map(visit).collect()
}

#[test]
#[ignore = "needs Chromium and mdBook"]
fn what_the_buttons_copy_is_the_game_and_compiles() {
    let (course, browser) = (Course::at(root()), open("index.html"));
    let mut draft = Draft::of(&course, &course.versions[0]).unwrap();
    for lesson in course.lessons() {
        browser.go(&BOOK.join(format!("{}.html", lesson.name)), "");
        browser.run(&format!("{UNFOLD} document.body.append(Object.assign(document.createElement('textarea'), {{ id: 'editor' }}))"));
        let mut buttons = 0..;
        let mut paste = || {
            let button = format!(
                "all('figure:has(figcaption) .copy').filter((it) => it.parentNode.textContent.match(/^(src|Cargo)/))[{}]",
                buttons.next().unwrap()
            );
            browser.run(&format!("{button}.focus()"));
            browser.press(&[ENTER]);
            wait_for("the copy", || {
                (browser.run(&format!("return {button}.textContent")) == "Copied").then_some(())
            });
            browser.run("editor.value = ''; editor.focus()");
            browser.press(&[CONTROL, "v"]);
            browser
                .run("return editor.value")
                .as_str()
                .unwrap()
                .to_string()
        };
        let sections = course.sheet(lesson).unwrap().sections.into_iter();
        for mut step in sections.filter(|section| section.step().is_some()) {
            for action in &mut step.actions {
                let Action::Edit(edit) = action else { continue };
                let runs = edit.lines.chunk_by(|a, b| a.0 == b.0);
                let typed = runs.flat_map(|run| match run[0].0 {
                    '+' => paste()
                        .lines()
                        .map(|line| ('+', line.to_string()))
                        .collect(),
                    _ => run.to_vec(),
                });
                edit.lines = typed.collect();
            }
            draft.follow(&step).unwrap();
        }
        assert!(
            draft.files() == source::lesson_part(lesson.files().unwrap()),
            "{}",
            lesson.name
        );
    }
    let files = student::standalone(&course, "pasted", draft.files()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    lab_tool::source::write(folder.path(), &files).unwrap();
    let code = Code::read(folder.path()).unwrap();
    let build = Compiler::new(&course, &code).unwrap().type_check();
    assert!(build.unwrap().errors.is_empty());
}

#[test]
#[ignore = "needs Chromium and mdBook"]
fn no_page_or_code_is_cut_off_at_any_width() {
    let browser = open("index.html");
    for width in [390, 683, 1366] {
        browser.resize(width, 768);
        let script = "return all('html, #mdbook-content, figure, .line, pre, pre code, .table-wrapper:has(.diff)')
            .filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent.trim().slice(0, 60))";
        assert_eq!(on_every_page(&browser, script), [""; 0], "at {width}");
    }
}

#[test]
#[ignore = "needs Chromium and mdBook"]
fn all_text_has_a_contrast_of_4_and_a_half_in_every_theme() {
    let script = r"
        const light = (colour) => {
            const [r, g, b] = colour.match(/[\d.]+/g).map((part) => part / 255)
                .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
            return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        };
        const behind = (it) => {
            const colour = getComputedStyle(it).backgroundColor;
            return colour === 'rgba(0, 0, 0, 0)' ? behind(it.parentElement) : colour;
        };
        const texts = all('main *').filter((it) => [...it.childNodes].some((node) => node.nodeType === 3 && node.data.trim()));
        return ['light', 'rust', 'coal', 'navy', 'ayu'].flatMap((theme) => {
            document.getElementById('mdbook-theme-' + theme).click();
            return texts.filter((it) => {
                const ratio = light(getComputedStyle(it).color) / light(behind(it));
                return ratio < 4.5 && ratio > 1 / 4.5;
            }).slice(0, 1).map((it) => theme + ': ' + it.outerHTML.slice(0, 80));
        });";
    assert_eq!(on_every_page(&open("index.html"), script), [""; 0]);
}

#[test]
#[ignore = "needs Chromium and mdBook"]
fn a_step_shows_its_file_and_its_changes_by_more_than_colour() {
    let browser = open("v2_paddle.html");
    let looks = browser.run(
        "const figure = all('figure:has(del):has(.context):has(ins .keyword)')[0];
        const style = (selector, part) => getComputedStyle(figure.querySelector(selector), part);
        return [figure.firstChild.textContent, style('ins', '::before').content, style('del').textDecorationLine,
            new Set(['ins', 'ins .keyword', '.context'].map((it) => style(it).color)).size]",
    );
    assert_eq!(looks, json!(["src/game.rs", "\"+\"", "line-through", 3]));
}

#[test]
#[ignore = "needs Chromium and mdBook"]
fn the_search_finds_each_error_code_that_a_sheet_quotes() {
    let (course, browser) = (Course::at(root()), open("index.html"));
    let mut found = 0;
    for name in course
        .lessons()
        .iter()
        .map(|lesson| lesson.name.as_str())
        .chain(["v0_starter", "c0_multiball"])
    {
        let text = source::read_text(&root().join(format!("lab-notes/{name}.md"))).unwrap();
        for code in text.split("\nerror[").skip(1).map(|rest| &rest[..5]) {
            browser.go(&BOOK.join("index.html"), &format!("?search={code}"));
            let script = "return all('#mdbook-searchresults a').map((link) => link.href).join()";
            let results = wait_for(code, || {
                Some(browser.run(script)).filter(|links| links != "")
            });
            assert!(
                results.as_str().unwrap().contains(&format!("/{name}.html")),
                "{code}: {results}"
            );
            found += 1;
        }
    }
    assert!(found > 20);
}

#[test]
#[ignore = "needs Chromium and mdBook"]
fn every_link_leads_somewhere_and_the_address_is_filled_in() {
    let browser = open("index.html");
    let script = "return all('main a, main img').map((it) => it.href ?? it.src).filter((it) => it.startsWith('file:'))";
    let links = on_every_page(&browser, script);
    for link in &links {
        let target = link.split_once("file://").unwrap().1;
        let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
        let page = fs::read(file).unwrap_or_else(|_| panic!("{link}"));
        assert!(file.starts_with(BOOK.to_str().unwrap()), "{link}");
        assert!(
            anchor.is_empty()
                || String::from_utf8_lossy(&page).contains(&format!("id=\"{anchor}\"")),
            "{link}"
        );
    }
    for page in [
        "answers/v3_collision.html#exercise-1",
        "answers/c2_versus.html#player",
        "diffs/v8_dialogs.html",
    ] {
        assert!(
            links
                .iter()
                .any(|link| link.split_once("file://").unwrap().1.contains(page)),
            "{page}"
        );
    }
    let read = |page| fs::read_to_string(BOOK.join(page)).unwrap();
    assert!(read("setup.html").contains(&format!("git clone {ADDRESS} pong")));
    assert!(!read("print.html").contains("COURSE_ADDRESS"));
    assert!(
        read("diffs/v8_dialogs.html").contains("take_answer")
            && !read("diffs/v8_dialogs.html").contains("kdialog")
    );
}

#[test]
#[ignore = "needs Chromium and mdBook"]
fn the_first_screen_says_what_this_is_and_a_sheet_begins_on_it() {
    let browser = open("index.html");
    browser.resize(1366, 650);
    let seen = "return all('main :is(p, h2, img)').filter((it) => it.getBoundingClientRect().top < innerHeight - 30)
        .map((it) => it.tagName + it.textContent).join()";
    let front = browser.run(seen).to_string();
    assert!(
        ["Rust", "Begin here", "IMG"]
            .iter()
            .all(|part| front.contains(part)),
        "{front}"
    );
    browser.go(&BOOK.join("v1_ball.html"), "");
    assert!(browser.run(seen).to_string().contains("Step 1"));
}

#[test]
#[ignore = "needs Chromium and mdBook"]
fn tab_reaches_every_fold_and_copy_button() {
    let browser = open("v5_tournament.html");
    browser.run("all('main h1 a')[0].focus(); window.missed = new Set(all('summary, .copy'))");
    assert!(browser.run("return missed.size").as_u64() > Some(20));
    while browser.run("return !!document.activeElement.closest('main')") == true {
        browser.press(&[TAB]);
        if browser
            .run("missed.delete(document.activeElement); return document.activeElement.tagName")
            == "SUMMARY"
        {
            browser.press(&[ENTER]);
        }
    }
    assert_eq!(browser.run("return missed.size"), 0);
}

#[test]
#[ignore = "needs Chromium and mdBook"]
fn in_print_no_line_wraps_and_the_answers_come_last_on_pages_of_their_own() {
    let browser = open("v8_dialogs.html");
    browser.run(UNFOLD);
    let pdf = browser.send(
        "/print",
        json!({ "page": { "width": 21.0, "height": 29.7 } }),
    );
    let file = BOOK.with_file_name("sheet.pdf.base64");
    fs::write(&file, pdf.as_str().unwrap()).unwrap();
    let mut shell = Command::new("sh");
    let text = shell
        .args(["-c", "base64 -d \"$0\" | pdftotext -layout - -"])
        .arg(file)
        .output();
    let text = String::from_utf8(text.unwrap().stdout).unwrap();
    let (sheet, notes) = text.split_once("\x0cNote 1: Hint").expect(&text);
    let answer = "self.scores.push(score);";
    assert!(
        sheet.contains("see note 1,")
            && sheet.contains("Exercise 3")
            && !sheet.contains(answer)
            && notes.contains(answer)
    );
    let longest = notes
        .lines()
        .find(|line| line.contains("let prompt"))
        .unwrap();
    assert!(
        longest.trim().starts_with('+') && longest.ends_with("{MAX_GAMES}.\");"),
        "{longest}"
    );

    // Whether a scroll bar is printed depends on a page's length, so allow none at all.
    browser.devtools("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    let overflow = "return getComputedStyle(document.querySelector('.content')).overflowY";
    assert_eq!(browser.run(overflow), "visible");
}
