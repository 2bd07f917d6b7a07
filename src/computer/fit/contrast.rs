//! Teaches the evaluation what tells a turn's best moves apart.
//!
//! The moves are played out over the same draws, so most of the luck that drowns a game's lessons
//! cancels out, and no weight is spent on what they have in common.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::learner::Lesson;
use super::tables::any_table;
use crate::computer::evaluate::{Term, Totals, Weights, final_scores};
use crate::computer::lookahead::Lookahead;
use crate::computer::walk;
use crate::game::{Seat, State, Tile};

/// How many moves are set side by side, of how many that are rated.
const MOVES: usize = 4;
const RATED: usize = 10;
/// How many replies are rated at each turn of a rollout.
const REPLIES: usize = 4;
/// The weight of each turn of a rollout in the target.
const TURNS: [f32; 2] = [0.3, 0.7];
/// The weight of the error that the moves share. It keeps the totals true, for chances and reviews.
const LEVEL: f32 = 0.15;

/// The states after several moves, of which the first is the best at first sight.
pub(super) struct Contrast(Vec<Outcome>);

/// The terms of a state, and what each player's should have added up to.
struct Outcome {
    seats: usize,
    terms: Vec<(Seat, Term)>,
    target: Totals,
}

pub(super) fn contrasts(weights: &Weights, policy: &Weights, seed: u64) -> Vec<Contrast> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut state = any_table(&mut rng);
    let mut lookahead = Lookahead::with_policy(weights, policy, &state);
    let (deck, mut contrasts, mut rollout) = (state.shuffled_deck(&mut rng), Vec::new(), state);
    for (drawn, &tile) in deck.iter().enumerate() {
        let mut ranked = lookahead.shortlist(&state, tile, RATED).to_vec();
        if ranked.is_empty() {
            state.discard(tile).expect("it fits nowhere");
            continue;
        }
        ranked.sort_by(|a, b| b.lead.total_cmp(&a.lead));
        // The last is any move at all now and then, or the evaluation would forget what is bad.
        let last = match rng.random_ratio(1, 4) {
            true => state.moves(tile).choose(&mut rng).map(Into::into),
            false => ranked.iter().skip(MOVES - 1).choose(&mut rng).map(|it| it.chosen),
        };
        let moves: Vec<_> = ranked.iter().take(MOVES - 1).map(|it| it.chosen).chain(last).collect();
        let outcomes = moves.iter().map(|&chosen| {
            walk::follow(&mut rollout, &state, tile, chosen);
            let (terms, scores) = (lookahead.terms(&rollout), final_scores(&rollout));
            let totals = play_out(&mut lookahead, &mut rollout, &deck[drawn + 1..]);
            let target = std::array::from_fn(|seat| totals[seat] - scores[seat]);
            Outcome { seats: state.scores().len(), terms, target }
        });
        contrasts.push(Contrast(outcomes.collect()));
        let among = if rng.random_ratio(1, 6) { moves.len() } else { 1 };
        walk::play_on(&mut state, tile, moves[rng.random_range(0..among as u32) as usize]);
    }
    contrasts
}

fn play_out(lookahead: &mut Lookahead, state: &mut State, deck: &[Tile]) -> Totals {
    let (mut deck, mut mean) = (deck.iter(), [0.0; Seat::MAX]);
    for weight in TURNS {
        let totals = loop {
            let Some(&tile) = deck.next() else { break final_scores(state) };
            let replies = lookahead.shortlist(state, tile, REPLIES);
            match replies.iter().max_by(|a, b| a.lead.total_cmp(&b.lead)) {
                Some(&best) => {
                    walk::play_on(state, tile, best.chosen);
                    break best.totals;
                }
                None => state.discard(tile).expect("it fits nowhere"),
            }
        };
        mean = std::array::from_fn(|seat| mean[seat] + weight * totals[seat]);
    }
    mean
}

impl Outcome {
    /// Only the differences between players decide a game, so the errors sum to nothing.
    fn errors(&self, weights: &Weights) -> Totals {
        let mut errors = self.target.map(|points| -points);
        self.terms.iter().for_each(|(seat, term)| errors[seat.index()] += weights.points(term));
        let common = errors[..self.seats].iter().sum::<f32>() / self.seats as f32;
        errors.map(|error| error - common)
    }
}

impl Lesson for Contrast {
    fn teach(&self, weights: &Weights, gradient: &mut Weights) -> f32 {
        let Self(outcomes) = self;
        let errors: Vec<Totals> = outcomes.iter().map(|it| it.errors(weights)).collect();
        let shared: Totals = std::array::from_fn(|seat| {
            errors.iter().map(|it| it[seat]).sum::<f32>() / errors.len() as f32
        });
        let mut squared_error = 0.0;
        for (outcome, errors) in outcomes.iter().zip(errors) {
            let errors: Totals =
                std::array::from_fn(|seat| errors[seat] - (1.0 - LEVEL) * shared[seat]);
            for (seat, term) in &outcome.terms {
                weights.add_gradient(term, errors[seat.index()], gradient);
            }
            squared_error += errors[..outcome.seats].iter().map(|error| error * error).sum::<f32>();
        }
        squared_error / outcomes.len() as f32
    }
}
