//! `bastide review --web`: the bot's own analysis board, with no homeserver.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use anyhow::Context;
use tokio::net::TcpListener;

use crate::cli::files;
use crate::computer::study::{Depth, Report};
use crate::game::{Game, Record};
use crate::network::{Envelope, Failure, File, Network};
use crate::post::Post;
use crate::room::{self, Rooms};
use crate::store::Store;
use crate::web;
use crate::words::{Language, say};

/// The board has no chat beside it.
struct Nobody;

impl Network for Nobody {
    type Upload = ();

    async fn upload(&self, _: &str, _: File) -> Result<(), Failure> {
        Ok(())
    }

    async fn send(&self, to: Envelope<'_>, _: &Post, _: Option<&()>) -> Result<String, Failure> {
        Ok(to.key.to_owned())
    }
}

/// Runs until the process is stopped.
pub fn serve(
    game: (Record, &Game),
    (report, depth): (Report, Depth),
    listen: Option<SocketAddr>,
    language: Language,
) -> anyhow::Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let listen = listen.unwrap_or((Ipv4Addr::LOCALHOST, 0).into());
        let bound = TcpListener::bind(listen).await;
        let listener = bound
            .with_context(|| format!("cannot listen on {listen}: give --listen a free port"))?;
        let settings = room::Settings { language, depth, ..room::Settings::default() };
        let rooms = Rooms::start(Store::in_memory()?, Arc::new(Nobody), settings);
        let (key, source) = rooms.exhibit("board", game, report).await?;
        let (site, key) = (listener.local_addr()?, key.context("the board has no address")?);
        let address = format!("http://{site}/table/{key}/study?{}", source.query());
        let settings = web::Settings { language, shared_screen: true, https: false };
        web::serve(&rooms, listener, web::routes(&rooms, settings));
        files::print(&say!(language, "study-address", address = &*address).plain())?;
        std::future::pending().await
    })
}
