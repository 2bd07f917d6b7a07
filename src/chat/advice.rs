//! The computer's advice: a hint during a game, a review after it.

use super::Voice;
use crate::computer::{self, Mistake, Review, Why};
use crate::game::Action;
use crate::picture::{self, Subject};
use crate::post::Post;
use crate::table::Sitting;
use crate::words::{Line, say};

impl Voice<'_> {
    pub(super) fn hint(&self, chosen: Action) -> Option<Post> {
        let sitting = self.table.sitting()?;
        let (seat, game) = (sitting.decider()?, sitting.game());
        let why = self.why(computer::explain_action(game.state(), game.hand(), chosen));
        let (name, words) = (self.seat(sitting, seat), self.spell(sitting, chosen)?);
        let lines = vec![say!(self.language, "hint", name = name, words = words, why = why)];
        Some(Post { lines, ..Post::default() })
    }

    pub fn why(&self, why: Why) -> Line {
        let language = self.language;
        match why {
            Why::Finishes { kind, points } => {
                say!(language, "why-finishes", kind = kind.name(), points = points)
            }
            Why::Trades { goods } => say!(language, "why-trades", count = goods),
            Why::ExtraTurn => say!(language, "why-extra-turn"),
            Why::Joins(kind) => say!(language, "why-joins", kind = kind.name()),
            Why::Blocks(kind) => say!(language, "why-blocks", kind = kind.name()),
            Why::Claims(kind) => say!(language, "why-claims", kind = kind.name()),
            Why::Grows(kind) => say!(language, "why-grows", kind = kind.name()),
            Why::Farms { cities } => say!(language, "why-farms", cities = cities),
            Why::Helper(piece) => say!(language, "why-helper", piece = piece.name()),
            Why::Recalls { points } => say!(language, "why-recalls", points = points),
            Why::Fairy => say!(language, "why-fairy"),
            Why::Banishes { own } => say!(language, "why-banishes", own = own),
            Why::Takes(title) => say!(language, "why-takes", title = title.name()),
            Why::Eats { own } => say!(language, "why-eats", own = own),
            Why::Steers { at_rival } => say!(language, "why-steers", rival = at_rival),
            Why::Quiet => say!(language, "why-quiet"),
        }
    }

    pub(super) fn review(&self, review: &Review) -> Option<Post> {
        let (language, sitting) = (self.language, self.table.sitting()?);
        let mut lines = vec![say!(language, "review")];
        let mut mistakes = Vec::new();
        for mistake in &review.mistakes {
            let (line, label) = self.mistake(sitting, mistake)?;
            lines.push(line);
            let (turn, instead) = (mistake.turn, mistake.instead);
            mistakes.push(picture::Mistake { turn, better: mistake.better, instead, label });
        }
        if mistakes.is_empty() {
            lines.push(say!(language, "review-clean"));
        }
        let subject = Subject::Review {
            chances: review.chances.clone(),
            mistakes,
            played: say!(language, "review-played").plain(),
            better: say!(language, "review-better").plain(),
        };
        let (title, subtitle) = (say!(language, "title-review"), say!(language, "subtitle-review"));
        let attachment = Some(self.scene(sitting, title, subtitle, subject).into());
        Some(Post { lines, attachment, ..Post::default() })
    }

    /// The caption's line, and the picture's label.
    fn mistake(&self, sitting: &Sitting, mistake: &Mistake) -> Option<(Line, String)> {
        let (language, turn) = (self.language, sitting.game().turns().get(mistake.turn)?);
        let before = sitting.game().rewound(mistake.turn);
        let why = self.why(computer::explain(before.state(), turn.tile, mistake.better));
        let (number, cost) = (mistake.turn + 1, (mistake.cost.round() as i64).max(1));
        let name = self.pictured(sitting, turn.seat).shown_name();
        let label = say!(language, "review-label", name = &*name, number = number, cost = cost);
        let name = self.seat(sitting, turn.seat);
        let line =
            say!(language, "review-mistake", name = name, number = number, cost = cost, why = why);
        Some((line, label.plain()))
    }
}
