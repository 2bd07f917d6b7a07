//! The forms of messages, reviews and problems, as of version 3 of the database.

use super::Body;
use super::form::{Form as PostForm, Limits, Wording};
use crate::computer::study::{Problem, RatedAction, Report, ReviewedMove, Verdict};
use crate::game::{Action, Record, Seat};
use crate::post::Post;
use crate::stored::stored;
use crate::table::Time;

stored! {
    enum Body {
        "post" => Post(post: Box<Post>),
        "reaction" => Reaction { "target" => target: String, "emoji" => emoji: String },
    }
    struct PostForm {
        "wording" => wording: Wording,
        "unthreaded" => unthreaded: bool,
        "unattached" => unattached: bool,
        "is_attachment_refused" => is_attachment_refused: bool,
        "lean" => lean: bool,
    }
    enum Wording { "whole" => Whole, "plain" => Plain, "bare" => Bare }
    struct Limits {
        "refuses_pictures" => refuses_pictures: bool,
        "too_large" => too_large: Option<usize>,
        "until" => until: Time,
    }
    struct Report {
        "start" => start: Vec<f32>,
        "turns" => turns: Vec<ReviewedMove>,
        "turning_points" => turning_points: Vec<Verdict>,
    }
    struct ReviewedMove {
        "tile" => tile: Verdict,
        "missteps" => missteps: Vec<Verdict>,
        "luck" => luck: f32,
        "chances" => chances: Vec<f32>,
    }
    struct Verdict {
        "turn" => turn: usize,
        "action" => action: usize,
        "seat" => seat: Seat,
        "best" => best: Action,
        "chance" => chance: f32,
        "cost" => cost: f32,
        "loss" => loss: f32,
    }
    struct RatedAction {
        "action" => action: Action,
        "chance" => chance: f32,
        "lead" => lead: f32,
        "chances" => chances: Vec<f32>,
    }
    struct Problem {
        "record" => record: Record,
        "ranking" => ranking: Vec<RatedAction>,
        "obvious" => obvious: Action,
    }
}
