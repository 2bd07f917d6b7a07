//! `bastide forget`: takes a user out of the games' database.

use anyhow::{Context, Result, ensure};

use super::config;
use super::files::print;
use crate::store::{DATABASE, Folder, Store};

#[derive(clap::Args)]
pub struct Args {
    /// Their whole id, as in @ada:example.org, or a guest's, as in guest:Ada
    #[arg(value_name = "USER")]
    user: String,
    #[command(flatten)]
    config: config::Args,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> Result<()> {
    let (user, data_dir) = (args.user.trim(), args.config.data_dir()?);
    let is_id =
        user.starts_with('@') && user.contains(':') || user.starts_with(crate::table::GUEST);
    ensure!(is_id, "{user:?} is no user id: give all of it, as in @ada:example.org");
    let database = data_dir.join(DATABASE);
    ensure!(
        database.exists(),
        "there is no {}: set data_dir to the folder that the bot runs in",
        database.display()
    );
    let folder = Folder::lock(&data_dir)?;
    let games =
        Store::open(&folder)?.forget(user.to_owned()).await.context("nothing was forgotten")?;
    print(&format!("forgot {user}; games that now have an anonymous seat: {games}"))
}
