//! `bastide run`: the bot.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::{StatusCode, header};
use axum::routing::get;
use tokio::net::TcpListener;

use super::config::{Args, Config};
use super::logs;
use crate::matrix::{self, Matrix};
use crate::metrics::METRICS;
use crate::room::{Rooms, Settings};
use crate::store::{Folder, Store};
use crate::web;

const IDLE_AFTER: std::time::Duration = std::time::Duration::from_secs(30);

pub fn run(args: &Args) -> Result<()> {
    let config = args.config()?;
    let json_logs = config.json_logs;
    logs::start(json_logs);
    match host(config) {
        // Whatever reads a JSON log would lose a last line of plain text.
        Err(error) if json_logs => {
            tracing::error!("{error:#}");
            Err(logs::Logged.into())
        }
        ended => ended,
    }
}

fn host(config: Config) -> Result<()> {
    let folder = Folder::lock(&config.data_dir)?;
    let store = Store::open(&folder)?;
    matrix::examine_keys(folder.path())?;
    let runtime = tokio::runtime::Runtime::new()?;
    // On this thread, each step of a sync would have to wake a worker and be woken by it.
    let ended = runtime.block_on(runtime.spawn(serve(config, store)))?;
    // A computer that is still thinking will be asked again.
    runtime.shutdown_timeout(Duration::from_millis(500));
    ended
}

async fn serve(config: Config, store: Store) -> Result<()> {
    let Config { data_dir, language, account, web, .. } = config;
    let stop = stop_signal()?;
    let monitor = match web.as_ref().and_then(|web| web.monitor) {
        Some(address) => Some(bind(address, "web.monitor").await?),
        None => None,
    };
    let (listener, public_url) = match web {
        Some(web) => {
            let listener = bind(web.listen, "web.listen").await?;
            let address = listener.local_addr()?;
            tracing::info!(%address, "listening");
            (Some(listener), Some(web.public_url.unwrap_or_else(|| format!("http://{address}"))))
        }
        None => (None, None),
    };
    let https = public_url.as_ref().is_some_and(|url| url.starts_with("https:"));
    let matrix = Arc::new(Matrix::new(account, data_dir, language));
    let rooms = Rooms::start(
        store,
        matrix.clone(),
        Settings { language, public_url, idle_after: Some(IDLE_AFTER), ..Settings::default() },
    );
    if let Some(listener) = listener {
        let board = web::routes(&rooms, web::Settings { language, shared_screen: false, https });
        web::serve(&rooms, listener, health(&rooms, false).merge(board));
    }
    if let Some(listener) = monitor {
        web::serve(&rooms, listener, health(&rooms, true).merge(metrics()));
    }
    let ended = tokio::select! {
        error = matrix.listen(&rooms) => Err(error),
        () = stop => Ok(()),
    };
    // Every move is saved already: this only spares the clock a few seconds.
    let _ = rooms.stop().await;
    matrix.close();
    ended.inspect(|()| tracing::info!("stopped"))
}

pub async fn bind(address: SocketAddr, key: &str) -> Result<TcpListener> {
    TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address}: set {key} to a free port"))
}

/// A cause can name the homeserver, the account and its faults, so the public is not told any.
fn health(rooms: &Rooms, tells_cause: bool) -> Router {
    let watched = rooms.clone();
    let health = async move || match watched.trouble() {
        None => (StatusCode::OK, "ok".to_owned()),
        Some(trouble) if tells_cause => (StatusCode::SERVICE_UNAVAILABLE, trouble),
        Some(_) => (StatusCode::SERVICE_UNAVAILABLE, "not ok: the log has the cause".to_owned()),
    };
    Router::new().route("/healthz", get(health))
}

fn metrics() -> Router {
    const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    let metrics = async || ([(header::CONTENT_TYPE, OPEN_METRICS)], METRICS.text());
    Router::new().route("/metrics", get(metrics))
}

/// Listens from now on, not from when it is first awaited.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
