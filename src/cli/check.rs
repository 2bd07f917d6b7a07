//! `bastide check`: tries all that `bastide run` needs, also while that runs.

use anyhow::Result;

use super::config::{Args, Config};
use super::files::print;
use super::{logs, run};
use crate::matrix;
use crate::store::{self, DATABASE, Folder, OpenError};

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> Result<()> {
    let Config { data_dir, account, web, json_logs, .. } = args.config()?;
    logs::start(json_logs);
    print("config: ok")?;

    let lock = match Folder::lock(&data_dir) {
        Err(OpenError::InUse(_)) => None,
        lock => Some(lock?),
    };
    if data_dir.join(DATABASE).exists() {
        store::examine(&data_dir.join(DATABASE))?;
    }
    let in_use = if lock.is_none() { ", in use by a running bot" } else { "" };
    print(&format!("data folder: ok, {}{in_use}", data_dir.display()))?;

    if let Some(web) = web.filter(|_| lock.is_some()) {
        run::bind(web.listen).await?;
        print(&format!("web: ok, {} is free", web.listen))?;
    }

    let login = matrix::check(&account, &data_dir, lock.is_some()).await?;
    print(&format!("login: ok, {login}"))
}
