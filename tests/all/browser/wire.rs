//! The network between a browser and the board, with the faults of a phone's.

use std::sync::Arc;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Trouble {
    #[default]
    None,
    /// Requests with this text wait until the trouble is over.
    Slow(&'static str),
    /// Requests with this text break their connection.
    Lost(&'static str),
}

#[derive(Default)]
struct State {
    trouble: Trouble,
    /// Connections that were opened before the last sleep carry nothing, and never close.
    sleeps: usize,
    sent: String,
}

pub struct Wire {
    /// The page's, through the wire.
    pub address: String,
    state: Arc<watch::Sender<State>>,
}

impl Wire {
    pub async fn to(page: &str) -> Self {
        let host = page.split('/').nth(2).unwrap().to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = page.replace(&host, &listener.local_addr().unwrap().to_string());
        let wire = Self { address, state: Arc::default() };
        let state = wire.state.clone();
        tokio::spawn(async move {
            while let Ok((browser, _)) = listener.accept().await {
                let Ok(server) = TcpStream::connect(&host).await else { continue };
                tokio::spawn(carry(browser, server, state.clone()));
            }
        });
        wire
    }

    pub fn set(&self, trouble: Trouble) {
        self.state.send_modify(|state| state.trouble = trouble);
    }

    /// The streams of events that are open die without a sign, as in a phone that sleeps.
    pub fn sleep(&self) {
        self.state.send_modify(|state| state.sleeps += 1);
    }

    /// The body of the last move that the browser sent.
    pub fn last_move(&self) -> String {
        let sent = &self.state.borrow().sent;
        sent[sent.rfind(r#"{"stamp""#).unwrap()..].split("GET ").next().unwrap().to_owned()
    }

    /// How often the browser has sent this text.
    pub fn count(&self, text: &str) -> usize {
        self.state.borrow().sent.matches(text).count()
    }
}

async fn carry(
    mut browser: TcpStream,
    mut server: TcpStream,
    state: Arc<watch::Sender<State>>,
) -> std::io::Result<()> {
    let (mut up, mut down, mut streams_since) = (vec![0; 1 << 16], vec![0; 1 << 16], None);
    browser.set_nodelay(true).and(server.set_nodelay(true))?;
    loop {
        tokio::select! {
            length = browser.read(&mut up) => {
                let length = length?;
                let text = String::from_utf8_lossy(&up[..length]);
                state.send_modify(|state| state.sent.push_str(&text));
                if text.contains("/events ") {
                    streams_since = Some(state.borrow().sleeps);
                }
                let trouble = state.borrow().trouble;
                if length == 0 || matches!(trouble, Trouble::Lost(it) if text.contains(it)) {
                    return Ok(());
                } else if matches!(trouble, Trouble::Slow(it) if text.contains(it)) {
                    drop(state.subscribe().wait_for(|state| state.trouble != trouble).await);
                }
                server.write_all(&up[..length]).await?;
            }
            length = server.read(&mut down) => {
                let length = length?;
                if length == 0 {
                    return Ok(());
                } else if streams_since.is_none_or(|sleeps| sleeps == state.borrow().sleeps) {
                    browser.write_all(&down[..length]).await?;
                }
            }
        }
    }
}
