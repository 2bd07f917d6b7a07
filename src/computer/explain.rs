//! The main reason for a move.

use super::evaluate::{Odds, Prospect, Survey};
use crate::game::{Event, Feature, Kind, Move, Piece, Seat, Standing, State, Tile};

/// A move blocks a feature if it takes this much from the chance of finishing it.
const SETBACK: f32 = 0.2;

/// The main thing that a move does for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Why {
    /// It finishes a feature that pays them.
    Finishes {
        /// The kind of the feature that pays most.
        kind: Kind,
        /// All that the move pays them.
        points: u16,
    },
    /// It finishes a city and takes its goods.
    Trades {
        /// How many.
        goods: u8,
    },
    /// Their builder earns them another turn.
    ExtraTurn,
    /// It moves in on another player's feature.
    Joins(Kind),
    /// It makes another player's feature harder to finish.
    Blocks(Kind),
    /// It puts a follower on a road, city or monastery.
    Claims(Kind),
    /// It puts a farmer on a field.
    Farms {
        /// The finished cities that the field borders.
        cities: u8,
    },
    /// It adds to a feature that they hold.
    Grows(Kind),
    /// It puts their builder or pig to work.
    Helper(Piece),
    /// It does none of these.
    Quiet,
}

/// The main reason for a move by the player on turn. An illegal move is [`Why::Quiet`].
pub fn explain(state: &State, tile: Tile, chosen: Move) -> Why {
    let (seat, mut after, mut events) = (state.to_move(), *state, Vec::new());
    if after.play(tile, chosen, |event| events.push(event)).is_err() {
        return Why::Quiet;
    }
    let mut odds = Odds::new(&after, None);
    let [before, after] = [state, &after].map(|state| {
        let mut survey = Survey::new();
        survey.take(state, &mut odds);
        View { state, survey }
    });
    let change = Change { seat, before, after };
    (earnings(seat, &events))
        .or_else(|| change.join().map(Why::Joins))
        .or_else(|| events.contains(&Event::ExtraTurn(seat)).then_some(Why::ExtraTurn))
        .or_else(|| change.block().map(Why::Blocks))
        .or_else(|| change.piece_placed(chosen))
        .or_else(|| change.growth().map(Why::Grows))
        .unwrap_or(Why::Quiet)
}

fn earnings(seat: Seat, events: &[Event]) -> Option<Why> {
    let (mut paid, mut goods) = (Vec::new(), 0);
    for event in events {
        match *event {
            Event::Scored(award) if award.to.contains(seat) => paid.push(award),
            Event::Traded { count, .. } => goods += count,
            _ => (),
        }
    }
    let kind = paid.iter().max_by_key(|it| it.points).and_then(|it| it.reason.kind());
    let points = paid.iter().map(|it| it.points).sum();
    kind.map(|kind| Why::Finishes { kind, points }).or((goods > 0).then_some(Why::Trades { goods }))
}

struct View<'a> {
    state: &'a State,
    survey: Survey,
}

impl View<'_> {
    fn under(&self, piece: &Standing) -> &Feature {
        self.state.whole(piece.feature).1
    }

    /// The place in the survey of the feature under a piece, unless the piece has gone home.
    fn find(&self, piece: &Standing) -> Option<(usize, &Prospect)> {
        let (id, feature) = self.state.whole(piece.feature);
        let found = self.survey.watched().iter().enumerate().find(|(_, it)| it.id == id);
        found.filter(|_| feature.is_occupied())
    }

    fn chance_of_finishing(&self, piece: &Standing) -> Option<f32> {
        self.find(piece).map(|(_, it)| (it.fill_chance + it.end_chance) / 2.0)
    }

    /// Whether one more tile could give `seat` a share of the feature under a rival's piece.
    fn is_threatened(&self, rival: &Standing, seat: Seat) -> bool {
        self.find(rival).is_some_and(|(index, theirs)| {
            self.survey.partners(index).any(|(ours, _)| {
                let strength = |seat| theirs.feature.strength(seat) + ours.feature.strength(seat);
                self.state.seats().all(|other| strength(other) <= strength(seat))
            })
        })
    }
}

/// A move by `seat`, seen from both ends.
struct Change<'a> {
    seat: Seat,
    before: View<'a>,
    after: View<'a>,
}

impl Change<'_> {
    /// The pieces on the features that the player held before the move, or on those they did not.
    fn pieces(&self, held: bool) -> impl Iterator<Item = &Standing> {
        let standing = self.before.state.standing().iter();
        standing.filter(move |it| self.before.under(it).holders().contains(self.seat) == held)
    }

    fn kind_under(&self, piece: &Standing) -> Kind {
        self.before.under(piece).kind()
    }

    fn join(&self) -> Option<Kind> {
        let Self { seat, before, after } = self;
        let goes_on = after.state.tiles_left() > 0;
        let joined = self.pieces(false).find(|it| {
            after.under(it).holders().contains(*seat)
                || goes_on && after.is_threatened(it, *seat) && !before.is_threatened(it, *seat)
        });
        joined.map(|piece| self.kind_under(piece))
    }

    fn block(&self) -> Option<Kind> {
        let setbacks = self.pieces(false).filter_map(|piece| {
            let [before, after] =
                [&self.before, &self.after].map(|it| it.chance_of_finishing(piece));
            Some((before? - after?, self.kind_under(piece)))
        });
        let worst = setbacks.max_by(|a, b| a.0.total_cmp(&b.0));
        worst.filter(|&(setback, _)| setback >= SETBACK).map(|(_, kind)| kind)
    }

    fn piece_placed(&self, Move { placement, follower }: Move) -> Option<Why> {
        let (state, follower) = (self.after.state, follower?);
        let id = state.feature_at(placement.cell, follower.position)?;
        Some(match (follower.piece, state.feature(id).kind()) {
            (Piece::Builder | Piece::Pig, _) => Why::Helper(follower.piece),
            (_, Kind::Field) => Why::Farms { cities: state.fed_cities(id).count() as u8 },
            (_, kind) => Why::Claims(kind),
        })
    }

    fn growth(&self) -> Option<Kind> {
        let size = |view: &View, piece: &Standing| match self.kind_under(piece) {
            Kind::Field => view.state.fed_cities(piece.feature).count(),
            _ => view.under(piece).tiles().into(),
        };
        let grown = self.pieces(true).filter(|it| {
            size(&self.after, it) > size(&self.before, it)
                && self.after.under(it).holders().contains(self.seat)
        });
        // A tile is worth least to a road.
        grown.map(|piece| self.kind_under(piece)).min_by_key(|&kind| kind == Kind::Road)
    }
}
