//! Measures how far a review can be trusted, and fails if it falls short:
//! `cargo run --release --no-default-features --example trust -- chances|blunders|levels`.

use std::ops::ControlFlow;
use std::process::ExitCode;

use bastide::computer::study::{self, Depth, Report};
use bastide::computer::{self, Budget, Level};
use bastide::game::{Action, Game, Rules};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// The odds were fitted to games with seeds below this.
const FRESH: u64 = 1_000_000;

fn main() -> ExitCode {
    let holds = match std::env::args().nth(1).as_deref() {
        Some("chances") => chances(),
        Some("blunders") => blunders(),
        Some("levels") => levels(),
        _ => {
            eprintln!("name one: chances, blunders or levels");
            false
        }
    };
    if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn dealt(seed: u64) -> (Game, impl Rng) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(FRESH + seed);
    (Game::shuffled(Rules::default(), 2, &mut rng).expect("two may play"), rng)
}

fn play_until(game: &mut Game, moves: usize, levels: [Level; 2], effort: u32, rng: &mut impl Rng) {
    while game.turns().len() < moves
        && let level = levels[game.state().to_move().index()]
        && let Some(action) =
            computer::decide(game.state(), game.hand(), level, Budget::Effort(effort), rng)
    {
        game.play(action).expect("the computer's move is legal");
    }
}

fn review(game: &Game) -> Report {
    study::review(game, Depth::default(), 1, |_, _| ControlFlow::Continue(())).expect("it goes on")
}

/// In each tenth of the scale, the mean chance is within 5 points of the share of games won.
fn chances() -> bool {
    const EFFORT: u32 = 50;
    let (depth, mut tenths) = (Depth { budget: Budget::Effort(EFFORT), seed: 0 }, [[0.0; 3]; 10]);
    for seed in 0..2_000 {
        let (mut game, mut rng) = dealt(seed);
        play_until(&mut game, usize::MAX, [Level::Hard; 2], EFFORT, &mut rng);
        let scores = game.state().final_scores();
        let won = f64::from(scores[0].cmp(&scores[1]) as i8 + 1) / 2.0;
        // The last move's chances are the result itself.
        for turn in 0..game.turns().len() - 1 {
            let chances = study::judge(&game, turn, 1, depth).judged.chances;
            for (chance, won) in chances.into_iter().map(f64::from).zip([won, 1.0 - won]) {
                let [count, said, came] = &mut tenths[((chance * 10.0) as usize).min(9)];
                (*count, *said, *came) = (*count + 1.0, *said + chance, *came + won);
            }
        }
    }
    let is_honest = |[count, said, came]: [f64; 3]| {
        let [said, came] = [said, came].map(|sum| 100.0 * sum / count);
        println!("said {said:4.1}%, won {came:4.1}%, in {count} positions");
        (said - came).abs() <= 5.0
    };
    tenths.map(is_honest) == [true; 10]
}

/// One blunder in a game between `hard` players is the first turning point, in 45 games of 50.
fn blunders() -> bool {
    let places = (10_000..).filter_map(with_a_blunder).take(50).map(|(game, planted)| {
        review(&game).turning_points.iter().position(|it| it.turn == planted)
    });
    let places: Vec<Option<usize>> = places.collect();
    let first = places.iter().filter(|&&place| place == Some(0)).count();
    println!(
        "of 50 blunders, {first} are named first and {} at all",
        places.iter().flatten().count()
    );
    first >= 45
}

/// At the first turn, from a random one on, at which the player's chance is 30% to 70% and some
/// move is 8 points worse than the best at first sight, one such move is played at random.
fn with_a_blunder(seed: u64) -> Option<(Game, usize)> {
    const EFFORT: u32 = 500;
    let ((mut game, mut rng), policy) = (dealt(seed), Depth { budget: Budget::Effort(0), seed });
    let (planted, blunder): (usize, Action) = (rng.random_range(8..55)..62).find_map(|turn| {
        play_until(&mut game, turn, [Level::Hard; 2], EFFORT, &mut rng);
        let moves = study::analyse(game.state(), game.hand(), (usize::MAX, None), policy, |_| ());
        let best = moves.first().filter(|best| (0.3..=0.7).contains(&best.chance))?;
        let blunders: Vec<_> = moves.iter().filter(|it| best.lead - it.lead >= 8.0).collect();
        Some((turn, blunders.choose(&mut rng)?.action))
    })?;
    game.play(blunder).expect("it was listed as legal");
    play_until(&mut game, usize::MAX, [Level::Hard; 2], EFFORT, &mut rng);
    Some((game, planted))
}

/// `hard` loses fewer points a move than `normal`, and that fewer than `easy`.
fn levels() -> bool {
    const LEVELS: [Level; 3] = [Level::Hard, Level::Normal, Level::Easy];
    let mut sums = [(0.0, 0.0); 3];
    for (seed, seated) in (20_000..).zip([[0, 1], [1, 0], [1, 2], [2, 1], [0, 2], [2, 0]]) {
        let (mut game, mut rng) = dealt(seed);
        play_until(&mut game, usize::MAX, seated.map(|it| LEVELS[it]), 4_000, &mut rng);
        for verdict in review(&game).turns.iter().map(|it| it.tile) {
            let (loss, moves) = &mut sums[seated[verdict.seat.index()]];
            (*loss, *moves) = (*loss + verdict.loss, *moves + 1.0);
        }
    }
    let means = sums.map(|(loss, moves)| loss / moves);
    for ((level, mean), (_, moves)) in LEVELS.iter().zip(means).zip(sums) {
        println!("{} loses {mean:.2} points a move, over {moves} moves", level.name());
    }
    means.is_sorted_by(|a, b| a < b)
}
