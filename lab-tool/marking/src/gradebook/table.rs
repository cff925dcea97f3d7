//! A CSV file that is written back in the form that it came in.

use anyhow::{Context, Result, bail};
use csv::{ErrorKind, ReaderBuilder, Terminator, WriterBuilder};

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone)]
pub struct Table {
    /// There is at least one, and all have the same number of cells.
    pub lines: Vec<Vec<String>>,
    separator: u8,
    has_byte_order_mark: bool,
    has_crlf: bool,
}

impl Table {
    pub fn parse(bytes: &[u8]) -> Result<Table> {
        let text = std::str::from_utf8(bytes)
            .ok()
            .filter(|text| !text.contains('\0'));
        let text = text
            .context("it is not a CSV file in UTF-8; download it again, and use it as it comes")?;
        let headings = text.lines().next().unwrap_or_default();
        let reader = |separator, text| {
            let mut reader = ReaderBuilder::new();
            reader
                .has_headers(false)
                .delimiter(separator)
                .from_reader(str::as_bytes(text))
        };
        let columns = |separator: &u8| {
            reader(*separator, headings)
                .headers()
                .map_or(0, |line| line.len())
        };
        let separator = [b'\t', b';', b','].into_iter().max_by_key(columns).unwrap();
        let mut lines = Vec::new();
        for line in reader(separator, text).deserialize() {
            match line {
                Err(error) if matches!(error.kind(), ErrorKind::UnequalLengths { .. }) => {
                    bail!(
                        "row {} does not have as many cells as the first",
                        lines.len() + 1
                    )
                }
                line => lines.push(line?),
            }
        }
        if lines.is_empty() {
            bail!("it is empty");
        }
        Ok(Table {
            lines,
            separator,
            has_byte_order_mark: text.starts_with(BYTE_ORDER_MARK),
            has_crlf: text[headings.len()..].starts_with('\r'),
        })
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let start = if self.has_byte_order_mark {
            BYTE_ORDER_MARK
        } else {
            ""
        };
        let end = if self.has_crlf {
            Terminator::CRLF
        } else {
            Terminator::Any(b'\n')
        };
        let mut csv = WriterBuilder::new()
            .delimiter(self.separator)
            .terminator(end)
            .from_writer(Vec::from(start));
        for line in &self.lines {
            csv.write_record(line)?;
        }
        Ok(csv.into_inner()?)
    }
}
