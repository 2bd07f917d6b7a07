//! The exact endgame beside a plain brute force, and the engine's handle.

use bastide::computer::study::Question;
use bastide::computer::{Budget, Depth, Engine, Level, Stop};
use bastide::game::{Action, Game, Seat, Setup, State, Ties, Tile};

use super::{played, tiles_left};

const RULES: [Ties; 2] = [Ties::Shared, Ties::StarterLoses];

/// The first seat's share of the win, under each of the `RULES`.
fn value(state: &State) -> [f64; 2] {
    if state.tiles_left() == 0 {
        let totals = state.final_scores();
        return [
            f64::from(totals[0].cmp(&totals[1]) as i8 + 1) / 2.0,
            f64::from(totals[0] > totals[1]),
        ];
    }
    let pick = if state.to_move().index() == 0 { f64::max } else { f64::min };
    tiles_left(state).fold([0.0; 2], |sum, (tile, copies)| {
        let values = state.actions(Some(tile)).map(|action| value(&after(state, tile, action)));
        let best = values.reduce(|a, b| [0, 1].map(|it| pick(a[it], b[it]))).unwrap_or_else(|| {
            let mut state = *state;
            state.discard(tile).unwrap();
            value(&state)
        });
        [0, 1].map(|it| sum[it] + best[it] * f64::from(copies) / state.tiles_left() as f64)
    })
}

fn after(state: &State, tile: Tile, action: Action) -> State {
    let mut state = *state;
    state.play(tile, action, |_| ()).unwrap();
    state
}

/// With so many tiles left, and scores that make it close.
fn position(seed: u64, left: usize) -> Option<Game> {
    let whole = played(&[Level::Greedy; 2], seed, 0);
    let game = whole.rewound(whole.turns().len() - left);
    let (mut setup, totals) = (Setup::of(game.state()).unwrap(), whole.state().final_scores());
    setup.scores[0] += totals[1] + seed as u16 % 5;
    setup.scores[1] += totals[0] + 2;
    setup.to_move = Seat::all(2).nth(seed as usize % 2).unwrap();
    let state = setup.state(game.state().rules().set).unwrap();
    Game::set_up(state, vec![game.hand()?]).filter(|_| state.tiles_left() == left)
}

fn assert_exact(left: usize, count: usize) {
    let (mut open, mut ties_matter) = (0, 0);
    for (seed, mut game) in (0..).filter_map(|seed| Some((seed, position(seed, left)?))).take(count)
    {
        let (state, tile) = (*game.state(), game.hand().unwrap());
        let own = |value: f64| if state.to_move().index() == 0 { value } else { 1.0 - value };
        let all: Vec<_> =
            game.actions().map(|it| (it, value(&after(&state, tile, it)).map(own))).collect();
        for (rule, ties) in RULES.into_iter().enumerate() {
            game.set_ties(ties);
            let played = all[seed as usize % all.len()].0;
            let analysis = Engine::default()
                .analyse(Question { played: Some(played), ..Question::about(&game) }, drop);
            assert!(analysis.is_exact() && analysis.of(played).is_some(), "seed {seed}");
            let mut truths: Vec<f64> = all.iter().map(|it| it.1[rule]).collect();
            truths.sort_by(|a, b| b.total_cmp(a));
            for (rank, rated) in analysis.moves.iter().enumerate() {
                let truth = all.iter().find(|it| it.0 == rated.action).unwrap().1[rule];
                let by_draws = rated
                    .draws
                    .iter()
                    .flatten()
                    .map(|it| it.chance * f32::from(it.copies))
                    .sum::<f32>()
                    / (left - 1) as f32;
                let figures = [
                    rated.chance.into(),
                    by_draws.into(),
                    if rank < 5 { truths[rank] } else { truth },
                ];
                assert!(
                    figures.iter().all(|it| (it - truth).abs() < 1e-3),
                    "seed {seed}, {ties:?}: {figures:?} for {truth}"
                );
            }
            open += usize::from(truths[0] != truths[truths.len() - 1]);
        }
        ties_matter += usize::from(all.iter().any(|it| it.1[0] != it.1[1]));
    }
    assert!(open > count / 2 && ties_matter > count / 4, "{open}, {ties_matter}");
}

#[test]
fn two_tiles_are_solved_as_a_brute_force_solves_them() {
    assert_exact(2, 500);
}

#[test]
fn three_tiles_are_solved_as_a_brute_force_solves_them() {
    assert_exact(3, 20);
}

#[test]
fn an_answer_is_the_same_on_any_number_of_threads() {
    let (game, depth) =
        (played(&[Level::Normal; 2], 1, 0), Depth { budget: Budget::Effort(300), seed: 5 });
    for before in [10, 40, 66, 67, 68].map(|made| game.rewound(made)) {
        let [one, two, five] = [1, 2, 5].map(|threads| {
            let engine = Engine::new(depth).with_threads(threads).unwrap();
            (
                engine.analyse(Question::about(&before), drop),
                engine.decide(before.state(), before.hand(), Level::Hard),
            )
        });
        assert!(one == two && one == five, "{one:?}\n{two:?}\n{five:?}");
    }
}

#[test]
fn an_engine_that_is_stopped_gives_the_answer_that_it_has() {
    let (game, stop) = (played(&[Level::Normal; 2], 1, 0).rewound(20), Stop::default());
    let engine =
        Engine::new(Depth { budget: Budget::Effort(u32::MAX), seed: 0 }).with_stop(stop.clone());
    let mut heard = Vec::new();
    let last = engine.analyse(Question::about(&game), |so_far| {
        heard.push(so_far);
        (heard.len() == 3).then(|| stop.set());
    });
    assert!(heard.len() == 3 && heard[2] == last && heard[0] != last);
    assert!(bastide::computer::review(&game, &engine, drop).is_none());
}
