//! What a message says to its readers, and whether it is said to the bot.

use serde_json::Value;

use super::event::Me;
use super::markup::{linked_user, said_in};
use crate::words::normalise;

pub struct Said {
    /// On one line, and without the mention.
    pub text: String,
    /// Whether it began with a mention of the bot.
    pub is_addressed: bool,
}

pub fn said(content: &Value, me: &Me) -> Option<Said> {
    let is_reply = content["m.relates_to"].get("m.in_reply_to").is_some();
    let body = content["body"].as_str()?;
    let html = content["formatted_body"].as_str().filter(|html| !html.is_empty());
    let text = (html.filter(|_| content["format"] == "org.matrix.custom.html").and_then(said_in))
        .unwrap_or_else(|| if is_reply { without_quote(body) } else { body }.to_owned());
    // Clients show a bare link to a user as a pill too.
    let word = |word: &str| linked_user(word).map_or_else(|| word.to_owned(), String::from);
    let text = normalise(&text).split_whitespace().map(word).collect::<Vec<_>>().join(" ");

    // Every reply mentions the sender of what it answers.
    let mentioned = content["m.mentions"]["user_ids"].as_array().filter(|_| !is_reply);
    let is_mentioned = mentioned.is_some_and(|ids| ids.iter().any(|id| *id == *me.id));
    let rest = after_mention(&text, is_mentioned, me);
    Some(Said { is_addressed: rest.is_some(), text: rest.unwrap_or(&text).to_owned() })
}

/// Older clients start a reply with the message that it answers.
fn without_quote(body: &str) -> &str {
    let quote = body.split_inclusive('\n').take_while(|line| line.starts_with('>'));
    &body[quote.map(str::len).sum()..]
}

/// What follows the bot's name, if the text starts with that.
fn after_mention<'a>(text: &'a str, is_mentioned: bool, me: &Me) -> Option<&'a str> {
    let after_name = |name: &String| {
        let name = normalise(name.trim_start_matches('@'));
        let link = format!("[{name}](https://matrix.to/#/{})", me.id);
        let forms = [link, format!("@[{name}]"), format!("@{name}"), name];
        let rest = forms.iter().find_map(|form| after_prefix(text, form))?;
        let is_marked = text.starts_with(['@', '[']);
        match rest.trim_start().strip_prefix([':', ',']) {
            // "@bastide:example.net" is someone else.
            Some(after) => (ends_word(rest) || ends_word(after) || !is_marked).then_some(after),
            // "Bastide is slow today" is talk about the bot, not to it.
            None => (ends_word(rest) && (is_mentioned || is_marked)).then_some(rest),
        }
    };
    me.names.iter().filter_map(after_name).min_by_key(|rest| rest.len()).map(str::trim)
}

fn ends_word(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with(' ')
}

fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    (!prefix.is_empty() && start.eq_ignore_ascii_case(prefix)).then_some(rest)
}
