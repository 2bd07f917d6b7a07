//! Rules of thumb for what the networks were not fitted to: the abbot, the dragon, the fairy and the titles.

use super::Totals;
use crate::game::{
    Expansion, FAIRY_BONUS, FeatureId, Kind, Mark, Piece, Standing, State, Tile, Title,
};

/// What an abbot in supply earns from each monastery or garden that his owner may still draw.
const ABBOT_POINTS: f32 = 3.0;
/// More draws than these come too late to count.
const ABBOT_DRAWS: f32 = 2.5;
/// The share of that which he keeps while on the map, since he can be recalled.
const ABBOT_AWAY: f32 = 0.6;
/// What the fairy's favour is worth while a rival can still take her away.
const FAIRY_POINTS: f32 = 1.3;
/// The chance that a walk eats a piece, by its distance from the dragon.
const REACH: [f32; 5] = [0.0, 0.45, 0.3, 0.18, 0.1];
/// For each title: the features finished a tile, and the chance that one is longer by each tile.
const FINISHED_A_TILE: [f32; 2] = [0.13, 0.16];
const LONGER: f32 = 0.63;

pub(super) fn add(state: &State, totals: &mut Totals) {
    if state.tiles_left() == 0 {
        return;
    }
    if state.rules().has(Expansion::Abbot) {
        abbots(state, totals);
    }
    if state.rules().has(Expansion::Dragon) {
        fairy(state, totals);
        danger(state, totals);
    }
    if state.rules().has(Expansion::King) {
        titles(state, totals);
    }
}

fn left(state: &State, wanted: impl Fn(Tile) -> bool) -> f32 {
    let tiles =
        Tile::up_to_last_of(state.rules()).filter(|&tile| state.left(tile) > 0 && wanted(tile));
    tiles.map(|tile| state.left(tile)).sum::<u8>().into()
}

fn turns_left(state: &State) -> f32 {
    state.tiles_left() as f32 / state.scores().len() as f32
}

fn abbots(state: &State, totals: &mut Totals) {
    let draws = left(state, |tile| tile.monastery().is_some()) / state.scores().len() as f32;
    for seat in state.seats() {
        let share = if state.supply(seat, Piece::Abbot) > 0 { 1.0 } else { ABBOT_AWAY };
        totals[seat.index()] += share * ABBOT_POINTS * draws.min(ABBOT_DRAWS);
    }
}

/// The final scores count her bonus as certain, which it is only at the very end.
fn fairy(state: &State, totals: &mut Totals) {
    if let Some(seat) = state.fairy().and_then(|fairy| fairy.beside) {
        let doubt = turns_left(state).min(1.0);
        totals[seat.index()] += doubt * (FAIRY_POINTS - f32::from(FAIRY_BONUS));
        totals[seat.index()] += f32::from(seat == state.to_move() && state.earns_fairy_point());
    }
}

fn danger(state: &State, totals: &mut Totals) {
    let Some(dragon) = state.dragon() else { return };
    let shielded = state.fairy().map(|fairy| fairy.site.cell);
    let [walks, jumps] =
        [Mark::Dragon, Mark::Volcano].map(|mark| left(state, |tile| tile.mark() == Some(mark)));
    let walks_first = walks / (walks + jumps + 0.5);
    for piece in state.standing().iter().filter(|it| Some(it.cell) != shielded) {
        let Some(reach) = REACH.get(dragon.distance(piece.cell)) else { continue };
        // Anyone but a farmer may be home before the dragon stirs.
        let stays = if state.whole(piece.feature).1.kind() == Kind::Field { 1.0 } else { 0.6 };
        let loss = loss(state, piece);
        (0..totals.len()).for_each(|seat| totals[seat] += walks_first * stays * reach * loss[seat]);
    }
}

/// A title that changes hands may go to anyone, so only the chance of keeping it counts.
fn titles(state: &State, totals: &mut Totals) {
    for (&title, rate) in Title::ALL.iter().zip(FINISHED_A_TILE) {
        let Some(holder) = state.holder(title) else { continue };
        let beaten = (1..holder.tiles).fold(rate, |chance, _| chance * LONGER);
        let kept = 1.0 / (1.0 + beaten * state.tiles_left() as f32).powi(2);
        let (now, to_come) =
            (f32::from(state.title_points(title)), rate * state.tiles_left() as f32);
        totals[holder.seat.index()] += kept * (now + to_come) - now;
    }
}

/// Roughly what a feature will pay whoever holds it.
pub(in crate::computer) fn worth(state: &State, id: FeatureId) -> f32 {
    let feature = state.whole(id).1;
    let hope = (turns_left(state) / 10.0).min(0.6);
    let (now, at_best) = match feature.kind() {
        Kind::Road | Kind::City => (
            state.points_with(feature, 0, feature.is_finished()),
            state.points_with(feature, (!feature.is_finished()).into(), true),
        ),
        Kind::Monastery | Kind::Garden => (feature.tiles().into(), 9),
        Kind::Field => {
            let (mut fed, mut all) = (0u128, 0u128);
            for city in state.bordered_cities(feature) {
                all |= city.city_bit();
                fed |= if city.is_finished() { city.city_bit() } else { 0 };
            }
            let points = |cities: u128| cities.count_ones() as u16 * u16::from(state.field_rate());
            (points(fed), points(all))
        }
    };
    f32::from(now) + hope * (f32::from(at_best) - f32::from(now))
}

/// Roughly what each player gains if a piece is sent home without points.
pub(in crate::computer) fn loss(state: &State, piece: &Standing) -> Totals {
    let (id, &before) = state.whole(piece.feature);
    let (mut gains, owner) = (Totals::default(), piece.seat.index());
    if piece.piece.strength() == 0 {
        gains[owner] = -1.0;
        return gains;
    }
    let mut after = before;
    after.remove(piece.seat, piece.piece);
    let (points, before_held, after_held) = (worth(state, id), before.holders(), after.holders());
    for seat in state.seats() {
        gains[seat.index()] =
            points * (f32::from(after_held.contains(seat)) - f32::from(before_held.contains(seat)));
    }
    // A follower back in supply is worth most to someone who has few.
    if !before.is_finished() {
        let supply = f32::from(state.supply(piece.seat, Piece::Follower));
        gains[owner] += (turns_left(state) / 3.0).min(6.0 / (1.5 + supply));
    }
    gains
}
