//! Plays `hard` at a given CPU time a move, against another commit's or against `normal` players.
//! `scripts/contest` builds and runs it. It needs Linux.
//!
//! The same file is built in both commits, so it keeps to what the library's examples show, and
//! the two speak in records.

use std::error::Error;
use std::io::{BufRead, BufReader, Lines, Write, stdin};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{env, fs};

use bastide::computer::{self, Budget, Level};
use bastide::game::{Game, Record, RecordedMove, Rules};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const FIRST_SEED: u64 = 20_000_000;

fn main() -> Result<()> {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => serve(),
        [rivals, milliseconds, games] => contest(rivals, milliseconds.parse()?, games.parse()?),
        _ => Err("usage: contest PROGRAM|NORMALS MILLISECONDS GAMES".into()),
    }
}

/// Answers each line of an effort, a seed and a record with `hard`'s move.
fn serve() -> Result<()> {
    for line in stdin().lines() {
        let (effort, seed, record): (u32, u64, Record) = serde_json::from_str(&line?)?;
        let chosen = choose(&record.replay()?, Level::Hard, effort, seed)?;
        println!("{}", serde_json::to_string(&chosen)?);
    }
    Ok(())
}

fn choose(game: &Game, level: Level, effort: u32, seed: u64) -> Result<RecordedMove> {
    let (tile, rng) = (game.hand().ok_or("no tile")?, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let chosen = computer::choose(game.state(), tile, level, Budget::Effort(effort), rng);
    let mut after = game.clone();
    after.play(chosen.ok_or("no move")?)?;
    Ok(after.record(names(game)).moves.pop().ok_or("no move")?)
}

fn names(game: &Game) -> Vec<String> {
    vec![String::new(); game.state().scores().len()]
}

/// Each deck is played once from every seat.
fn contest(rivals: &str, milliseconds: f64, games: usize) -> Result<()> {
    let mut ours = Player::start(&env::current_exe()?, milliseconds)?;
    let (seats, mut theirs) = match rivals.parse::<usize>() {
        Ok(normals) => (normals + 1, None),
        Err(_) => (2, Some(Player::start(Path::new(rivals), milliseconds)?)),
    };
    let (mut won, mut margin) = (0.0, 0.0);
    for played in 1..=games {
        let seat = played % seats;
        let rng =
            &mut Xoshiro256PlusPlus::seed_from_u64(FIRST_SEED + ((played - 1) / seats) as u64);
        let mut game = Game::shuffled(Rules::default(), seats, rng)?;
        while game.hand().is_some() {
            let player = if game.state().to_move().index() == seat {
                Some(&mut ours)
            } else {
                theirs.as_mut()
            };
            let mut record = game.record_with_deck(names(&game));
            record.moves.push(match player {
                Some(player) => player.ask(&game, rng.next_u64())?,
                None => choose(&game, Level::Normal, 0, rng.next_u64())?,
            });
            game = record.replay()?;
        }
        let mut scores = game.state().final_scores().to_vec();
        let own = scores.remove(seat);
        let (best, ties) =
            (scores.iter().copied().fold(0, u16::max), scores.iter().filter(|&&it| it == own));
        won += if own >= best { 1.0 / (1 + ties.count()) as f64 } else { 0.0 };
        margin += f64::from(own) - f64::from(best);
        let times = [Some(&mut ours), theirs.as_mut()].into_iter().flatten().map(Player::keep_pace);
        let (times, count) = (times.collect::<Result<Vec<f64>>>()?, played as f64);
        let ([low, high], share, margin) =
            (wilson_interval(won / count, count), won / count, margin / count);
        let [share, low, high] = [share, low, high].map(|it| 100.0 * it);
        println!(
            "{played} games: {share:.1}% ({low:.1} to {high:.1}), by {margin:.1} points; ms a move {times:.2?}"
        );
    }
    Ok(())
}

/// The crate's own is private.
fn wilson_interval(share: f64, games: f64) -> [f64; 2] {
    let prior = 1.96 * 1.96 / games;
    let reach = (prior * share * (1.0 - share) + prior * prior / 4.0).sqrt();
    [-reach, reach].map(|reach| (share + prior / 2.0 + reach) / (1.0 + prior))
}

/// A process that thinks by effort, so that other work on the machine takes nothing from it.
struct Player {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
    milliseconds: f64,
    effort: f64,
    moves: f64,
    /// The moves and the CPU time when the effort was last set.
    checked: (f64, f64),
}

impl Player {
    fn start(program: &Path, milliseconds: f64) -> Result<Self> {
        let mut child =
            Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(child.stdout.take().ok_or("no pipe")?).lines();
        Ok(Self {
            child,
            answers,
            milliseconds,
            effort: 100.0 * milliseconds,
            moves: 0.0,
            checked: (0.0, 0.0),
        })
    }

    fn ask(&mut self, game: &Game, seed: u64) -> Result<RecordedMove> {
        let record = game.record(names(game));
        let question = serde_json::to_string(&(self.effort as u32, seed, record))?;
        writeln!(self.child.stdin.as_mut().ok_or("no pipe")?, "{question}")?;
        self.moves += 1.0;
        Ok(serde_json::from_str(&self.answers.next().ok_or("a player has ended")??)?)
    }

    /// Corrects the effort by what the last game's moves took, and gives the mean time of all so far.
    fn keep_pace(&mut self) -> Result<f64> {
        let counts = fs::read_to_string(format!("/proc/{}/schedstat", self.child.id()))?;
        let spent = counts.split(' ').next().ok_or("no CPU time")?.parse::<f64>()? / 1e6;
        let (moves, before) = std::mem::replace(&mut self.checked, (self.moves, spent));
        self.effort *= (self.milliseconds * (self.moves - moves) / (spent - before)).sqrt();
        Ok(spent / self.moves)
    }
}
