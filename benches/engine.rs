//! The speed of the engine and of the computer players:
//! `cargo bench --no-default-features --bench engine`.

use bastide::computer::{self, Budget, Level};
use bastide::computer::{Engine, study};
use bastide::game::{Expansion, Game, Rules, State};
use divan::{Bencher, black_box, counter::ItemsCount};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

fn main() {
    divan::main();
}

fn rng() -> impl Rng {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

/// The total of both players' scores in a game of random moves.
fn random_game(mut state: State, rng: &mut impl Rng) -> u32 {
    for tile in state.shuffled_deck(rng) {
        match computer::choose(&state, tile, Level::Random, Budget::Effort(0), rng) {
            Some(chosen) => state.play(tile, chosen, |_| ()),
            None => state.discard(tile),
        }
        .expect("the move is legal");
    }
    state.final_scores().iter().copied().map(u32::from).sum()
}

/// A game between two `normal` players, after so many moves.
fn game_after(moves: usize) -> Game {
    let mut rng = rng();
    let mut game = Game::shuffled(Rules::default(), 2, &mut rng).expect("two may play");
    while let Some(tile) = game.hand().filter(|_| game.turns().len() < moves) {
        let level = Level::Normal;
        let chosen = computer::choose(game.state(), tile, level, level.budget(), &mut rng);
        game.play(chosen.expect("the tile fits")).expect("the move is legal");
    }
    game
}

#[divan::bench]
fn random_games(bencher: Bencher) {
    const GAMES: u32 = 2_000;
    let (start, mut rng) = (State::new(Rules::default(), 2).expect("two may play"), rng());
    bencher.counter(ItemsCount::new(GAMES)).bench_local(|| {
        let points: u32 = (0..GAMES).map(|_| random_game(start, &mut rng)).sum();
        let mean = f64::from(points) / f64::from(2 * GAMES);
        assert!((mean - 18.6).abs() < 0.8, "a mean score of {mean} is not this policy's");
    });
}

#[divan::bench]
fn random_game_with_every_expansion(bencher: Bencher) {
    let (rules, mut rng) =
        (Expansion::ALL.iter().copied().fold(Rules::default(), Rules::with), rng());
    bencher.counter(ItemsCount::new(1u32)).bench_local(|| {
        let mut game = Game::shuffled(rules, 2, &mut rng).expect("two may play");
        let budget = Budget::Effort(0);
        while let Some(action) =
            computer::decide(game.state(), game.hand(), Level::Random, budget, &mut rng)
        {
            game.play(action).expect("the action is legal");
        }
        assert!(game.is_finished());
    });
}

/// `hard` is given the effort that should take 10 ms.
#[divan::bench(args = [Level::Greedy, Level::Normal, Level::Hard])]
fn move_in_mid_game(bencher: Bencher, level: Level) {
    let (game, mut rng) = (game_after(35), rng());
    let tile = game.hand().expect("the game goes on");
    bencher.bench_local(|| {
        computer::choose(black_box(game.state()), tile, level, Budget::Effort(1_000), &mut rng)
    });
}

/// As a room reviews, on one thread, and as `bastide review` does on two cores.
#[divan::bench(args = [1, 2], sample_count = 3)]
fn review_of_two_players(bencher: Bencher, threads: usize) {
    let game = game_after(usize::MAX);
    let engine = Engine::default().with_threads(threads).expect("the threads start");
    bencher.bench_local(|| {
        let report = study::review(&game, &engine, drop);
        assert_eq!(report.expect("it is not broken off").turns.len(), game.turns().len());
    });
}
