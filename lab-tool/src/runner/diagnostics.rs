//! The compiler's errors and warnings.

pub use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};

/// Where in the crate's own text the compiler points. For a macro, that is where it is used.
pub fn span(said: &Diagnostic) -> Option<&DiagnosticSpan> {
    let mut span = said.spans.iter().find(|span| span.is_primary)?;
    while let Some(expansion) = &span.expansion {
        span = &expansion.span;
    }
    Some(span)
}

/// The span's file, written with `/`.
pub fn file(span: &DiagnosticSpan) -> String {
    span.file_name.replace('\\', "/")
}

/// Such as `E0308` or `dead_code`.
pub fn code(said: &Diagnostic) -> &str {
    said.code.as_ref().map_or("", |code| &code.code)
}

/// The message as the compiler prints it, without colours.
pub fn plain(said: &Diagnostic) -> String {
    anstream::adapter::strip_str(&said.to_string()).to_string()
}
