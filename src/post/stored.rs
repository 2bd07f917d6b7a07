//! The form of a post that waits in the outbox, as of version 3 of the database.

use super::{Attachment, CallField, Grid, Post, Route, StandingsField, TurnField};
use crate::picture::{Scene, Sheet};
use crate::stored::{stored, stored_as_is};
use crate::table::Topic;
use crate::words::{Language, Line};

stored_as_is!(Line, TurnField, StandingsField, CallField);

stored! {
    struct Post {
        "story" => story: Vec<Line>,
        "lines" => lines: Vec<Line>,
        "grid" => grid: Option<Grid>,
        "spoiler" => spoiler: Option<Line>,
        "mentions" => mentions: Vec<String>,
        "attachment" => attachment: Option<Attachment>,
        "topic" => topic: Option<Topic>,
        "turn" => turn: Option<TurnField>,
        "standings" => standings: Option<StandingsField>,
        "call" => call: Option<CallField>,
        "reactions" => reactions: Vec<String>,
        "route" => route: Route,
        "language" => language: Language,
        "answers_a_move" => answers_a_move: bool,
        "is_described" => is_described: bool,
        "lacks_aids" => lacks_aids: bool,
        "is_unformatted" => is_unformatted: bool,
    }
    struct Grid { "headings" => headings: Vec<Line>, "names" => names: usize, "rows" => rows: Vec<Vec<Line>> }
    enum Attachment {
        "picture" => Picture(scene: Box<Scene>),
        "sheet" => Sheet(sheet: Box<Sheet>),
        "file" => File { "name" => name: String, "text" => text: String },
    }
    enum Route { "table" => Table, "answer" => Answer, "room" => Room }
}
