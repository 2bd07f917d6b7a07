//! Fits `hard`'s weights by self-play, and writes their two files to a folder.
//!
//! ```sh
//! cargo run --release --no-default-features --example fit -- assets
//! ```

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, thread};

use bastide::computer::Trainer;

const ROUNDS: [u32; 4] = [20, 200, 80, 700];
const GAMES_A_ROUND: u32 = 48;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args().nth(1).ok_or("usage: fit FOLDER")?);
    fs::create_dir_all(&folder)?;
    let threads = thread::available_parallelism()?.get().try_into()?;
    let progress = |stage: usize, round, error: f32| {
        eprintln!("stage {stage}, round {round} of {}: error {error:.4}", ROUNDS[stage - 1]);
    };
    let [values, policy] =
        Trainer { rounds: ROUNDS, games: GAMES_A_ROUND, threads, progress }.run();
    fs::write(folder.join("weights.bin"), values)?;
    Ok(fs::write(folder.join("weights-policy.bin"), policy)?)
}
