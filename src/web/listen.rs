//! Accepts connections. `axum::serve` would limit neither their number nor their silence.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::http::Request;
use axum::serve::Listener;
use hashlink::LinkedHashMap;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use super::limits;
use crate::room::Rooms;

/// Serves until the rooms stop.
pub fn serve(rooms: &Rooms, listener: TcpListener, routes: Router) {
    serve_within(limits::CONNECTIONS, limits::REQUEST_TIME, rooms, listener, routes);
}

/// When every place is taken, the connection that has been quiet for longest gives up its own.
pub fn serve_within(
    connections: usize,
    silence: Duration,
    rooms: &Rooms,
    mut listener: TcpListener,
    routes: Router,
) {
    let (spawner, places) = (rooms.clone(), Arc::new(Semaphore::new(connections)));
    let queue = Queue::default();
    rooms.spawn(async move {
        for number in 0.. {
            let (socket, _) = Listener::accept(&mut listener).await;
            if places.available_permits() == 0
                && let Some((_, quietest)) = queue.lock().pop_front()
            {
                quietest.cancel();
            }
            let Ok(place) = places.clone().acquire_owned().await else { return };
            let line = Connection { number, queue: queue.clone(), close: CancellationToken::new() };
            line.go_last();
            let conversation = converse(socket, silence, routes.clone(), line.clone());
            spawner.spawn(async move {
                line.close.run_until_cancelled(conversation).await;
                line.step_out();
                drop(place);
            });
        }
    });
}

async fn converse(socket: TcpStream, silence: Duration, routes: Router, connection: Connection) {
    // An event must not wait for the one before it to be acknowledged.
    let _ = socket.set_nodelay(true);
    let service = routes.map_request(move |mut request: Request<Incoming>| {
        connection.go_last();
        request.extensions_mut().insert(connection.clone());
        request
    });
    let served = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(silence)
        .max_header_size(limits::HEAD_BYTES)
        .max_buf_size(2 * limits::HEAD_BYTES)
        .serve_connection(TokioIo::new(socket), TowerToHyperService::new(service));
    if let Err(error) = served.await {
        tracing::debug!(%error, "a connection ended");
    }
}

/// The connections that may be closed to make room, by their last request.
#[derive(Clone, Default)]
struct Queue(Arc<Mutex<LinkedHashMap<u64, CancellationToken>>>);

impl Queue {
    fn lock(&self) -> MutexGuard<'_, LinkedHashMap<u64, CancellationToken>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Each request carries its own, as an extension.
#[derive(Clone)]
pub struct Connection {
    number: u64,
    queue: Queue,
    close: CancellationToken,
}

/// While this lives, its connection gives way to no other.
pub struct Kept(Connection);

impl Connection {
    pub fn keep(self) -> Kept {
        self.step_out();
        Kept(self)
    }

    fn go_last(&self) {
        self.queue.lock().insert(self.number, self.close.clone());
    }

    fn step_out(&self) {
        self.queue.lock().remove(&self.number);
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        self.0.go_last();
    }
}
