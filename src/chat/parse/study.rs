//! Text to the commands of reviews and problems.

use super::moves::read_move;
use super::vocabulary::{Word, spellings, word};
use crate::club::study::Command;
use crate::words::{Language, fold};

pub fn for_study(command: &str, rest: &str) -> Option<Command> {
    let folded = fold(rest);
    let words: Vec<&str> = folded.split_whitespace().collect();
    let means = |typed: &str, meaning| {
        Language::ALL.iter().flat_map(|&it| spellings(it, meaning)).any(|it| fold(&it) == typed)
    };
    let game = |typed: &str| typed.trim_start_matches('#').parse().ok().map(Some);
    Some(match (command, &words[..]) {
        ("review", []) => Command::Review { game: None, number: None },
        ("review", [number]) => Command::Review { game: game(number)?, number: None },
        ("review", [before @ .., word, number]) if before.len() < 2 && means(word, "move") => {
            let game = before.first().map_or(Some(None), |it| game(it))?;
            Command::Review { game, number: Some(number.parse().ok()?) }
        }
        ("problem", []) => Command::Problem,
        ("problem", [typed]) if means(typed, "solution") => Command::Solution,
        ("problem", [typed] | ["daily", typed]) if let Some(Word::Flag(on)) = word(typed) => {
            Command::Daily(on)
        }
        // Some clients leave a spoiler's bars in.
        ("answer", _) => Command::Answer(read_move(rest.trim_matches(['|', '`', ' '])).typed()),
        _ => return None,
    })
}
