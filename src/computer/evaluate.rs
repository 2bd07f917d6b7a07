//! What a state is worth.

use crate::game::{Kind, Piece, Seat, State};

/// The points that a player can expect to end ahead of their best rival.
pub(super) fn lead(state: &State, seat: Seat) -> f32 {
    let scores = state.final_scores();
    let time = (state.tiles_left() as f32 / 30.0).min(1.0);
    let total = |seat: Seat| {
        let own = state.standing().iter().filter(|it| it.seat == seat);
        let features = own.filter_map(|it| state.feature_at(it.cell, it.position));
        let cities = features.map(|id| state.feature(id)).filter(|it| it.kind() == Kind::City);
        let hopes: f32 = cities.map(|city| f32::from(city.tiles()).sqrt()).sum();
        let supply = f32::from(state.supply(seat, Piece::Follower)).sqrt();
        f32::from(scores[seat.index()]) + time * (hopes + 9.0 * supply)
    };
    let rivals = state.seats().filter(|&rival| rival != seat);
    total(seat) - rivals.map(total).fold(f32::MIN, f32::max)
}
