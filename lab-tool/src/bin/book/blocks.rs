//! Code blocks as HTML: coloured, named, and with a button for each run of lines to type.

use lab_tool::course::sheet;
use lab_tool::html::{escape, painted};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

/// The page, with HTML in place of each fenced block.
pub fn set(markdown: &str) -> String {
    let (mut page, mut done) = (String::new(), 0);
    let (mut lead, mut file, mut block) = ("", None, None);
    for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        match (event, &mut block) {
            (Event::Start(Tag::Paragraph), _) => lead = &markdown[range],
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))), _) => {
                block = Some((language, String::new()))
            }
            (Event::Text(text), Some((_, code))) => *code += &text,
            (Event::End(TagEnd::CodeBlock), Some((language, code))) => {
                let is_wrong = lead.starts_with("**Wrong");
                if !lead.starts_with("**Right") {
                    file = sheet::file_in(lead);
                }
                let caption = match (&**language, file) {
                    ("powershell", _) => "PowerShell".into(),
                    ("rust" | "diff", Some(file)) if is_wrong => format!("{file}, wrong"),
                    ("rust" | "diff", Some(file)) => file.into(),
                    _ => String::new(),
                };
                page += &markdown[done..range.start];
                page += &figure(&caption, language, code, is_wrong);
                (done, block) = (range.end, None);
            }
            _ => {}
        }
    }
    page + &markdown[done..]
}

/// It is all on one line, so that it can stand in a list, and no empty line ends it.
pub fn figure(caption: &str, language: &str, code: &str, is_wrong: bool) -> String {
    let lines = code.lines().map(|line| match language {
        "diff" => line.split_at(line.len().min(1)),
        _ => ("new", line),
    });
    let lines = Vec::from_iter(lines);
    let is_rust = ["rust", "diff"].contains(&language) && !caption.ends_with(".toml");
    let text: String = lines
        .iter()
        .flat_map(|(_, line)| [line.trim_start(), "\n"])
        .collect();
    let mut coloured = painted(is_rust, &text).into_iter();

    let mut html = format!(
        "<figure class=\"code{}\">",
        if is_wrong { " wrong" } else { "" }
    );
    if !caption.is_empty() {
        html += &format!("<figcaption>{}</figcaption>", escape(caption));
    }
    for run in lines.chunk_by(|a, b| a.0 == b.0) {
        let (tag, class) = match run[0].0 {
            "new" => ("div", ""),
            "+" => ("ins", " added"),
            "-" => ("del", " removed"),
            _ => ("div", " context"),
        };
        if ["new", "+"].contains(&run[0].0) && language != "text" && !is_wrong {
            let mut text: String = run.iter().flat_map(|(_, line)| [line, "\n"]).collect();
            // A command that is pasted with a line end runs at once.
            if ["sh", "powershell"].contains(&language) {
                text.pop();
            }
            let text = escape(&text).replace('\n', "&#10;");
            html += &format!("<button class=\"copy\" data-clipboard-text=\"{text}\"></button> ");
        }
        for ((_, line), coloured) in run.iter().zip(&mut coloured) {
            let indent = line.len() - line.trim_start().len();
            // Ctrl+C takes only what is really there: the indent's spaces, and an empty line's end.
            let code = match line.trim() {
                "" => "<br>".into(),
                _ => format!(
                    "<span class=\"indent\">{}</span>{coloured}",
                    &line[..indent]
                ),
            };
            html += &format!(
                "<{tag} class=\"line{class}\" style=\"--indent: {indent}\">{code}</{tag}> "
            );
        }
    }
    html + "</figure>\n"
}
