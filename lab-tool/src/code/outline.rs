//! What a crate defines, and where in its files.

use std::ops::Range;

pub type Bytes = Range<usize>;

#[derive(Default)]
pub struct Outline {
    pub functions: Vec<Function>,
    pub types: Vec<Type>,
    pub constants: Vec<Item>,
    pub modules: Vec<Item>,
    /// The first file that is not valid Rust, and why.
    pub error: Option<String>,
}

#[derive(Clone)]
pub struct Item {
    pub name: String,
    /// The module that it is in, such as `crate::ball`.
    pub module: String,
    pub file: String,
    /// From after its attributes and doc comment to its end.
    pub bytes: Bytes,
    /// Its `pub`, or the empty place where one can go.
    pub visibility: Bytes,
}

pub struct Function {
    pub item: Item,
    /// The type whose `impl` it is in, if any.
    pub owner: Option<String>,
    pub is_in_a_trait_impl: bool,
    pub is_test: bool,
    pub constness: Option<Bytes>,
    pub has_self: bool,
    /// The pattern before each other parameter's colon.
    pub parameters: Vec<Bytes>,
    /// With its braces.
    pub body: Bytes,
    /// The statements that only have an effect, and the conditions and comparisons. None is in a
    /// `while` or a `loop`, so leaving one out or reversing it cannot make a loop endless.
    pub statements: Vec<Bytes>,
    pub conditions: Vec<Bytes>,
    /// Each `a + b`, `a - b`, `a += b` and `a -= b`, and the byte of its sign.
    pub sums: Vec<(Bytes, usize)>,
}

pub struct Type {
    pub item: Item,
    pub members: Vec<Member>,
}

/// A field, a part of a field that is a pair, or a variant.
pub struct Member {
    /// Such as `speed`, `speed.0` or `Playing`.
    pub name: String,
    /// The first word of its type. A variant has none.
    pub kind: String,
}

impl Item {
    pub fn path(&self) -> String {
        format!("{}::{}", self.module, self.name)
    }
}

impl Function {
    /// Such as `Ball::update` or `touches`.
    pub fn key(&self) -> String {
        match &self.owner {
            Some(owner) => format!("{owner}::{}", self.item.name),
            None => self.item.name.clone(),
        }
    }
}

impl Outline {
    pub fn function(&self, key: &str) -> Option<&Function> {
        let (owner, name) = key
            .split_once("::")
            .map_or((None, key), |(a, b)| (Some(a), b));
        let mut functions = self.functions.iter();
        functions.find(|it| it.item.name == name && it.owner.as_deref() == owner)
    }

    pub fn type_named(&self, name: &str) -> Option<&Type> {
        self.types.iter().find(|it| it.item.name == name)
    }
}
