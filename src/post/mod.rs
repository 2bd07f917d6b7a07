//! A message ready for the outbox: its words are chosen, and its picture is not yet drawn.

mod grid;
mod stored;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use grid::Grid;

use crate::game::{Record, RecordedMove, Seat, Side};
use crate::picture::{Scene, Sheet};
use crate::table::Topic;
use crate::words::{Language, Line};

/// Keeps a merged caption, in both its forms and beside the record, inside an encrypted event.
const LONGEST_STORY: usize = 4_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Post {
    /// What happened. It is kept when a newer post takes this one's place.
    pub story: Vec<Line>,
    /// What holds only until then.
    pub lines: Vec<Line>,
    /// It follows the lines.
    pub grid: Option<Grid>,
    /// What a reader must ask to see, where their client can hide it.
    pub spoiler: Option<Line>,
    /// The ids of the users to ping.
    pub mentions: Vec<String>,
    pub attachment: Option<Attachment>,
    pub topic: Option<Topic>,
    pub turn: Option<TurnField>,
    pub standings: Option<StandingsField>,
    pub call: Option<CallField>,
    /// Ready-made reactions to put under it.
    pub reactions: Vec<String>,
    pub route: Route,
    /// That of whatever must stand in for it.
    pub language: Language,
    /// Whether a person is in the middle of a game, and waits for this.
    pub answers_a_move: bool,
    /// Whether its words already give all that its picture shows.
    pub is_described: bool,
    /// Whether words that stand in for its picture must leave out what aids tell.
    pub lacks_aids: bool,
    /// Whether it is to be sent with no markup.
    pub is_unformatted: bool,
}

/// The event field `bastide.turn`, as `docs/records.md` has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnField {
    pub game: String,
    pub record: Record,
    pub finished: bool,
    pub seat: Option<Seat>,
    pub tile: Option<String>,
    pub tiles_left: usize,
    pub spots: Vec<SpotField>,
    pub scores: Vec<u16>,
    pub supply: Vec<u8>,
    /// Under a chess clock: the milliseconds left, by seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clocks: Option<Vec<u64>>,
    /// In a game with the dragon that is not over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decision: Option<DecisionField>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum DecisionField {
    Tile,
    Dragon {
        steps: Vec<Side>,
        #[serde(rename = "move")]
        so_far: Box<RecordedMove>,
    },
}

/// The event field `bastide.call`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CallField {
    pub players: Vec<String>,
}

/// The event field `bastide.standings`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StandingsField {
    pub kind: String,
    pub round: usize,
    pub rounds: u32,
    pub finished: bool,
    pub rows: Vec<RowField>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RowField {
    pub player: String,
    pub rank: usize,
    pub games: u32,
    pub wins: u32,
    pub opponent_wins: u32,
    pub point_difference: i64,
    #[serde(flatten)]
    pub more: BTreeMap<String, u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpotField {
    pub spot: usize,
    pub x: i16,
    pub y: i16,
    /// Degrees, by letter.
    pub rotations: BTreeMap<char, u16>,
}

impl TurnField {
    /// Whether both show one game at one point.
    pub fn is_same_turn(&self, other: &Self) -> bool {
        (&self.game, &self.record.moves, &self.record.pending, self.finished)
            == (&other.game, &other.record.moves, &other.record.pending, other.finished)
    }

    /// Whether `later` is this turn, or comes of it.
    pub fn leads_to(&self, later: &Self) -> bool {
        let next =
            later.record.moves.get(self.record.moves.len()).or(later.record.pending.as_ref());
        let walks_on = |so_far: &RecordedMove| {
            next.is_some_and(|next| {
                next.dragon.starts_with(&so_far.dragon)
                    && *next == RecordedMove { dragon: next.dragon.clone(), ..so_far.clone() }
            })
        };
        self.game == later.game
            && self.record.pending.as_ref().is_none_or(walks_on)
            && later.record.moves.starts_with(&self.record.moves)
            && (later.finished || !self.finished)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Attachment {
    Picture(Box<Scene>),
    Sheet(Box<Sheet>),
    File { name: String, text: String },
}

impl From<Scene> for Attachment {
    fn from(scene: Scene) -> Self {
        Self::Picture(Box::new(scene))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Route {
    /// To the game's own thread, ahead of chatter.
    #[default]
    Table,
    /// To the thread of the command that it answers.
    Answer,
    /// To the main timeline, as news of the club.
    Room,
}

impl Post {
    pub fn plain(&self) -> String {
        self.plain_with(self.spoiler.clone())
    }

    /// The same, for a notification or a client that cannot hide a spoiler.
    pub fn plain_unspoiled(&self) -> String {
        let mark = self.spoiler.as_ref().map(|_| Line::text("[Spoiler]"));
        self.plain_with(mark)
    }

    fn plain_with(&self, spoiler: Option<Line>) -> String {
        let text = Line::join([self.text()].into_iter().chain(spoiler), " ").plain();
        [text].into_iter().chain(self.grid.as_ref().map(Grid::plain)).collect::<Vec<_>>().join("\n")
    }

    /// About how many bytes its message has.
    pub fn size(&self) -> usize {
        let fields = serde_json::to_vec(&(&self.turn, &self.standings)).map_or(0, |it| it.len());
        self.plain().len() + self.html().len() + fields
    }

    pub fn html(&self) -> String {
        let hidden = |line: &Line| format!(" <span data-mx-spoiler>{}</span>", line.html());
        [
            Some(self.text().html()),
            self.spoiler.as_ref().map(hidden),
            self.grid.as_ref().map(Grid::html),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// Takes the place of an earlier post that is not yet sent, if that one would be out of date.
    pub fn absorb(&mut self, earlier: &Self) -> bool {
        let is_last_picture = earlier.turn.as_ref().is_some_and(|turn| turn.finished);
        let outdated = match (earlier.topic, self.topic) {
            (Some(Topic::Turn(old) | Topic::CloseUp(old)), Some(Topic::Turn(new))) => {
                old < new && !is_last_picture
            }
            (Some(Topic::Lobby), Some(Topic::Lobby)) => earlier.route == self.route,
            _ => self.is_bare_news() && earlier.is_bare_news(),
        };
        let length = earlier.story.iter().chain(&self.story).map(|line| line.html().len());
        if !outdated || self.route == Route::Answer || length.sum::<usize>() > LONGEST_STORY {
            return false;
        }
        // What happened in a game that was dropped is no part of the next one's story.
        if earlier
            .turn
            .as_ref()
            .zip(self.turn.as_ref())
            .is_none_or(|(old, new)| old.game == new.game)
        {
            self.story.splice(..0, earlier.story.iter().cloned());
            self.answers_a_move |= earlier.answers_a_move;
        }
        if self.reactions.is_empty() {
            self.reactions.clone_from(&earlier.reactions);
        }
        true
    }

    /// Takes a person's name out of its words.
    pub fn redact(&mut self, name: &str) {
        let cells = self.grid.iter_mut().flat_map(|grid| grid.rows.iter_mut().flatten());
        self.story
            .iter_mut()
            .chain(&mut self.lines)
            .chain(cells)
            .for_each(|line| line.redact(name));
        self.attachment.take_if(|it| match it {
            Attachment::Sheet(sheet) => sheet.names().any(|shown| shown.contains(name)),
            Attachment::File { text, .. } => text.contains(name),
            Attachment::Picture(_) => false,
        });
    }

    /// Such lines of the club share a message, if they have had to wait.
    fn is_bare_news(&self) -> bool {
        self.route == Route::Room
            && self.lines.is_empty()
            && self.mentions.is_empty()
            && self.topic.is_none()
            && self.grid.is_none()
            && self.attachment.is_none()
    }

    fn text(&self) -> Line {
        Line::join(self.story.iter().chain(&self.lines).cloned(), "\n")
    }
}
