//! The forms of a picture that waits in the outbox, as of version 3 of the database.

use super::sheet::{Content, Entry};
use super::{Mistake, Payment, Player, Scene, Sheet, Subject};
use crate::game::{Action, Cell, Colour, Expansion, Placement, Reach, Record, Rotation, Seat};
use crate::stored::stored;

stored! {
    struct Scene {
        "record" => record: Record,
        "players" => players: Vec<Player>,
        "title" => title: String,
        "subtitle" => subtitle: String,
        "subject" => subject: Subject,
    }
    struct Player {
        "name" => name: String,
        "id" => id: String,
        "colour" => colour: Colour,
        "clock" => clock: Option<String>,
    }
    enum Subject {
        "turn" => Turn { "news_from" => news_from: usize },
        "zoom" => Zoom { "centre" => centre: Cell },
        "example" => Example(payment: Payment),
        "contents" => Contents(expansion: Expansion),
        "close_up" => CloseUp {
            "spot" => spot: usize,
            "rotation" => rotation: Option<Rotation>,
            "no_follower" => no_follower: String,
        },
        "choices" => Choices { "placement" => placement: Placement, "reach" => reach: Reach },
        "end" => End {
            "ranking" => ranking: Vec<Seat>,
            "winners" => winners: Vec<Seat>,
            "headings" => headings: Vec<String>,
        },
        "tiles" => Tiles,
        "fields" => Fields,
        "review" => Review {
            "chances" => chances: Vec<Vec<f32>>,
            "mistakes" => mistakes: Vec<Mistake>,
            "played" => played: String,
            "better" => better: String,
        },
        "moves" => Moves { "moves" => moves: Vec<(Action, String)> },
    }
    enum Payment { "last_move" => LastMove, "fields" => Fields, "end" => End }
    struct Mistake {
        "turn" => turn: usize,
        "action" => action: usize,
        "better" => better: Action,
        "hole" => hole: Option<Cell>,
        "label" => label: String,
    }
    struct Sheet {
        "title" => title: String,
        "subtitle" => subtitle: String,
        "content" => content: Content,
    }
    enum Content {
        "standings" => Standings {
            "headings" => headings: Vec<String>,
            "rows" => rows: Vec<(Entry, Vec<String>)>,
        },
        "bracket" => Bracket { "headings" => headings: Vec<String>, "rounds" => rounds: Vec<Vec<Entry>> },
        "ratings" => Ratings(vec: Vec<i64>),
    }
    struct Entry { "name" => name: String, "is_ahead" => is_ahead: bool, "score" => score: Option<String> }
}
