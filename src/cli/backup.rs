//! `bastide backup`: a copy of the data folder that can take its place.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::config;
use super::files::print;
use crate::disk::{copy_database, create_private_folder, rename_for_good, sync_name};
use crate::matrix;
use crate::store::{self, DATABASE};

#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder for the copy
    #[arg(value_name = "DIR")]
    to: PathBuf,
    #[command(flatten)]
    config: config::Args,
}

pub fn run(args: &Args) -> Result<()> {
    let (from, to) = (args.config.data_dir()?, &args.to);
    let database = from.join(DATABASE);
    ensure!(
        store::examine(&database)?,
        "there are no games in {}: set data_dir to the folder that the bot runs in",
        database.display()
    );
    ensure!(
        fs::read_dir(to).map_or(true, |mut entries| entries.next().is_none()),
        "{} is not empty: name a new folder, so that no older backup is lost",
        to.display()
    );
    copy(&from, to).with_context(|| format!("the backup in {} is incomplete", to.display()))?;
    print(&format!("copied {} to {}", from.display(), to.display()))
}

/// The games come first: a restored bot can catch up with newer keys, but not with older ones.
/// They take their name last, so that a backup that was cut short cannot pass for a whole one.
fn copy(from: &Path, to: &Path) -> Result<()> {
    let draft = to.join(DATABASE).with_added_extension("draft");
    create_private_folder(to)?;
    sync_name(to)?;
    copy_database(&from.join(DATABASE), &draft)?;
    matrix::back_up(from, to)?;
    Ok(rename_for_good(&draft, &to.join(DATABASE))?)
}
