//! Two Synapses that reach each other, over a link that a test can cut.
//!
//! ```ignore
//! let mut servers = Federation::take().await;
//! let mut bot = servers.bot().await;
//! bot.start();
//! let (mut room, [near, far]) = servers.room(&bot, false).await;
//! servers.cut();
//! ```

use std::sync::LazyLock;

use serde_json::json;
use tokio::sync::{Mutex, MutexGuard};

use super::homeserver::Script;
use super::{Account, Bot, Homeserver, Room};

static PAIR: LazyLock<([Homeserver; 2], Mutex<Script>)> = LazyLock::new(|| {
    let mut script = Script::start(&["--federated"]);
    ([script.next_server(), script.next_server()], Mutex::new(script))
});

/// One test at a time holds the pair, so that a cut disturbs no other.
pub struct Federation {
    /// The bot's server.
    pub near: &'static Homeserver,
    pub far: &'static Homeserver,
    script: MutexGuard<'static, Script>,
}

impl Federation {
    /// The link is whole, however the last test left it.
    pub async fn take() -> Self {
        let ([near, far], script) = &*PAIR;
        let mut servers = Self { near, far, script: script.lock().await };
        servers.heal();
        servers
    }

    /// From now on, neither server hears the other.
    pub fn cut(&mut self) {
        self.script.order("cut");
    }

    /// What was held up arrives a second or two later.
    pub fn heal(&mut self) {
        self.script.order("heal");
    }

    /// A bot of the near server, not yet started, that users of both may invite.
    pub async fn bot(&self) -> Bot {
        let mut bot = Bot::on(self.near).await;
        let allow = [self.near, self.far].map(|server| format!("*:{}", server.name));
        bot.matrix().insert("allow".into(), allow.to_vec().into());
        bot
    }

    /// A room that the bot has greeted: its maker is of the near server, and a guest of the far one.
    pub async fn room(&self, bot: &Bot, encrypted: bool) -> (Room, [Account; 2]) {
        let mut people = [Account::on(self.near, "ada").await, Account::on(self.far, "bo").await];
        for person in people.iter_mut().filter(|_| encrypted) {
            person.set_up_keys(&person.server.url).await;
        }
        let mut room = Room::without(bot, &people, json!({})).await;
        room.welcome_bot().await;
        (room, people)
    }
}
