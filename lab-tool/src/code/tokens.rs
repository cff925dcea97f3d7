//! Rust as the compiler's tokens. Unlike a parser, this reads broken code too.

use rustc_lexer::TokenKind;
use std::ops::Range;

pub struct Token<'a> {
    pub text: &'a str,
    pub bytes: Range<usize>,
    pub is_name: bool,
}

/// All but comments and spaces.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while start < source.len() {
        let token = rustc_lexer::first_token(&source[start..]);
        let bytes = start..start + token.len;
        start = bytes.end;
        match token.kind {
            TokenKind::Whitespace | TokenKind::LineComment | TokenKind::BlockComment { .. } => {}
            kind => tokens.push(Token {
                text: &source[bytes.clone()],
                bytes,
                is_name: kind == TokenKind::Ident,
            }),
        }
    }
    tokens
}

/// The texts of the tokens before, at and after this index. Past either end, the text is empty.
pub fn around<'a>(tokens: &[Token<'a>], index: usize) -> [&'a str; 3] {
    [index.wrapping_sub(1), index, index + 1].map(|at| tokens.get(at).map_or("", |it| it.text))
}

/// The names of the functions, types, modules and constants that a text defines.
pub fn defined_names(source: &str) -> Vec<&str> {
    let tokens = tokens(source);
    let pairs = tokens.windows(2).filter(|pair| {
        ["fn", "struct", "enum", "mod", "const"].contains(&pair[0].text) && pair[1].text != "fn"
    });
    pairs.map(|pair| pair[1].text).collect()
}

/// Which line this byte is on, counting from 1.
pub fn line_of(source: &str, byte: usize) -> usize {
    1 + source[..byte].matches('\n').count()
}
