//! Text with the two marks that messages use: `` `code` `` and `*bold*`.

use serde::{Deserialize, Serialize};

/// A notification strips the HTML, and would join two lines but for the space.
const BREAK: &str = " <br>";

/// Markup in which a backslash makes the next character plain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Line(String);

enum Token {
    Text(char),
    Code { opens: bool },
    Bold { opens: bool },
}

impl Line {
    /// Text that stays text, whoever wrote it.
    pub fn text(text: &str) -> Self {
        let mut escaped = text.replace('\\', r"\\").replace('`', r"\`").replace('*', r"\*");
        // Bridges and older clients ping the room on these letters, whatever `m.mentions` says.
        for (at, _) in escaped.to_ascii_lowercase().rmatch_indices("@room") {
            escaped.insert(at + 1, '\u{2060}');
        }
        Self(escaped)
    }

    /// Something to type.
    pub fn code(text: &str) -> Self {
        Self(format!("`{}`", Self::text(text).0))
    }

    pub fn join(parts: impl IntoIterator<Item = Self>, between: &str) -> Self {
        let parts: Vec<String> = parts.into_iter().map(|part| part.0).collect();
        Self(parts.join(&Self::text(between).0))
    }

    /// Puts a question mark wherever a name stands as a whole word.
    pub fn redact(&mut self, name: &str) {
        let (name, markup) = (Self::text(name).0, self.0.clone());
        let is_letter = |it: Option<char>| it.is_some_and(char::is_alphanumeric);
        for (at, found) in markup.rmatch_indices(&name).filter(|_| !name.is_empty()) {
            let end = at + found.len();
            if !is_letter(markup[..at].chars().next_back())
                && !is_letter(markup[end..].chars().next())
            {
                self.0.replace_range(at..end, "?");
            }
        }
    }

    pub(super) fn from_markup(markup: String) -> Self {
        Self(markup)
    }

    pub(super) fn markup(&self) -> &str {
        &self.0
    }

    /// Code keeps its backticks, which show where it ends.
    pub fn plain(&self) -> String {
        let shown = |token| match token {
            Token::Text(c) => Some(c),
            Token::Code { .. } => Some('`'),
            Token::Bold { .. } => None,
        };
        self.tokens().filter_map(shown).collect()
    }

    pub fn html(&self) -> String {
        let mut html = String::new();
        for token in self.tokens() {
            match token {
                Token::Text('&') => html.push_str("&amp;"),
                Token::Text('<') => html.push_str("&lt;"),
                Token::Text('>') => html.push_str("&gt;"),
                Token::Text('"') => html.push_str("&quot;"),
                Token::Text('\n') => html.push_str(BREAK),
                Token::Text(c) => html.push(c),
                Token::Code { opens } => html.push_str(if opens { "<code>" } else { "</code>" }),
                Token::Bold { opens } => html.push_str(if opens { "<b>" } else { "</b>" }),
            }
        }
        html
    }

    /// Runs of text, each with the HTML element that it is in, if any.
    pub fn spans(&self) -> Vec<(String, Option<&'static str>)> {
        let mut spans = vec![(String::new(), None)];
        let (mut code, mut bold) = (false, false);
        for token in self.tokens() {
            match token {
                Token::Text(c) => {
                    spans.last_mut().into_iter().for_each(|(text, _)| text.push(c));
                    continue;
                }
                Token::Code { opens } => code = opens,
                Token::Bold { opens } => bold = opens,
            }
            spans.push((String::new(), code.then_some("code").or(bold.then_some("b"))));
        }
        spans.retain(|(text, _)| !text.is_empty());
        spans
    }

    fn tokens(&self) -> impl Iterator<Item = Token> {
        let (mut chars, mut code, mut bold) = (self.0.chars(), false, false);
        let toggle = |inside: &mut bool| !std::mem::replace(inside, !*inside);
        std::iter::from_fn(move || match chars.next()? {
            '\\' => chars.next().map(Token::Text),
            '`' => Some(Token::Code { opens: toggle(&mut code) }),
            '*' => Some(Token::Bold { opens: toggle(&mut bold) }),
            c => Some(Token::Text(c)),
        })
    }
}
