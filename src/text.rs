//! Bytes as text.

use std::borrow::Cow;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not UTF-8 text: save the file as UTF-8")]
pub(crate) struct NotText {
    pub line: usize,
}

/// Reads UTF-8, or UTF-16 that begins with a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // No text holds a zero, but UTF-16 with no mark is valid UTF-8 that is full of them.
    match text.find(|char| char == '\0' || is_malformed && char == char::REPLACEMENT_CHARACTER) {
        Some(at) => Err(NotText { line: text[..at].matches('\n').count() + 1 }),
        None => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "one\r\ncafé";

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn a_mark_names_the_encoding_and_is_no_part_of_the_text() {
        let marked = format!("\u{feff}{TEXT}");
        let (little, big) = (utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes));
        for bytes in [TEXT.as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(decode(bytes).unwrap(), TEXT);
        }
    }

    #[test]
    fn any_other_encoding_is_refused_at_its_first_bad_line() {
        assert_eq!(decode(b"one\r\ncaf\xe9"), Err(NotText { line: 2 }));
        assert_eq!(decode(&utf16("one", u16::to_le_bytes)), Err(NotText { line: 1 }));
    }
}
