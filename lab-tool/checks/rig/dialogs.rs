//! `dialogs.rs` with no boxes: a check sees what was opened, and answers it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

pub enum Answer {
    Text(String),
    Yes,
    Closed,
}

/// A box, as the player would see it.
#[derive(Debug)]
pub enum Shown {
    TextBox { prompt: String, suggestion: String },
    YesOrNo(String),
    Message(String),
}

type Slot = RefCell<Option<Answer>>;

thread_local!(static OPEN: RefCell<Vec<(Shown, Weak<Slot>)>> = RefCell::default());

pub struct Dialog(Rc<Slot>);

impl Dialog {
    pub fn ask_text(prompt: &str, suggestion: &str) -> Dialog {
        let (prompt, suggestion) = (prompt.into(), suggestion.into());
        Dialog::open(Shown::TextBox { prompt, suggestion })
    }

    pub fn ask_yes_no(question: &str) -> Dialog {
        Dialog::open(Shown::YesOrNo(question.into()))
    }

    pub fn tell(message: &str) -> Dialog {
        Dialog::open(Shown::Message(message.into()))
    }

    pub fn answer(&self) -> Option<Answer> {
        self.0.take()
    }

    fn open(shown: Shown) -> Dialog {
        let slot = Rc::default();
        OPEN.with_borrow_mut(|open| {
            assert!(open.is_empty(), "a second box opened: {shown:?}");
            open.push((shown, Rc::downgrade(&slot)));
        });
        Dialog(slot)
    }
}

/// Answers the open box, and says what it showed. `None` if no box is open.
pub fn reply(answer: Answer) -> Option<Shown> {
    let (shown, slot) = OPEN.take().pop()?;
    let slot = slot.upgrade();
    let slot = slot.expect("a box was opened but not kept, so its answer is lost");
    slot.replace(Some(answer));
    Some(shown)
}

pub fn is_open() -> bool {
    OPEN.with_borrow(|open| !open.is_empty())
}

/// Forgets the boxes of an earlier game.
pub fn close_all() {
    OPEN.take();
}
