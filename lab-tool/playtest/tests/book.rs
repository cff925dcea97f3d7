//! The book, in a real browser.

use lab_tool::code::Code;
use lab_tool::course::Course;
use lab_tool::course::draft::Draft;
use lab_tool::course::sheet::Action;
use lab_tool::runner::Compiler;
use lab_tool::{source, student};
use playtest::{Browser, root, target, wait_for};
use serde_json::json;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs, thread};

const ADDRESS: &str = "https://example.org/somebody/pong";
const TAB: &str = "\u{e004}";
const ENTER: &str = "\u{e007}";
const CONTROL: &str = "\u{e009}";
const UNFOLD: &str = "all('details').forEach((fold) => (fold.open = true));
    all('.answer').forEach((answer) => (answer.style.display = 'block'));";
const ADD_EDITOR: &str =
    "document.body.append(Object.assign(document.createElement('textarea'), { id: 'editor' }));";
const IN_A_FOLD: &str = "The match is inside a fold.";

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

/// Serves the book over plain http until the tests end, and gives the port.
fn serve_book() -> u16 {
    let (book, listener) = (&*BOOK, TcpListener::bind("127.0.0.1:0").unwrap());
    let port = listener.local_addr().unwrap().port();
    let reply = move |mut stream: TcpStream| {
        let lines = BufReader::new(&stream).lines().map_while(Result::ok);
        let request = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
        let path = request.first()?.split(' ').nth(1)?;
        let file = fs::read(book.join(&path[1..])).ok()?;
        stream
            .write_all(&[b"HTTP/1.0 200 OK\r\n\r\n", &file[..]].concat())
            .ok()
    };
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            thread::spawn(move || reply(stream));
        }
    });
    port
}

/// What Ctrl+V puts into the box that `ADD_EDITOR` made.
fn paste(browser: &Browser) -> String {
    browser.run("editor.value = ''; editor.focus()");
    browser.press(&[CONTROL, "v"]);
    serde_json::from_value(browser.run("return editor.value")).unwrap()
}

/// Each result's link and preview. The search box must be open.
fn search(browser: &Browser, query: &str) -> Vec<[String; 2]> {
    browser.run(&format!(
        "const box = all('#mdbook-searchbar')[0]; box.value = {}; box.dispatchEvent(new Event('keyup'))",
        json!(query)
    ));
    wait_for(query, || {
        let header = browser.run("return all('.searchresults-header')[0].textContent");
        header.as_str()?.contains(query).then_some(())
    });
    let script = "return all('#mdbook-searchresults li')
        .map((it) => [it.firstChild.getAttribute('href').replace(/[?][^#]*/, ''), it.lastChild.textContent])";
    serde_json::from_value(browser.run(script)).unwrap()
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
        browser.run(&format!("{UNFOLD} {ADD_EDITOR}"));
        let mut buttons = 0..;
        let mut copy_next = || {
            let button = format!(
                "all('figure:has(figcaption) .copy').filter((it) => it.parentNode.textContent.match(/^(src|Cargo)/))[{}]",
                buttons.next().unwrap()
            );
            browser.run(&format!("{button}.focus()"));
            browser.press(&[ENTER]);
            wait_for("the copy", || {
                (browser.run(&format!("return {button}.textContent")) == "Copied").then_some(())
            });
            paste(&browser)
        };
        let sections = course.sheet(lesson).unwrap().sections.into_iter();
        for mut step in sections.filter(|section| section.step().is_some()) {
            for action in &mut step.actions {
                let Action::Edit(edit) = action else { continue };
                let runs = edit.lines.chunk_by(|a, b| a.0 == b.0);
                let typed = runs.flat_map(|run| match run[0].0 {
                    '+' => copy_next()
                        .lines()
                        .map(|line| ('+', line.to_string()))
                        .collect(),
                    _ => run.to_vec(),
                });
                edit.lines = typed.collect();
            }
            draft.follow(&step).unwrap();
        }
        let both = [draft.files(), source::lesson_part(lesson.files().unwrap())];
        let [pasted, ours] = both.map(lab_tool::course::proof::without_its_name);
        assert!(pasted == ours, "{}", lesson.name);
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
        let script = "return all('html, #mdbook-content, figure, .line, pre, pre code, .changes')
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
fn the_search_puts_the_lesson_first_and_shows_nothing_that_is_folded() {
    let (course, browser) = (Course::at(root()), open("index.html"));
    browser.click("#mdbook-search-toggle");
    let lessons = course.lessons().iter().map(|lesson| lesson.name.as_str());
    let mut found = 0;
    for name in lessons.chain(["v0_starter", "c0_multiball"]) {
        let text = source::read_text(&root().join(format!("lab-notes/{name}.md"))).unwrap();
        for code in text.split("\nerror[").skip(1).map(|rest| &rest[..5]) {
            let results = search(&browser, code);
            let is_listed = results.iter().any(|[link, _]| link.starts_with(name));
            assert!(is_listed, "{code}: {results:?}");
            found += 1;
        }
    }
    assert!(found > 20);

    for (query, first) in [
        ("E0382", "v3_collision.html#step-1-"),
        (
            "error[E0382]: use of moved value: `mine`",
            "v3_collision.html#step-1-",
        ),
        ("e0507", "v3_collision.html#step-4-"),
        ("E0502", "v6_player_array.html#step-7-"),
        ("E0004", "v8_dialogs.html#step-4-"),
        ("E0499", "c0_multiball.html#step-3-"),
        ("if let", "v7_statistics.html#step-1-"),
        ("&mut self", "v1_ball.html#step-7-"),
        ("3-2", "v3_collision.html#exercise-2-"),
        ("8-1", "v8_dialogs.html#exercise-1-"),
        ("E0425", "errors.html#"),
        ("E0432", "errors.html#"),
        ("E0433", "errors.html#"),
        ("E0599", "errors.html#"),
    ] {
        let results = search(&browser, query);
        assert!(results[0][0].starts_with(first), "{query}: {results:?}");
    }
    // Words are still found apart, and in their other forms.
    assert!(!search(&browser, "seeds sticking").is_empty());
    // Only a worked answer has this name.
    assert!(search(&browser, "const NEAR: f32").is_empty());

    let cut_folds = "return Object.values(search.index.documentStore.docs)
        .filter((it) => it.body.split('⟦').length != it.body.split('⟧').length).map((it) => it.breadcrumbs)";
    assert_eq!(
        browser.run(cut_folds),
        json!([]),
        "a heading in a fold lets the search show that fold"
    );

    // Each word of a result must be in sight in its section, with the folds shut.
    let results = ["E0382", "left_edge", "moved values"].map(|query| search(&browser, query));
    assert_eq!(results[0][0][1], IN_A_FOLD);
    let mut previews = results.concat();
    previews.retain(|[_, preview]| preview != IN_A_FOLD);
    assert!(previews.len() > 2);
    for [link, preview] in previews {
        let (page, anchor) = link.split_once('#').unwrap();
        browser.go(&BOOK.join(page), "");
        let in_sight = browser.run(&format!(
            "all('img').forEach((it) => it.replaceWith(it.alt));
            let part = document.getElementById('{anchor}'), text = '';
            while ((part = part.nextElementSibling) && !part.matches('h2, h3')) text += part.innerText;
            return text"
        ));
        for word in preview.split(|c: char| !c.is_alphanumeric()) {
            assert!(in_sight.as_str().unwrap().contains(word), "{link}: {word}");
        }
    }

    browser.go(&BOOK.join("index.html"), "?search=E0382");
    assert_eq!(search(&browser, "E0382"), results[0]);
    browser.click("#mdbook-searchresults a");
    let folds = wait_for("the marks", || {
        let script = "return all('details:has(mark)').slice(0, 1)
            .map((it) => [it.open, getComputedStyle(it.firstChild, '::after').content])[0]";
        Some(browser.run(script)).filter(|folds| !folds.is_null())
    });
    assert_eq!(folds, json!([false, "\"your search has a match in here\""]));
}

#[test]
#[ignore = "needs Chromium and mdBook"]
fn code_is_copied_by_the_keys_and_by_the_button_on_plain_http() {
    let browser = Browser::open();
    let address = format!("http://book.test:{}/v3_collision.html", serve_book());
    browser.send("/url", json!({ "url": address }));
    assert_eq!(browser.run("return isSecureContext"), false);
    browser.run(&format!("{UNFOLD} {ADD_EDITOR}"));

    let sheet = source::read_text(&root().join("lab-notes/v3_collision.md")).unwrap();
    let blocks = sheet.split("```").skip(1).step_by(2);
    for (index, block) in blocks.enumerate() {
        let (language, code) = block.split_once('\n').unwrap();
        let lines = code.lines().filter_map(|line| match language {
            "diff" => (!line.starts_with('-')).then(|| line.get(1..).unwrap_or_default()),
            _ => Some(line),
        });
        let expected = Vec::from_iter(lines).join("\n");
        if expected.is_empty() {
            continue;
        }
        let figure = format!("all('figure')[{index}]");
        browser.run(&format!(
            "editor.blur(); getSelection().selectAllChildren({figure})"
        ));
        browser.press(&[CONTROL, "c"]);
        assert_eq!(
            paste(&browser).trim_matches('\n'),
            expected.trim_matches('\n')
        );
    }

    browser.click(".copy");
    let button = browser.run(
        "const it = document.activeElement; return [it.textContent, it.dataset.clipboardText]",
    );
    assert_eq!(button, json!(["Copied", paste(&browser)]));
}

#[test]
#[ignore = "needs Chromium and mdBook"]
fn the_side_bar_opens_from_the_keyboard_and_keeps_the_readers_place() {
    let browser = open("index.html");
    let is_open = || browser.run("return all('html.sidebar-visible').length") == 1;
    browser.resize(683, 768);
    browser.go(&BOOK.join("v8_dialogs.html"), "");
    browser.press(&[TAB]);
    assert_eq!(
        browser.run("return document.activeElement.id"),
        "mdbook-sidebar-toggle"
    );
    browser.press(&[ENTER]);
    assert!(is_open());
    browser.press(&[" "]);
    assert!(!is_open());

    for (width, step) in [(390, 4), (683, 6), (1100, 5)] {
        browser.resize(width, 768);
        let top = format!("return all('[id^=step-{step}-]')[0].getBoundingClientRect().top");
        let toggle = || {
            browser.run("all('#mdbook-sidebar-toggle')[0].click()");
            wait_for("the side bar to stop", || {
                (browser.run("return document.getAnimations().length") == 0).then_some(())
            });
        };
        toggle();
        browser.click(&format!(".sidebar a[href*='#step-{step}-']"));
        toggle();
        assert!(!is_open());
        let top = browser.run(&top).as_f64().unwrap();
        assert!((50.0..70.0).contains(&top), "{top} at {width}");
    }
}

#[test]
#[ignore = "needs Chromium and mdBook"]
fn a_worked_answer_is_seen_alone_and_a_narrow_diff_has_one_column() {
    let browser = open("v3_collision.html");
    let shown = "return all('.answer').map((it) => it.checkVisibility())";
    browser.click("main a[href*='answers/'][href*='#exercise-1']");
    assert_eq!(browser.run(shown), json!([true, false, false]));
    assert_eq!(browser.run("return all('figure:not(.answer *)').length"), 0);
    browser.click("h2[id^=exercise-3] a");
    assert_eq!(browser.run(shown), json!([false, false, true]));

    let columns =
        "return new Set(all('.diff td:not(.number, .none)').filter((it) => it.checkVisibility())
        .map((it) => Math.round(it.getBoundingClientRect().left))).size";
    for (width, expected) in [(390, 1), (683, 1), (1100, 1), (1366, 2)] {
        browser.resize(width, 768);
        browser.go(&BOOK.join("diffs/v8_dialogs.html"), "");
        assert_eq!(browser.run(columns), expected, "at {width}");
    }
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
    for lesson in Course::at(root()).lessons() {
        let diff = format!("/diffs/{}.html", lesson.name);
        let is_in_guide = |link: &String| link.contains("/guide.html: ") && link.ends_with(&diff);
        assert!(links.iter().any(is_in_guide), "{diff}");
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
    browser.run("window.print = () => (window.printed = location.pathname)");
    browser.click("#print-button");
    assert_eq!(
        browser.run("return printed"),
        json!(BOOK.join("v8_dialogs.html"))
    );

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
    let (sheet, notes) = text.split_once("\x0cNote 1: ").expect(&text);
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

    // A fold inside a fold has a note of its own, and the outer note only points to it.
    browser.devtools("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    let nested = browser.run(
        "all('main')[0].innerHTML = '<details open><summary>A</summary><p>outer</p>'
            + '<details open><summary>B</summary><p>inner</p></details></details>';
        dispatchEvent(new Event('beforeprint'));
        return [all('main')[0].innerText.split(/\\n+/), all('#notes summary')[0].dataset.note]",
    );
    assert_eq!(
        nested,
        json!([["A", "Note 1: A", "outer", "B", "Note 2: B", "inner"], "2"])
    );

    // Whether a scroll bar is printed depends on a page's length, so allow none at all.
    let overflow = "return getComputedStyle(document.querySelector('.content')).overflowY";
    assert_eq!(browser.run(overflow), "visible");
}
