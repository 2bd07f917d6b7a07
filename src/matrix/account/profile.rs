//! The bot's name and avatar. What the host has chosen is left alone.

use std::time::Duration;

use matrix_sdk::Client;
use matrix_sdk::ruma::api::client::profile::{AvatarUrl, DisplayName};

use crate::matrix::receive::event::Me;
use crate::picture;

const NAME: &str = "Bastide";
/// Games must not wait long for this. It is tried again at the next start.
const PATIENCE: Duration = Duration::from_secs(10);

pub async fn introduce(client: &Client) -> Me {
    let id = client.user_id().expect("the client is logged in");
    let mut names = vec![id.to_string(), id.localpart().to_owned(), NAME.to_owned()];
    let introduce = async {
        let account = client.account();
        let profile = account.fetch_user_profile().await?;
        // A homeserver names a new account after its id, and some add an emoji.
        let is_default = |name: &str| {
            let rest = name.strip_prefix(id.localpart());
            rest.is_some_and(|rest| !rest.contains(char::is_alphanumeric))
        };
        match profile.get_static::<DisplayName>()?.filter(|name| !is_default(name)) {
            Some(name) => names.push(name),
            None => account.set_display_name(Some(NAME)).await?,
        }
        if profile.get_static::<AvatarUrl>()?.is_none() {
            account.upload_avatar(&"image/png".parse()?, picture::avatar()?.png).await?;
        }
        anyhow::Ok(())
    };
    let introduced = tokio::time::timeout(PATIENCE, introduce).await;
    if let Err(error) = introduced.unwrap_or_else(|late| Err(late.into())) {
        tracing::warn!(%error, "cannot set the bot's name and avatar");
    }
    Me { id: id.to_string(), names }
}
