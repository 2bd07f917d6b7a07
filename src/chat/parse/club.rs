//! Text to a club's commands.

use super::commands::player_name;
use super::study::for_study;
use super::vocabulary::{Word, word};
use crate::club::{self, Order, Query};
use crate::words::fold;

/// That of the code which ties a browser.
pub const CODE_LENGTH: usize = 6;
/// In two names.
const MOST_WORDS: usize = 16;

pub fn for_the_club(command: &str, rest: &str, words: &[Option<Word>]) -> Option<club::Command> {
    use club::Command::{Ask, Look};
    let number = || rest.trim_start_matches('#').parse().ok();
    Some(match (command, words) {
        ("ratings", []) => Look(Query::Ratings),
        ("stats", [_, _, ..]) => Look(versus(rest, words)?),
        ("standings", []) => Look(Query::Standings),
        ("duel", [_, ..]) => club::Command::Duel(rest.to_owned()),
        ("tournament", _) => Ask(club::Request::Tournament(order(rest, words)?)),
        ("enter", []) => Ask(club::Request::Tournament(Order::Enter)),
        ("withdraw", []) => Ask(club::Request::Tournament(Order::Withdraw)),
        ("stats", _) => Look(Query::Stats(player_name(rest, words))),
        ("games", _) => Look(Query::Games(player_name(rest, words))),
        ("tables", []) => Look(Query::Tables),
        ("record", [_]) => Look(Query::Record(number()?)),
        ("review" | "problem" | "answer", _) => club::Command::Study(for_study(command, rest)?),
        ("table", _) => club::Command::Table(rest.to_owned()),
        ("web", []) => club::Command::Web,
        ("text", []) => Ask(club::Request::Text(true)),
        ("text", &[Some(Word::Flag(on))]) => Ask(club::Request::Text(on)),
        ("link", [Some(Word::Flag(false))]) => Ask(club::Request::Unlink),
        ("link", [_, ..]) => Ask(club::Request::Link(code_in(command, rest).collect())),
        ("guest", [_, ..]) => {
            let (mut code, mut words) = (String::new(), rest.split_whitespace());
            while let Some(word) = words.by_ref().take(usize::from(code.len() < CODE_LENGTH)).next()
            {
                code.extend(code_in(command, word));
            }
            let name = words.collect::<Vec<_>>().join(" ");
            Ask(club::Request::Guest { code, name: Some(name).filter(|name| !name.is_empty()) })
        }
        _ => return None,
    })
}

/// The parts of a code as it is copied: between backticks, or with its command once more.
fn code_in(command: &str, text: &str) -> impl Iterator<Item = String> {
    let mut parts: Vec<String> =
        fold(text).split(|c: char| !c.is_alphanumeric()).map(Into::into).collect();
    parts.retain(|part| !part.is_empty());
    // `!link CODE!link CODE` has the last say.
    let start = parts.iter().rposition(|part| part == command).map_or(0, |at| at + 1);
    parts.into_iter().skip(start)
}

fn versus(text: &str, words: &[Option<Word>]) -> Option<Query> {
    let typed: Vec<&str> = text.split_whitespace().collect();
    let name = |typed: &[&str]| {
        let words: Vec<_> = typed.iter().map(|it| word(&fold(it))).collect();
        player_name(typed.join(" ").trim_matches([',', ':', ' ']), &words)
    };
    let split = |at: usize| Some([name(&typed[..at])?, name(&typed[at..])?]);
    Some(Query::Versus(
        player_name(text, words)?,
        (1..typed.len().min(MOST_WORDS)).filter_map(split).collect(),
    ))
}

fn order(text: &str, words: &[Option<Word>]) -> Option<Order> {
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    Some(match (words, &*fold(first), rest.trim()) {
        (&[Some(Word::Format(format))], ..) => Order::Open { format, rounds: None },
        (&[Some(Word::Format(format)), _], _, rounds) => {
            Order::Open { format, rounds: Some(rounds.parse().ok()?) }
        }
        (_, "start", "") => Order::Start(Default::default()),
        (_, "stop", "") => Order::Stop,
        ([_, _, ..], "decide", name) => Order::Decide(name.to_owned()),
        _ => return None,
    })
}
