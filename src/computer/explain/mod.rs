//! The main reason for a move.

mod contrast;
mod holes;
mod theme;

pub use contrast::{Merit, Reason, contrast};
pub use theme::Theme;

use super::evaluate::{Odds, Prospect, Survey};
use super::walk;
use crate::game::{
    self, Action, Event, Feature, Follower, Kind, Piece, Play, Seat, Side, Standing, State, Tile,
    TileAction, Title,
};

/// A move blocks a feature if it takes this much from the chance of finishing it.
const SETBACK: f32 = 0.2;

/// The main thing that a move does for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// It brings their abbot home.
    Recalls {
        /// What he earns.
        points: u16,
    },
    /// It moves the fairy to one of their followers.
    Fairy,
    /// The princess sends a follower home.
    Banishes {
        /// Whether it is their own.
        own: bool,
    },
    /// It takes the king or the robber from a rival, or first.
    Takes(Title),
    /// The dragon's step eats pieces.
    Eats {
        /// Whether they are all the player's own, which come back to their supply.
        own: bool,
    },
    /// The dragon's step eats nothing, and leads it towards a rival or away from their own pieces.
    Steers {
        /// Whether the nearest piece is then a rival's.
        at_rival: bool,
    },
    /// It does none of these.
    Quiet,
}

/// The main reason for an action by [`State::decider`]. An illegal one is [`Why::Quiet`].
pub fn explain(state: &State, hand: impl Into<Option<Tile>>, action: impl Into<Action>) -> Why {
    let (hand, action) = (hand.into(), action.into());
    match (action, hand) {
        _ if state.check(hand, action).is_err() => Why::Quiet,
        (Action::Tile(play), Some(tile)) => explain_play(state, tile, play),
        (Action::Tile(_), None) => Why::Quiet,
        (Action::Dragon(side), _) => explain_step(state, side).unwrap_or(Why::Quiet),
    }
}

fn explain_step(state: &State, side: Side) -> Option<Why> {
    let step = state.steps().into_iter().find(|step| step.side == side)?;
    let is_own = |piece: &Standing| piece.seat == state.decider();
    if !step.eats.is_empty() {
        return Some(Why::Eats { own: step.eats.iter().all(is_own) });
    }
    let from = state.dragon()?;
    let nearest = state.standing().iter().min_by_key(|it| it.cell.distance(step.to))?;
    let nears = nearest.cell.distance(step.to) < nearest.cell.distance(from);
    (nears != is_own(nearest)).then_some(Why::Steers { at_rival: nears })
}

fn explain_play(state: &State, tile: Tile, chosen: Play) -> Why {
    let (after, events) = sequel(state, tile, chosen);
    let (seat, change) = (state.to_move(), Change::new(state, &after));
    (events.iter().find_map(|&event| special(seat, event)))
        .or_else(|| earnings(seat, &events))
        .or_else(|| change.title().map(Why::Takes))
        .or_else(|| change.join().map(Why::Joins))
        .or_else(|| events.contains(&Event::ExtraTurn(seat)).then_some(Why::ExtraTurn))
        .or_else(|| change.block().map(Why::Blocks))
        .or_else(|| change.piece_placed(chosen))
        .or_else(|| matches!(chosen.tile_action, Some(TileAction::Fairy(_))).then_some(Why::Fairy))
        .or_else(|| change.growth().map(Why::Grows))
        .unwrap_or(Why::Quiet)
}

fn sequel(state: &State, tile: Tile, chosen: Play) -> (State, Vec<Event>) {
    let (mut after, mut events) = (*state, Vec::new());
    walk::play_telling(&mut after, tile, chosen, |event| events.push(event));
    (after, events)
}

/// What the recall or the princess did.
fn special(seat: Seat, event: Event) -> Option<Why> {
    match event {
        Event::Scored(award) if matches!(award.reason, game::Reason::Recalled { .. }) => {
            Some(Why::Recalls { points: award.points })
        }
        Event::Banished(piece) => Some(Why::Banishes { own: piece.seat == seat }),
        _ => None,
    }
}

fn earnings(seat: Seat, events: &[Event]) -> Option<Why> {
    let (mut paid, mut goods) = (Vec::new(), 0);
    for event in events {
        match *event {
            Event::Scored(award)
                if award.to.contains(seat) && award.reason != game::Reason::FairyTurn =>
            {
                paid.push(award)
            }
            Event::Traded { count, .. } => goods += count,
            _ => (),
        }
    }
    let features = paid.iter().filter(|it| it.reason.kind().is_some());
    let kind = features.max_by_key(|it| it.points).and_then(|it| it.reason.kind());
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
        self.ways_in(rival, seat).is_some()
    }

    /// How many of the tiles left would, at the best place.
    fn ways_in(&self, rival: &Standing, seat: Seat) -> Option<u8> {
        let (index, theirs) = self.find(rival)?;
        let ways = self.survey.partners(index).filter(|(ours, _)| {
            let strength = |seat| theirs.feature.strength(seat) + ours.feature.strength(seat);
            self.state.seats().all(|other| strength(other) <= strength(seat))
        });
        ways.map(|(_, tiles)| tiles).max()
    }
}

/// A move by `seat`, seen from both ends.
struct Change<'a> {
    seat: Seat,
    before: View<'a>,
    after: View<'a>,
}

impl<'a> Change<'a> {
    fn new(before: &'a State, after: &'a State) -> Self {
        let (seat, mut odds) = (before.to_move(), Odds::new(after, None));
        let [before, after] = [before, after].map(|state| {
            let mut survey = Survey::new();
            survey.take(state, &mut odds);
            View { state, survey }
        });
        Self { seat, before, after }
    }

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

    fn title(&self) -> Option<Title> {
        let holds =
            |view: &View, title| view.state.holder(title).is_some_and(|it| it.seat == self.seat);
        Title::ALL.iter().copied().find(|&it| holds(&self.after, it) && !holds(&self.before, it))
    }

    fn piece_placed(&self, Play { placement, tile_action }: Play) -> Option<Why> {
        let (cell, Follower { position, piece }) = match tile_action? {
            TileAction::Place(follower) => (placement.cell, follower),
            TileAction::Portal(cell, follower) => (cell, follower),
            TileAction::Recall | TileAction::Fairy(_) | TileAction::Princess(_) => return None,
        };
        let state = self.after.state;
        let id = state.feature_at(cell, position)?;
        Some(match (piece, state.feature(id).kind()) {
            (Piece::Builder | Piece::Pig, _) => Why::Helper(piece),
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
