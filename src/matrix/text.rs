//! What is left of a message without the quote of a reply and a leading mention of the bot.

use serde_json::Value;

use super::event::Me;

/// Older clients start a reply with the message that it answers.
pub fn without_quote(body: &str) -> &str {
    let quote = body.split_inclusive('\n').take_while(|line| line.starts_with('>'));
    &body[quote.map(str::len).sum()..]
}

/// What follows a mention of the bot, if the text starts with one.
pub fn after_mention<'a>(text: &'a str, content: &Value, me: &Me) -> Option<&'a str> {
    let text = text.trim_start();
    let pill = content["formatted_body"].as_str().and_then(|html| pill_text(html, me));
    let mentioned = content["m.mentions"]["user_ids"].as_array();
    let is_certain =
        pill.is_some() || mentioned.is_some_and(|ids| ids.iter().any(|id| *id == *me.id));
    let after_name = |name: &str| {
        let name = name.trim_start_matches('@');
        let forms = [format!("@[{name}]"), format!("@{name}"), name.to_owned()];
        let rest = forms.iter().find_map(|form| after_prefix(text, form))?;
        match rest.strip_prefix([':', ',']) {
            // "@bastide:example.net" is someone else.
            Some(rest) => (ends_word(rest) || !text.starts_with('@')).then_some(rest),
            // "Bastide is slow today" is talk about the bot, not to it.
            None => (ends_word(rest) && (is_certain || text.starts_with('@'))).then_some(rest),
        }
    };
    let names = me.names.iter().map(String::as_str).chain(pill);
    let rest = names.filter_map(after_name).chain(after_link(text, me));
    rest.min_by_key(|rest| rest.len()).map(str::trim)
}

fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(char::is_whitespace)
}

fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    (!prefix.is_empty() && start.eq_ignore_ascii_case(prefix)).then_some(rest)
}

/// A mention as Markdown: `[Bastide](https://matrix.to/#/@bastide:example.org)`.
fn after_link<'a>(text: &'a str, me: &Me) -> Option<&'a str> {
    let (target, rest) = text.strip_prefix('[')?.split_once("](")?.1.split_once(')')?;
    links_to(target, me).then(|| rest.trim_start_matches([':', ',']))
}

/// The words of a link to the bot: its name in this room, whatever that is.
fn pill_text<'a>(html: &'a str, me: &Me) -> Option<&'a str> {
    let html = html.rsplit("</mx-reply>").next()?;
    let (attributes, rest) = html.split_once("<a ")?.1.split_once('>')?;
    let target = attributes.split_once("href=")?.1.split(['"', '\'']).nth(1)?;
    Some(rest.split_once("</a>")?.0).filter(|_| links_to(target, me))
}

fn links_to(target: &str, me: &Me) -> bool {
    let user = target.strip_prefix("https://matrix.to/#/");
    user.is_some_and(|user| user.replace("%40", "@").replace("%3A", ":") == me.id)
}
