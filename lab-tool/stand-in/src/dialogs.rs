//! In place of the given `dialogs.rs`: the tool sees each dialog, and answers it.
//! In a unit test nobody does, so there too no answer ever comes.

pub use protocol::Answer;
use protocol::Dialog as Shown;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

type Slot = Rc<Cell<Option<Answer>>>;

thread_local!(static OPEN: RefCell<Vec<(Shown, Slot)>> = RefCell::default());

pub struct Dialog(Slot);

impl Dialog {
    pub fn ask_text(prompt: &str, suggestion: &str) -> Dialog {
        let (prompt, suggestion) = (prompt.into(), suggestion.into());
        Dialog::open(Shown::Text { prompt, suggestion })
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
        let slot = Slot::default();
        OPEN.with_borrow_mut(|open| open.push((shown, slot.clone())));
        Dialog(slot)
    }
}

pub(crate) fn shown() -> Vec<Shown> {
    OPEN.with_borrow(|open| open.iter().map(|(shown, _)| shown.clone()).collect())
}

pub(crate) fn is_one_lost() -> bool {
    OPEN.with_borrow(|open| open.iter().any(|(_, slot)| Rc::strong_count(slot) == 1))
}

/// Closes the newest dialog. As a real one does, it returns only the answers that it has buttons for.
pub(crate) fn give(answer: Answer) {
    if let Some((shown, slot)) = OPEN.with_borrow_mut(Vec::pop) {
        slot.set(Some(match (shown, answer) {
            (Shown::Text { .. }, Answer::Text(text)) => Answer::Text(text),
            (Shown::YesOrNo(_), Answer::Yes) => Answer::Yes,
            _ => Answer::Closed,
        }));
    }
}

pub(crate) fn close_all() {
    OPEN.take();
}
