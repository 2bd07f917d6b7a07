//! Fits `hard`'s weights by self-play, and writes them to a file.
//!
//! ```sh
//! cargo run --release --no-default-features --example fit -- assets/weights.bin
//! ```

use std::error::Error;
use std::{env, fs, thread};

const ROUNDS: u32 = 450;
const GAMES_A_ROUND: u32 = 128;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let file = args.next().ok_or("usage: fit FILE [ROUNDS]")?;
    let rounds = args.next().map_or(Ok(ROUNDS), |rounds| rounds.parse())?;
    let threads = thread::available_parallelism()?.get().try_into()?;
    let weights = bastide::computer::fit(rounds, GAMES_A_ROUND, threads, |round, error| {
        eprintln!("round {round} of {rounds}: error {error:.4}");
    });
    Ok(fs::write(file, weights)?)
}
