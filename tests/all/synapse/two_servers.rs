//! The pair of servers that the tests of federation rely on.

use crate::support::Federation;

#[tokio::test]
async fn a_cut_link_holds_back_the_far_servers_messages_until_it_heals() {
    let mut servers = Federation::take().await;
    let mut bot = servers.bot().await;
    bot.start();
    let (mut room, [near, far]) = servers.room(&bot, true).await;
    room.ask(&far, "!help").await;

    servers.cut();
    let held = room.say(&far, "!join").await;
    // Had the far message come through, this would read past it.
    room.ask(&near, "!join").await;
    servers.heal();
    room.read_to(&held).await;
    let name = far.id[1..].split(':').next().unwrap();
    assert!(room.next_message().await.body().contains(name));
}
