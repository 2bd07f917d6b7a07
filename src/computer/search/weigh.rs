//! What several moves are worth, where successive halving only asks which is best.

use rand::Rng;

use super::successive_halving::{self, SuccessiveHalving};
use super::{HOPELESS, Search, endgame};
use crate::computer::budget::Budget;
use crate::computer::lookahead::Rated;
use crate::computer::outlook::Outlook;
use crate::game::{Play, State, Tile};

/// The share of the budget that picks the moves. The rest measures them.
const PICKING: f32 = 0.5;
/// How many rollouts a move's rating at first sight counts for.
const FIRST_SIGHT: f32 = 10.0;
const LEAST_WIDTH: usize = 6;
/// A lone move is compared with no other, and needs no more rollouts than this.
const ENOUGH_ALONE: f32 = 64.0;
/// How many of the best moves at first sight are worked out to the end of the game.
const SOLVED: usize = 16;
/// Three tiles are worked out from this effort on, unless the one in hand has more plays than this.
const THREE_TILES: (f32, usize) = (4_000.0, 150);

/// The `top` best plays and those in `also`, in no stated order. `progress` hears the share spent.
pub(in crate::computer) fn weigh(
    state: &State,
    tile: Tile,
    (top, also): (usize, &[Play]),
    budget: Budget,
    rng: &mut impl Rng,
    mut progress: impl FnMut(f32),
) -> Vec<(Play, Outlook)> {
    let mut search = Search::new(state, tile, budget);
    let mut ranked = search.lookahead.ranked(state, tile);
    let Some(&first) = ranked.first() else { return Vec::new() };
    let mut trial = search.lookahead.trial(state, tile);
    let also: Vec<Rated> = also.iter().map(|&play| trial.rate(play)).collect();
    let with_the_others = |mut picked: Vec<Rated>| {
        let is_new = |it: &&Rated| picked.iter().all(|known| known.chosen != it.chosen);
        picked.extend(also.iter().filter(is_new).collect::<Vec<_>>());
        picked
    };

    let is_small = search.meter.effort() >= THREE_TILES.0 && ranked.len() <= THREE_TILES.1;
    if state.tiles_left() <= if is_small { 3 } else { 2 } {
        ranked.truncate(top.max(SOLVED));
        let solve =
            |it: Rated| Some((it.chosen, endgame::after(state, tile, it.chosen, &mut |_| true)?));
        return with_the_others(ranked).into_iter().filter_map(solve).collect();
    }

    let hopeful = ranked.iter().take_while(|it| it.lead > first.lead - HOPELESS).count();
    ranked
        .truncate(hopeful.min(successive_halving::width(&search.meter).max(LEAST_WIDTH)).max(top));
    let mut successive_halving = SuccessiveHalving::new(&mut search, rng);
    if ranked.len() > top {
        let mut runners = successive_halving.narrow(&ranked, top, PICKING, &mut progress);
        runners.truncate(top);
        ranked.retain(|it| runners.iter().any(|runner| runner.chosen == it.chosen));
    }
    measure(&mut successive_halving, &with_the_others(ranked), progress)
}

/// On fresh rollouts, since those that made a move win the search flatter it.
fn measure(
    successive_halving: &mut SuccessiveHalving,
    moves: &[Rated],
    mut progress: impl FnMut(f32),
) -> Vec<(Play, Outlook)> {
    let enter = |it: &Rated| {
        (successive_halving.enter(it), Outlook::of(&successive_halving.rollout, &it.totals))
    };
    let mut means: Vec<_> = moves.iter().map(enter).collect();
    let mut rollouts = FIRST_SIGHT;
    while successive_halving.search.spent() < 1.0 && (means.len() > 1 || rollouts < ENOUGH_ALONE) {
        successive_halving.draws.advance();
        rollouts += 1.0;
        for (runner, mean) in &mut means {
            let totals = successive_halving.play_out(runner);
            mean.blend(&Outlook::of(&successive_halving.rollout, &totals), 1.0 / rollouts);
        }
        progress(successive_halving.search.spent());
    }
    means.into_iter().map(|(runner, mean)| (runner.chosen, mean)).collect()
}
