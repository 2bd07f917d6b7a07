//! Accepts connections. `axum::serve` would limit neither their number nor their silence.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use super::limits;
use crate::room::Rooms;

/// Serves until the rooms stop.
pub fn serve(rooms: &Rooms, listener: TcpListener, routes: Router) {
    serve_within(limits::CONNECTIONS, limits::REQUEST_TIME, rooms, listener, routes);
}

pub fn serve_within(
    connections: usize,
    silence: Duration,
    rooms: &Rooms,
    mut listener: TcpListener,
    routes: Router,
) {
    let (spawner, places) = (rooms.clone(), Arc::new(Semaphore::new(connections)));
    rooms.spawn(async move {
        while let Ok(place) = places.clone().acquire_owned().await {
            let (socket, _) = Listener::accept(&mut listener).await;
            // An event must not wait for the one before it to be acknowledged.
            let _ = socket.set_nodelay(true);
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(silence)
                .max_header_size(limits::HEAD_BYTES)
                .max_buf_size(2 * limits::HEAD_BYTES)
                .serve_connection(TokioIo::new(socket), TowerToHyperService::new(routes.clone()));
            spawner.spawn(async move {
                if let Err(error) = connection.await {
                    tracing::debug!(%error, "a connection ended");
                }
                drop(place);
            });
        }
    });
}
