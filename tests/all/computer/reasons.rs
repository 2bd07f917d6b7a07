//! Each figure in a reason, counted again with the rules engine alone.

use std::collections::HashSet;

use bastide::computer::study::{Merit, Reason, contrast};
use bastide::computer::{self, Level};
use bastide::game::{Action, Cell, Event, Game, Kind, Piece, Play, Seat, State, Tile};
use rand::seq::IteratorRandom;
use rand::{SeedableRng, rngs::StdRng};

use super::{played, tiles_left};

fn after(state: &State, tile: Tile, action: impl Into<Action>) -> (State, Vec<Event>) {
    let (mut state, mut events) = (*state, Vec::new());
    state.play(tile, action, |it| events.push(it)).unwrap();
    (state, events)
}

/// The copies left of the tiles that have a placement on a cell for which `counts` holds.
fn tiles_for(state: &State, cell: Cell, counts: impl Fn(Tile, Play) -> bool) -> u8 {
    let fits = |tile| {
        state.placements(tile).any(|placement| {
            placement.cell == cell && counts(tile, Play { placement, tile_action: None })
        })
    };
    tiles_left(state).filter(|it| fits(it.0)).map(|it| it.1).sum()
}

fn field_points(state: &State, seat: Seat) -> u16 {
    let mut points = 0;
    state.final_awards(|it| {
        points +=
            it.points * u16::from(it.reason.kind() == Some(Kind::Field) && it.to.contains(seat))
    });
    points
}

fn check(game: &Game, plays: [Play; 2], reason: Reason) {
    let (state, tile, Reason { merit, at }) = (game.state(), game.hand().unwrap(), reason);
    let (seat, [(better, events), (worse, _)]) =
        (state.to_move(), plays.map(|it| after(state, tile, it)));
    let ([ours, theirs], laid) =
        ([better.final_scores(), worse.final_scores()], plays[0].placement.cell);
    if let Some(hole) = reason.hole() {
        assert!(
            better.at(hole).is_none() && (hole.x - laid.x).abs() + (hole.y - laid.y).abs() == 1
        );
    }
    match merit {
        Merit::Frees { kind, points, followers } => {
            let is_it = |it: &Event| matches!(it, Event::Scored(it) if it.to.contains(seat) && it.points == points && it.reason.kind() == Some(kind));
            let placed = u8::from(plays[0].tile_action.is_some());
            assert!(
                events.iter().any(is_it)
                    && followers + state.supply(seat, Piece::Follower)
                        <= better.supply(seat, Piece::Follower) + placed
            );
        }
        Merit::WinsField { points } => {
            assert_eq!(points, field_points(&better, seat) - field_points(&worse, seat))
        }
        Merit::Blocks { tiles, other, .. } | Merit::Eases { tiles, other, .. } => {
            assert_eq!(tiles, tiles_for(&better, at, |_, _| true));
            assert!(other.is_none_or(|it| it == tiles_for(&worse, at, |_, _| true)));
        }
        Merit::Joins { kind, tiles: Some(tiles) } => {
            let joining = |piece: &bastide::game::Standing| {
                tiles_for(&better, at, |tile, play| {
                    let (next, events) = after(&better, tile, play);
                    let id = next.feature_at(piece.cell, piece.position).unwrap();
                    let is_paid = |it: &Event| matches!(it, Event::Scored(it) if it.feature == Some(id) && it.to.contains(seat));
                    next.feature(id).holders().contains(seat) || events.iter().any(is_paid)
                })
            };
            let is_of_kind = |cell, position| {
                better.feature(better.feature_at(cell, position).unwrap()).kind() == kind
            };
            assert!(state.standing().iter().any(|it| it.seat != seat
                && is_of_kind(it.cell, it.position)
                && joining(it) == tiles));
        }
        Merit::Denies { points } => assert!(
            state.seats().any(|it| it != seat && theirs[it.index()] == ours[it.index()] + points)
        ),
        Merit::Gains { points } => assert_eq!(ours[seat.index()], theirs[seat.index()] + points),
        Merit::Keeps { followers } => assert!(
            followers == better.supply(seat, Piece::Follower) && plays[0].tile_action.is_none()
        ),
        Merit::Joins { tiles: None, .. } | Merit::ShutsOut { .. } => {
            assert!(state.standing().iter().any(|it| it.cell == at))
        }
        Merit::Does(why) | Merit::Outdoes(why) => {
            assert_eq!(why, computer::explain(state, tile, plays[0]))
        }
    }
}

#[test]
fn every_figure_in_a_reason_is_true_of_the_move_that_it_is_given_for() {
    let mut merits = HashSet::new();
    for seed in 0..30 {
        let (whole, rng) = (
            played(&vec![Level::Normal; 2 + seed as usize % 2], seed, 0),
            &mut StdRng::seed_from_u64(seed),
        );
        for (made, turn) in whole.turns().iter().enumerate() {
            let game = whole.rewound(made);
            for other in game.actions().sample(rng, 3) {
                let Action::Tile(worse) = other else { panic!() };
                for reason in contrast(game.state(), game.hand(), Action::Tile(turn.play), other) {
                    let checked =
                        std::panic::catch_unwind(|| check(&game, [turn.play, worse], reason));
                    assert!(checked.is_ok(), "seed {seed}, move {made}: {reason:?}");
                    merits.insert(std::mem::discriminant(&reason.merit));
                }
            }
        }
    }
    assert_eq!(merits.len(), 11);
}
