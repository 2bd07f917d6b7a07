//! Text to commands.

use super::club::{CODE_LENGTH, for_the_club};
use super::moves::{Reading, read_move, read_step};
use super::vocabulary::{Word, chapter_called, command_called, computer_called, is_near, word};
use crate::club;
use crate::computer::Level;
use crate::table::{ChessClock, Command, Name, Request, Seconds, Topic, tidy};
use crate::words::{fold, normalise};

pub const JOIN: &str = "✋";
pub const START: &str = "▶️";
pub const ACCEPT: &str = "👍";
pub const REFUSE: &str = "👎";

#[rustfmt::skip]
pub const COMMANDS: [&str; 46] = [
    "join", "leave", "resign", "option", "start", "place", "board", "help", "rules", "score", "tiles",
    "fields", "record", "add", "unseat", "hint", "review", "undo", "reset", "accept", "refuse", "clock",
    "rematch", "ratings", "stats", "language", "web", "link", "table", "tables", "games", "guest",
    "pause", "resume", "duel", "tournament", "enter", "withdraw", "standings",
    "text", "spots", "features", "zoom", "learn", "problem", "answer",
];

/// In bytes. A longer message with no prefix is conversation, and need not be looked at.
const LONGEST_BARE_MOVE: usize = 200;

/// A command, by whom it is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Table(Command),
    Club(club::Command),
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Table(command)
    }
}

/// The command in a message, or none if it is conversation. It is `addressed` if it began with
/// a mention of the bot, which the caller has removed.
pub fn read(text: &str, addressed: bool) -> Option<Intent> {
    let text = normalise(text);
    let (text, prefixed) = unwrapped(&text);
    let bare = !prefixed && !addressed;
    if bare && text.len() > LONGEST_BARE_MOVE {
        return None;
    }
    if let Some(side) = read_step(text) {
        // `!w` may be for another bot.
        return Some(Command::Step { side, bare: !addressed }.into());
    }
    match read_move(text) {
        Reading::Move(typed) => return Some(Command::Place { typed: Some(typed), bare }.into()),
        Reading::NearMiss => return Some(Command::Place { typed: None, bare }.into()),
        Reading::Talk if bare => return None,
        Reading::Talk => {}
    }
    let (name, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let name = fold(name);
    if let Some(command) = command_called(&name) {
        let misused = |word: &str| Command::Misused { command, word: tidy(word) }.into();
        return Some(with_arguments(command, rest.trim()).unwrap_or_else(misused));
    }
    let near = COMMANDS.into_iter().filter(|command| is_near(&name, command));
    // Other bots have commands too, and `!coin flip` is no slip for `!join flip`.
    let near = near.filter(|command| with_arguments(command, rest.trim()).is_ok_and(is_whole));
    let suggestion = near.min_by_key(|command| strsim::osa_distance(&name, command));
    match (addressed, suggestion) {
        (true, _) if name.is_empty() => Some(Command::Show(Request::Help(None)).into()),
        (false, None) => None,
        _ => Some(Command::Unknown { suggestion }.into()),
    }
}

/// As [`read`], where the bot and the sender are alone, so that all is said to the bot.
pub fn read_alone(text: &str) -> Option<Intent> {
    let normalised = normalise(text);
    match unwrapped(&normalised) {
        ("", _) | (_, true) => read(text, false),
        _ => read(text, true).map(|command| match command {
            Intent::Table(Command::Unknown { suggestion: None }) => Command::Talk.into(),
            command => command,
        }),
    }
}

/// A line without its prefix and its full stop, and whether it had a prefix.
fn unwrapped(text: &str) -> (&str, bool) {
    // Our own messages show commands between backticks, and people copy those too.
    let quoted = unstopped(text).trim_matches('`');
    let text = unstopped(if quoted.contains('`') { text } else { quoted });
    let prefixed = ["//", "/", "!"].into_iter().find_map(|prefix| text.strip_prefix(prefix));
    (prefixed.unwrap_or(text).trim_start(), prefixed.is_some())
}

/// False for the commands that take any words at all, with words that they cannot use.
fn is_whole(intent: Intent) -> bool {
    match intent {
        Intent::Table(Command::Place { typed, .. })
        | Intent::Club(club::Command::Study(club::study::Command::Answer(typed))) => {
            typed.is_some()
        }
        Intent::Club(club::Command::Ask(
            club::Request::Link(code) | club::Request::Guest { code, .. },
        )) => code.len() == CODE_LENGTH,
        _ => true,
    }
}

fn unstopped(text: &str) -> &str {
    text.trim_start().trim_end_matches(|c: char| c == '.' || c.is_whitespace())
}

/// The command that a click on a reaction stands for.
pub fn reaction(key: &str, about: Topic) -> Option<Command> {
    // Clients add variation selectors and skin tones.
    let is = |ours: &str| key.chars().next() == ours.chars().next();
    match about {
        Topic::Lobby if is(JOIN) => Some(Command::Join(None)),
        Topic::Lobby if is(START) => Some(Command::Start { switches: vec![], levels: vec![] }),
        Topic::Proposal(_) if is(ACCEPT) || is(REFUSE) => Some(Command::Vote(is(ACCEPT))),
        _ => None,
    }
}

/// Fails with the words that the command does not take.
fn with_arguments<'a>(command: &'static str, rest: &'a str) -> Result<Intent, &'a str> {
    let folded = fold(rest);
    let words: Vec<Option<Word>> = folded.split_whitespace().map(word).collect();
    if let Some(command) = for_the_club(command, rest, &words) {
        return Ok(Intent::Club(command));
    }
    let show = Command::Show;
    Ok(Intent::Table(match (command, words.as_slice()) {
        ("join", []) => Command::Join(None),
        ("join", &[Some(Word::Colour(colour))]) => Command::Join(Some(colour)),
        ("leave" | "resign", []) => Command::Leave,
        ("option", []) => show(Request::Options),
        ("option", &[Some(name)]) => Command::Set(name.switch().ok_or(rest)?, true),
        ("option", &[Some(name), Some(Word::Flag(on))]) => {
            Command::Set(name.switch().ok_or(rest)?, on)
        }
        ("start", _) => start(rest)?,
        ("place", _) if let Some(side) = read_step(rest) => Command::Step { side, bare: false },
        ("place", _) => Command::Place { typed: read_move(rest).typed(), bare: false },
        ("add", []) => Command::Add(Level::Normal),
        ("add", &[Some(Word::Level(level))]) => Command::Add(level),
        ("unseat", _) => Command::Unseat(player_name(rest, &words)),
        ("clock", []) => show(Request::Clock),
        ("clock", [Some(Word::Flag(false))]) => Command::Clock(None),
        ("clock", _) if let Some((budget, increment)) = folded.split_once('+') => {
            let increment =
                if increment.trim() == "0" { Some(Seconds(0)) } else { duration(increment.trim()) };
            let (budget, increment) = duration(budget.trim()).zip(increment).ok_or(rest)?;
            Command::ChessClock(ChessClock { budget, increment })
        }
        ("pause", []) => Command::Pause,
        ("resume", []) => Command::Resume,
        ("clock", _) => Command::Clock(Some(duration(&folded).ok_or(rest)?)),
        ("language", []) => show(Request::Language),
        ("language", &[Some(Word::Language(language))]) => Command::Language(language),
        ("help", []) => show(Request::Help(None)),
        ("help", _) => {
            let about = command_called(folded.trim_start_matches(['/', '!'])).ok_or(rest)?;
            show(Request::Help(Some(about)))
        }
        ("board", []) => show(Request::Board),
        ("rules", []) => show(Request::Rules(None)),
        ("rules", _) => show(Request::Rules(Some(chapter_called(&folded).ok_or(rest)?))),
        ("spots", []) => show(Request::Spots),
        ("features", []) => show(Request::Features),
        ("zoom", []) => show(Request::Zoom(None)),
        ("zoom", _) => {
            show(Request::Zoom(Some(read_move(rest).typed().and_then(|it| it.spot).ok_or(rest)?)))
        }
        ("learn", []) => Command::Learn,
        ("score", []) => show(Request::Score),
        ("tiles", []) => show(Request::Tiles),
        ("fields", []) => show(Request::Fields),
        ("record", []) => show(Request::Record),
        ("hint", []) => Command::Hint,
        ("undo", []) => Command::Undo,
        ("reset", []) => Command::Reset,
        ("accept", []) => Command::Vote(true),
        ("refuse", []) => Command::Vote(false),
        ("rematch", []) => Command::Rematch,
        _ => return Err(rest),
    }))
}

fn start(names: &str) -> Result<Command, &str> {
    let (mut switches, mut levels) = (Vec::new(), Vec::new());
    for name in names.split(|c: char| c == ',' || c.is_whitespace()).filter(|name| !name.is_empty())
    {
        match word(&fold(name)) {
            Some(word) if let Some(switch) = word.switch() => switches.push(switch),
            Some(Word::Level(level)) => levels.push(level),
            _ => return Err(name),
        }
    }
    Ok(Command::Start { switches, levels })
}

pub(in crate::chat) fn player_name(typed: &str, words: &[Option<Word>]) -> Option<Name> {
    // A client ends a completed name with a colon.
    let text = typed.trim_end_matches([':', ' ']).to_owned();
    let (computer, colour) = match *words {
        [] => return None,
        [Some(Word::Level(level))] => (Some(level), None),
        [Some(Word::Colour(colour))] => (None, Some(colour)),
        _ => (computer_called(&text), None),
    };
    Some(Name { text, computer, colour })
}

/// `30s`, `2m`, `2 min`, `12h`, `1d`.
fn duration(text: &str) -> Option<Seconds> {
    let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let Word::Unit(unit) = word(unit.trim())? else { return None };
    Some(Seconds(number.parse::<u64>().ok()?.saturating_mul(unit.0)))
}
