//! One game against itself, and what it teaches: temporal-difference learning, TD(λ).

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::computer::evaluate::{Term, Totals, Weights, final_scores};
use crate::computer::lookahead::{Lookahead, Rated};
use crate::computer::{options::Scope, walk};
use crate::game::{Expansion, RuleSet, Rules, Seat, State};

/// How much of a move's surprise is passed on to the move before it.
const LAMBDA: f32 = 0.6;

/// The expansions that the networks have inputs for.
const FITTED_TO: [Expansion; 3] = [Expansion::River, Expansion::Inns, Expansion::Traders];

/// The terms of a state, and what each player's should have added up to.
pub(super) struct Lesson {
    pub seats: usize,
    pub terms: Vec<(Seat, Term)>,
    pub target: Totals,
}

pub(super) fn lessons(weights: &Weights, seed: u64) -> Vec<Lesson> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut state = any_table(&mut rng);
    let mut lookahead = Lookahead::new(weights, &state);
    let mut turns = Vec::new();
    for tile in state.shuffled_deck(&mut rng) {
        let ranked = lookahead.ranked(&state, tile, Scope::Plain);
        let Some(best) = ranked.first() else {
            state.discard(tile).expect("it fits nowhere");
            continue;
        };
        let played = explore(&ranked, &mut rng);
        walk::play_on(&mut state, tile, played.chosen);
        let mut terms = Vec::new();
        lookahead.facts(&state).terms(|seat, term| terms.push((seat, term.clone())));
        turns.push((terms, final_scores(&state), best.totals, played.totals));
    }
    let (seats, mut outcome) = (state.scores().len(), final_scores(&state));
    let lessons = turns.into_iter().rev().map(|(terms, scores, best, played)| {
        let target = std::array::from_fn(|seat| outcome[seat] - scores[seat]);
        // Starting from the best move keeps the cost of exploring out of the earlier targets.
        outcome = std::array::from_fn(|seat| best[seat] + LAMBDA * (outcome[seat] - played[seat]));
        Lesson { seats, terms, target }
    });
    lessons.collect()
}

/// Mostly the commonest game, two players with no expansion, but every other one too.
fn any_table(rng: &mut impl Rng) -> State {
    use RuleSet::{Classic, Modern, Old};
    let sets = [Classic, Classic, Classic, Classic, Modern, Modern, Modern, Modern, Old];
    let mut rules = Rules::new(sets[rng.random_range(0..sets.len() as u32) as usize]);
    if rng.random_ratio(1, 10) {
        let chosen = FITTED_TO.iter().filter(|_| rng.random_ratio(2, 3));
        rules = chosen.copied().fold(rules, Rules::with);
    }
    let most = if rng.random_ratio(1, 6) { rules.most_seats() } else { 2 };
    State::new(rules, rng.random_range(2..=most as u32) as usize).expect("the rules allow so many")
}

/// Mostly the best move. The others show the evaluation the states that it must learn to avoid.
fn explore<'a>(ranked: &'a [Rated], rng: &mut impl Rng) -> &'a Rated {
    let among = match rng.random_range(0..100u32) {
        0..3 => ranked.len(),
        3..20 => ranked.len().min(6),
        _ => 1,
    };
    &ranked[rng.random_range(0..among as u32) as usize]
}
