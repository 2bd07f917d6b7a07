//! Measures how far a review can be trusted, and fails if it falls short:
//! `cargo run --release --no-default-features --example trust -- CHECK [RECORD...]`.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use bastide::computer::study::{self, Insights, Question, Report, Theme};
use bastide::computer::{self, Budget, Depth, Engine, Level};
use bastide::game::{Action, Game, Kind, Record, Rules, Seat};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// The odds were fitted to games with seeds below this.
const FRESH: u64 = 1_000_000;

fn main() -> ExitCode {
    let holds = match std::env::args().nth(1).as_deref() {
        Some("chances") => chances(),
        Some("blunders") => blunders(),
        Some("levels") => levels(),
        Some("seeds") => seeds(),
        Some("longer") => longer(),
        Some("speed") => speed(),
        Some("weaknesses") => weaknesses(),
        _ => {
            eprintln!("name one: chances, blunders, levels, seeds, longer, speed or weaknesses");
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
    review_at(game, Depth::default())
}

fn engine(depth: Depth) -> Engine {
    Engine::new(depth).with_threads(0).expect("the threads start")
}

fn review_at(game: &Game, depth: Depth) -> Report {
    study::review(game, &engine(depth), drop).expect("it is not stopped")
}

/// The records that are named, and so many games between computers of mixed levels.
fn games(computers: usize) -> Vec<Game> {
    const LEVELS: [Level; 3] = [Level::Hard, Level::Normal, Level::Easy];
    let read = |path| {
        let record = Record::from_bytes(&std::fs::read(path).expect("the file can be read"));
        record.and_then(|it| it.replay()).expect("it is a sound record")
    };
    let played = |index: usize| {
        let (mut game, mut rng) = dealt(30_000 + index as u64);
        // Neighbouring levels, since a rout has no turning point.
        let seated = [[0, 0], [0, 1], [1, 1], [1, 2], [2, 2], [1, 0], [2, 1]][index % 7];
        play_until(&mut game, usize::MAX, seated.map(|it| LEVELS[it]), 300, &mut rng);
        game
    };
    std::env::args().skip(2).map(read).chain((0..computers).map(played)).collect()
}

/// 90% of the turning points are the same under another seed.
fn seeds() -> bool {
    let (mut same, mut all) = (0, 0);
    for game in games(20) {
        let points = |seed| review_at(&game, Depth { seed, ..Depth::default() }).turning_points;
        let [one, other] = [0, 1]
            .map(|seed| points(seed).iter().map(|it| (it.turn + 1, it.cost)).collect::<Vec<_>>());
        println!("{one:?}\n{other:?}\n");
        same += one.iter().filter(|it| other.iter().any(|them| them.0 == it.0)).count();
        all += one.len();
    }
    println!("{same} of {all} turning points are the same");
    10 * same >= 9 * all
}

/// Of the moves that ten times the effort charges 10% or more, 95% are charged at least half of that.
fn longer() -> bool {
    let (mut charged, mut all) = (0, 0);
    for game in games(20) {
        let (usual, long) =
            (review(&game), review_at(&game, Depth { seed: 2, ..Depth::default().times(10) }));
        for (usual, long) in usual.turns.iter().zip(&long.turns).filter(|it| it.1.tile.cost >= 0.1)
        {
            println!(
                "move {}: {}, and {} at length",
                long.tile.turn + 1,
                usual.tile.cost,
                long.tile.cost
            );
            (charged, all) =
                (charged + usize::from(2.0 * usual.tile.cost >= long.tile.cost), all + 1);
        }
    }
    println!("{charged} of {all} are charged at least half");
    100 * charged >= 95 * all
}

/// On all cores a review takes 8 s at most. On one, a position's first answer takes 150 ms.
fn speed() -> bool {
    let (mut reviews, mut firsts) = (Vec::new(), Vec::new());
    for game in games(4) {
        let began = Instant::now();
        review(&game);
        reviews.push(began.elapsed());
        for before in (0..game.turns().len()).map(|made| game.rewound(made)) {
            let (stop, began, mut first) = (computer::Stop::default(), Instant::now(), None);
            Engine::default().with_stop(stop.clone()).analyse(Question::about(&before), |_| {
                first.get_or_insert(began.elapsed());
                stop.set();
            });
            firsts.push(first.unwrap_or(began.elapsed()));
        }
    }
    firsts.sort();
    let (median, slowest) = (firsts[firsts.len() / 2], firsts[firsts.len() - 1]);
    println!("reviews: {reviews:.1?}\nfirst answers: median {median:.1?}, slowest {slowest:.1?}");
    reviews.iter().all(|&it| it <= Duration::from_secs(8)) && slowest <= Duration::from_millis(150)
}

/// Whether a player with some weakness would shun an action.
type Weakness = fn(&Game, Action) -> bool;

/// From 20 games of a player who has one weakness, the insights name its theme first.
fn weaknesses() -> bool {
    fn placed(game: &Game, action: Action) -> Option<Kind> {
        let Action::Tile(play) = action else { return None };
        Some(game.hand()?.segments()[play.follower()?.position.index()].kind)
    }
    fn aim(game: &Game, action: Action) -> computer::Why {
        computer::explain(game.state(), game.hand(), action)
    }
    let planted: [(&str, Theme, Weakness); 4] = [
        ("never farms", Theme::Fields, |game, it| placed(game, it) == Some(Kind::Field)),
        ("keeps no follower back", Theme::Followers, |game, it| placed(game, it).is_none()),
        ("never blocks", Theme::Blocking, |game, it| {
            matches!(aim(game, it), computer::Why::Blocks(_))
        }),
        ("never joins a city or a road", Theme::Joining, |game, it| {
            matches!(aim(game, it), computer::Why::Joins(Kind::City | Kind::Road))
        }),
    ];
    let (quick, weak) =
        (Depth { budget: Budget::Effort(300), seed: 0 }, Seat::all(2).collect::<Vec<_>>());
    let is_named = |(name, theme, shuns): (&str, Theme, Weakness)| {
        let findings = |seed: u64| {
            let (mut game, seat) = (dealt(40_000 + seed).0, weak[seed as usize % 2]);
            while game.hand().is_some() {
                let all = Question { top: usize::MAX, is_patient: false, ..Question::about(&game) };
                let moves =
                    Engine::new(Depth { budget: Budget::Effort(0), seed }).analyse(all, drop).moves;
                let liked = moves
                    .iter()
                    .find(|it| game.state().to_move() != seat || !shuns(&game, it.action));
                game.play(liked.unwrap_or(&moves[0]).action).expect("it was listed as legal");
            }
            review_at(&game, quick).findings(&game, seat, &[])
        };
        let themes = Insights::of(&(0..20).map(findings).collect::<Vec<_>>()).themes;
        println!(
            "{name}: {:.0?}",
            themes.iter().map(|it| (it.theme.name(), it.sum.loss)).collect::<Vec<_>>()
        );
        themes[0].theme == theme
    };
    planted.map(is_named) == [true; 4]
}

/// In each tenth of the scale, the mean chance is within 2 points of the share of games won.
fn chances() -> bool {
    const EFFORT: u32 = 50;
    let (depth, mut tenths) = (Depth { budget: Budget::Effort(EFFORT), seed: 0 }, [[0.0; 3]; 10]);
    for seed in 2_000..4_000 {
        let (mut game, mut rng) = dealt(seed);
        play_until(&mut game, usize::MAX, [Level::Hard; 2], EFFORT, &mut rng);
        let scores = game.state().final_scores();
        let won = f64::from(scores[0].cmp(&scores[1]) as i8 + 1) / 2.0;
        // The last move's chances are the result itself. Moves that follow each other tell little more than one.
        for turn in (seed as usize % 7..game.turns().len() - 1).step_by(7) {
            let (before, played) = (game.rewound(turn), Action::Tile(game.turns()[turn].play));
            let question = Question {
                played: Some(played),
                top: 1,
                is_patient: false,
                ..Question::about(&before)
            };
            let chances = Engine::new(depth)
                .analyse(question, drop)
                .of(played)
                .expect("it was asked for")
                .chances
                .clone();
            for (chance, won) in chances.into_iter().map(f64::from).zip([won, 1.0 - won]) {
                let [count, said, came] = &mut tenths[((chance * 10.0) as usize).min(9)];
                (*count, *said, *came) = (*count + 1.0, *said + chance, *came + won);
            }
        }
    }
    let is_honest = |[count, said, came]: [f64; 3]| {
        let [said, came] = [said, came].map(|sum| 100.0 * sum / count);
        println!("said {said:4.1}%, won {came:4.1}%, in {count} positions");
        (said - came).abs() <= 2.0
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
        let moves = Engine::new(policy)
            .analyse(
                Question { top: usize::MAX, is_patient: false, ..Question::about(&game) },
                drop,
            )
            .moves;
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
