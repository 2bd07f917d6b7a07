//! `bastide check`: tries all that `bastide run` needs, also while that runs.

use anyhow::Result;

use super::config::{Args, Config};
use super::files::print;
use super::{logs, run};
use crate::store::{self, DATABASE, Folder, OpenError, Store};
use crate::{disk, matrix};

/// With less free, the disk counts as full.
const ROOM_TO_WORK: usize = 1 << 20;

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> Result<()> {
    let Config { data_dir, account, web, json_logs, .. } = args.config()?;
    logs::start(json_logs);
    print("config: ok")?;

    let lock = match Folder::lock(&data_dir) {
        Err(OpenError::InUse(_)) => None,
        lock => Some(lock?),
    };
    disk::try_writing(&data_dir, ROOM_TO_WORK)
        .map_err(|error| OpenError::Folder(data_dir.clone(), error))?;
    let has_database = store::examine(&data_dir.join(DATABASE))?;
    // A session with no database beside it would look like a loss.
    if let Some(folder) = lock.as_ref().filter(|_| !has_database) {
        Store::open(folder)?;
    }
    matrix::examine_keys(&data_dir)?;
    let in_use = if lock.is_none() { ", in use by a running bot" } else { "" };
    print(&format!("data folder: ok, {}{in_use}", data_dir.display()))?;
    if has_database {
        for trouble in store::troubles(&data_dir.join(DATABASE))? {
            print(&format!("tables: warning, {trouble}"))?;
        }
    }

    if let Some(web) = web.filter(|_| lock.is_some()) {
        let _held = run::bind(web.listen, "web.listen").await?;
        if let Some(monitor) = web.monitor {
            run::bind(monitor, "web.monitor").await?;
        }
        let monitor = web.monitor.map(|it| format!(", and so is {it}")).unwrap_or_default();
        print(&format!("web: ok, {} is free{monitor}", web.listen))?;
    }

    matrix::check(&account, &data_dir, lock.is_some(), print).await
}
