//! Finding and entering the rooms that the bot makes.

use serde_json::{Value, json};

use super::{Account, Bot, Event, Room, patiently};

/// The room that a message links to.
pub fn linked(event: &Event) -> String {
    let link = event.body().rsplit("https://matrix.to/#/").next().unwrap();
    link.split('?').next().unwrap().to_owned()
}

/// These people come into a room that the bot has made.
pub async fn enter(bot: &Bot, people: &[Account], id: &str) -> Room {
    for person in people {
        let via = bot.account.id.split_once(':').unwrap().1;
        person.post(&format!("join/{id}?via={via}"), json!({})).await;
    }
    let mut room = Room::gather(bot, &people[..1], id).await;
    room.people = people.to_vec();
    room.await_members().await;
    room.sync_devices().await;
    room
}

/// The first asks for a table with the others.
pub async fn open_table(bot: &Bot, club: &mut Room, people: &[Account]) -> Room {
    let others: Vec<&str> = people[1..].iter().map(|person| &*person.id).collect();
    club.say(&people[0], &format!("!table {}", others.join(" "))).await;
    enter(bot, people, &linked(&club.next_saying("is ready").await)).await
}

/// The room of the next invite.
pub async fn take_invite(person: &Account) -> String {
    // Servers answer a request that they have seen before from a cache.
    let filter = json!({"room": {"timeline": {"limit": 0}}, "nonce": rand::random::<u32>()});
    let sync = async |more: &str| person.get(&format!("sync?filter={filter}{more}")).await;
    let next = |answer: &Value, wait: u32| {
        format!("&timeout={wait}&since={}", answer["next_batch"].as_str().unwrap())
    };
    patiently("an invite", async {
        let mut answer = sync("").await;
        loop {
            if let Some(room) =
                answer["rooms"]["invite"].as_object().and_then(|it| it.keys().next())
            {
                sync(&next(&answer, 0)).await;
                return room.clone();
            }
            answer = sync(&next(&answer, 5_000)).await;
        }
    })
    .await
}

pub async fn come(person: &Account, room: &str) {
    person.post(&format!("join/{room}"), json!({})).await;
}

/// The first player watches from before the second comes, so that no picture is missed.
pub async fn meet(bot: &Bot, pair: &[Account; 2]) -> Room {
    let id = take_invite(&pair[0]).await;
    come(&pair[0], &id).await;
    let mut room = Room::gather(bot, &pair[..1], &id).await;
    come(&pair[1], &id).await;
    room.people = pair.to_vec();
    room
}

/// The pairings that a message lists, each with whoever starts first.
pub fn pairs_in(message: &Event, people: &[Account]) -> Vec<[Account; 2]> {
    let named =
        |name: &str| people.iter().find(|it| it.id[1..].split(':').next() == Some(name)).cloned();
    let pair = |line: &str| {
        let (first, second) = line.split(" · ").next()?.split_once(" – ")?;
        Some([named(first)?, named(second)?])
    };
    message.body().lines().filter_map(pair).collect()
}
