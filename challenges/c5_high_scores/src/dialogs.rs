//! Three kinds of dialog, on any operating system. This file is given.
//!
//! Each dialog waits on a thread of its own, so the game's window stays alive.
//! Under `cargo test` none opens, and no answer ever comes.

use std::cell::RefCell;
use std::thread::{self, JoinHandle};

const TITLE: &str = env!("CARGO_PKG_NAME");

/// What the user did with a dialog.
pub enum Answer {
    /// Typed this and pressed OK.
    Text(String),
    /// Pressed Yes.
    Yes,
    /// Closed the dialog in any other way.
    Closed,
}

/// A dialog that has been opened.
pub struct Dialog {
    /// The thread that shows the dialog, until its answer has been taken.
    thread: RefCell<Option<JoinHandle<Answer>>>,
}

impl Dialog {
    /// Asks for a line of text, in a dialog that is filled in with `suggestion`.
    pub fn ask_text(prompt: &str, suggestion: &str) -> Dialog {
        let (prompt, suggestion) = (prompt.to_string(), suggestion.to_string());
        Dialog::open(move || match system::ask_text(&prompt, &suggestion) {
            Some(text) => Answer::Text(text),
            None => Answer::Closed,
        })
    }

    /// Asks a question, with a Yes and a No button.
    pub fn ask_yes_no(question: &str) -> Dialog {
        let question = question.to_string();
        Dialog::open(move || match system::ask_yes_no(&question) {
            true => Answer::Yes,
            false => Answer::Closed,
        })
    }

    /// Shows a message. With no dialog program it does nothing, so print it too.
    pub fn tell(message: &str) -> Dialog {
        let message = message.trim_end().to_string();
        Dialog::open(move || {
            system::tell(&message);
            Answer::Closed
        })
    }

    /// The answer, once, or `None` while the dialog is open.
    pub fn answer(&self) -> Option<Answer> {
        let mut thread = self.thread.borrow_mut();
        let finished = thread.take_if(|thread| thread.is_finished())?;
        // A thread that panicked has no answer, and its dialog has gone.
        Some(finished.join().unwrap_or(Answer::Closed))
    }

    fn open(show: impl FnOnce() -> Answer + Send + 'static) -> Dialog {
        let thread = if cfg!(test) {
            None
        } else {
            Some(thread::spawn(show))
        };
        Dialog {
            thread: RefCell::new(thread),
        }
    }
}

/// Windows and macOS have dialogs of their own.
#[cfg(any(windows, target_os = "macos"))]
mod system {
    use super::TITLE;
    use rustydialogs::{MessageBox, MessageButtons, MessageIcon, MessageResult};
    use rustydialogs::{TextInput, TextInputMode};

    pub fn ask_text(prompt: &str, suggestion: &str) -> Option<String> {
        #[cfg(windows)]
        let_windows_scale_the_box();
        // In this one dialog of Windows', a single `&` would underline the next letter.
        #[cfg(windows)]
        let prompt = &prompt.replace('&', "&&");
        let input = TextInput {
            title: TITLE,
            message: prompt,
            value: suggestion,
            mode: TextInputMode::SingleLine,
            owner: None,
        };
        input.show()
    }

    pub fn ask_yes_no(question: &str) -> bool {
        show(question, MessageIcon::Question, MessageButtons::YesNo) == Some(MessageResult::Yes)
    }

    pub fn tell(message: &str) {
        show(message, MessageIcon::Info, MessageButtons::Ok);
    }

    fn show(message: &str, icon: MessageIcon, buttons: MessageButtons) -> Option<MessageResult> {
        let message_box = MessageBox {
            title: TITLE,
            message,
            icon,
            buttons,
            owner: None,
        };
        message_box.show()
    }

    /// The text dialog is laid out for a screen at 100 %, and at 150 % its letters would
    /// not fit. This asks Windows to enlarge the whole of any dialog on this thread.
    #[cfg(windows)]
    fn let_windows_scale_the_box() {
        // Windows' own numbers for the two ways. Before 2018 it had only the second.
        const SHARP: isize = -5;
        const BLURRED: isize = -1;
        #[link(name = "user32")]
        unsafe extern "system" {
            /// Gives 0 if it does not know that way.
            safe fn SetThreadDpiAwarenessContext(way: isize) -> isize;
        }
        if SetThreadDpiAwarenessContext(SHARP) == 0 {
            SetThreadDpiAwarenessContext(BLURRED);
        }
    }
}

/// Linux and the BSDs use the program zenity or kdialog, or else the terminal.
#[cfg(not(any(windows, target_os = "macos")))]
mod system {
    use super::TITLE;
    use dialog::backends::{Backend, KDialog, Zenity};
    use dialog::{Choice, DialogBox, Input, Message, Question};
    use std::io::{self, BufRead, Read};
    use std::{env, sync::Once};

    /// The longest answer that the terminal takes, in bytes.
    const LONGEST_LINE: usize = 100_000;
    /// Windows' editors may start a file of answers with this invisible character.
    const BYTE_ORDER_MARK: char = '\u{feff}';
    /// How `dialog` reports Esc in kdialog's Yes/No dialog, which is no failure.
    const KDIALOG_ESC: &str = "kdialog failed with exit status 2";

    enum Program {
        Zenity,
        KDialog,
    }

    pub fn ask_text(prompt: &str, suggestion: &str) -> Option<String> {
        let Some(program) = Program::find() else {
            return ask_terminal(prompt, suggestion);
        };
        let mut input = Input::new(match program {
            // This one dialog of zenity's reads no markup, but `\` and `_` are special.
            Program::Zenity => prompt.replace('\\', "\\\\").replace('_', "__"),
            Program::KDialog => program.escape(prompt),
        });
        input.title(TITLE).default(suggestion);
        input.show_with(program.backend()).unwrap_or_else(report)
    }

    pub fn ask_yes_no(question: &str) -> bool {
        let Some(program) = Program::find() else {
            let answer = ask_terminal(&format!("{question} (y/n)"), "").unwrap_or_default();
            return matches!(answer.to_lowercase().as_str(), "y" | "yes");
        };
        let mut question = Question::new(program.escape(question));
        let choice = question.title(TITLE).show_with(program.backend());
        choice.map_or_else(report, Some) == Some(Choice::Yes)
    }

    pub fn tell(message: &str) {
        if let Some(program) = Program::find() {
            let mut message = Message::new(program.escape(message));
            // `dialog` takes a dismissed message for an error, so its result means nothing.
            let _ = message.title(TITLE).show_with(program.backend());
        }
    }

    impl Program {
        /// `dialog` can choose for itself, but on Wayland alone it picks the terminal.
        fn find() -> Option<Program> {
            let path = env::var_os("PATH").unwrap_or_default();
            let has = |name| env::split_paths(&path).any(|folder| folder.join(name).is_file());
            let on_kde = env::var("XDG_CURRENT_DESKTOP").is_ok_and(|name| name.contains("KDE"));
            if has("kdialog") && (on_kde || !has("zenity")) {
                Some(Program::KDialog)
            } else {
                has("zenity").then_some(Program::Zenity)
            }
        }

        fn backend(&self) -> Box<dyn Backend> {
            match self {
                Program::Zenity => Box::new(Zenity::new()),
                Program::KDialog => Box::new(KDialog::new()),
            }
        }

        /// Spells each unusual character as a number, so that none is read as markup.
        fn escape(&self, text: &str) -> String {
            let spell = |letter: char| match letter {
                'a'..='z' | 'A'..='Z' | '0'..='9' | ' ' | '\n' => letter.to_string(),
                _ => format!("&#{};", u32::from(letter)),
            };
            let markup: String = text.chars().map(spell).collect();
            match self {
                Program::Zenity => markup,
                // kdialog only guesses whether a text is HTML, so leave it in no doubt.
                Program::KDialog => format!("<qt><pre style='font-family: sans-serif'>{markup}"),
            }
        }
    }

    /// Enter alone takes the suggestion. The end of the input is Cancel.
    fn ask_terminal(prompt: &str, suggestion: &str) -> Option<String> {
        static HINT: Once = Once::new();
        HINT.call_once(|| eprintln!("Install zenity or kdialog to be asked in dialog boxes."));
        match suggestion {
            "" => eprint!("{prompt} "),
            _ => eprint!("{prompt} [{suggestion}] "),
        }
        let mut line = Vec::new();
        let mut input = io::stdin().lock().take(LONGEST_LINE as u64 + 1);
        let length = input.read_until(b'\n', &mut line).unwrap_or(0);
        eprintln!();
        if length > LONGEST_LINE {
            eprintln!("That answer is over {LONGEST_LINE} bytes. Give a shorter one next time.");
        }
        let line = String::from_utf8_lossy(&line);
        let text = line.trim_start_matches(BYTE_ORDER_MARK).trim();
        let text = if text.is_empty() { suggestion } else { text };
        let answered = (1..=LONGEST_LINE).contains(&length);
        answered.then(|| text.to_string())
    }

    fn report<T>(error: dialog::Error) -> Option<T> {
        if !error.to_string().ends_with(KDIALOG_ESC) {
            eprintln!("The dialog failed ({error}).");
            eprintln!("See \"No dialog opens\" in lab-notes/setup.md.");
        }
        None
    }
}
