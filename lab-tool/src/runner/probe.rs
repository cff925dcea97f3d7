//! Code that a check adds to a copy of a program, to reach what no player can see.

/// A function of the student's that a check needs by name.
pub struct Function {
    /// Such as `Ball::radius` or `touches`.
    pub key: &'static str,
    /// Its first line, as the student was asked to write it.
    pub first_line: &'static str,
}

/// Calls some of the student's functions, whether they are public or not.
pub struct Probe {
    pub name: &'static str,
    pub calls: &'static [Function],
    /// One line of Rust. It has the numbers `n` and the text `t`, and returns a `String`.
    pub code: &'static str,
}

/// Another body for one of the student's functions, to see whether their tests notice.
pub struct Replacement {
    pub name: &'static str,
    pub function: Function,
    pub body: &'static str,
}
