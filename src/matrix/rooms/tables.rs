//! The rooms that the bot makes for a club's further tables.

use super::roster;
use crate::network::TableRoom;
use matrix_sdk::ruma::api::client::membership::invite_user;
use matrix_sdk::ruma::api::client::room::create_room::v3::{Request, RoomPreset};
use matrix_sdk::ruma::events::StateEventType;
use matrix_sdk::ruma::events::room::member::MembershipState;
use matrix_sdk::ruma::events::room::power_levels::UserPowerLevel;
use matrix_sdk::ruma::serde::Raw;
use matrix_sdk::{Room, RoomState};
use serde_json::{Map, Value, json};

use super::membership::{leave, user_id};
use super::state;
use crate::club::RoomTask;
use crate::matrix::Link;
use crate::matrix::failure::failure;
use crate::network::Failure;

/// In the event that creates a room: which table it is for.
const MARK: &str = "bastide.table";
const BOT: i64 = 100;
/// Below the bot, so that it can take their power away again.
const ADMIN: i64 = 99;
const MODERATOR: i64 = 50;
/// Above every admin, as the specification suggests for upgrades.
const CREATOR: i64 = 150;
/// Of a few seconds each.
const LOOKS_FOR_A_TOPIC: u32 = 5;

pub async fn room_task(
    link: &Link,
    room_task: &RoomTask,
    table: &TableRoom,
) -> Result<bool, Failure> {
    let room = || link.room(&table.address);
    match room_task {
        RoomTask::Make => {
            let made = make(&link.room(&table.club)?, table).await?;
            let _ = link.entered.send(made.room_id().to_owned());
            Ok(())
        }
        RoomTask::Invite(person) => return invite(&room()?, &person.id).await,
        RoomTask::Remove(user) => room()?.kick_user(&user_id(user)?, None).await.map_err(failure),
        RoomTask::Tie => set_state(&room()?, "m.room.join_rules", join_rule(&table.club)).await,
        RoomTask::Rename => set_state(&room()?, "m.room.name", json!({"name": table.name})).await,
        RoomTask::SetPowers => set_powers(&room()?, &link.room(&table.club)?, table).await,
        RoomTask::Leave => leave(&room()?, None).await,
    }
    .map(|()| true)
}

async fn set_state(room: &Room, kind: &str, content: Value) -> Result<(), Failure> {
    room.send_state_event_raw(kind, "", content).await.map(drop).map_err(failure)
}

/// Those who are as high as the bot keep their power: it could not take that away.
async fn set_powers(room: &Room, club: &Room, table: &TableRoom) -> Result<(), Failure> {
    let state = state::fetch(room).await?;
    let Some(powers) = roster::powers(&state) else { return Ok(()) };
    let (own, before) = (
        powers.for_user(room.own_user_id()),
        &state::find(&state, "m.room.power_levels")["content"],
    );
    let is_fixed = |id: &str| user_id(id).is_ok_and(|user| powers.for_user(&user) >= own);
    let mut users = before["users"].as_object().cloned().unwrap_or_default();
    users.retain(|id, _| is_fixed(id));
    users.extend(levels(club, table).await.into_iter().filter(|(id, _)| !is_fixed(id)));
    let Some(mut after) = before.as_object().cloned().filter(|_| before["users"] != json!(users))
    else {
        return Ok(());
    };
    after.insert("users".into(), users.into());
    set_state(room, "m.room.power_levels", after.into()).await
}

/// Nobody is invited yet: a refused invite would fail the request, and the room be made all the same.
async fn make(club: &Room, table: &TableRoom) -> Result<Room, Failure> {
    if club.state() != RoomState::Joined {
        return Err(Failure::Muted("the bot is not in the club's room".into()));
    }
    let mut state =
        vec![json!({"type": "m.room.join_rules", "content": join_rule(club.room_id().as_str())})];
    if club.latest_encryption_state().await.map_err(failure)?.is_encrypted() {
        state.push(
            json!({"type": "m.room.encryption", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}),
        );
    }
    state.iter_mut().for_each(|event| event["state_key"] = json!(""));
    state.push(json!({"type": "m.room.guest_access", "state_key": "", "content": {"guest_access": "forbidden"}}));
    let mut request = Request::new();
    (request.name, request.topic) = (Some(table.name.clone()), Some(table.topic.clone()));
    (request.preset, request.room_version) =
        (Some(RoomPreset::PrivateChat), room_version(club).await?);
    request.creation_content = Some(raw(&json!({ MARK: table.address }))?);
    request.initial_state = state.iter().map(raw).collect::<Result<_, _>>()?;
    let creator_is_listed = !request
        .room_version
        .as_ref()
        .and_then(|it| it.rules())
        .is_some_and(|it| it.authorization.explicitly_privilege_room_creators);
    request.power_level_content_override =
        Some(raw(&powers(club, table, creator_is_listed).await)?);
    club.client().create_room(request).await.map_err(failure)
}

/// The server's default, which decides how powers are written.
async fn room_version(club: &Room) -> Result<Option<matrix_sdk::ruma::RoomVersionId>, Failure> {
    let versions =
        club.client().homeserver_capabilities().room_versions().await.map_err(failure)?;
    Ok(Some(versions.default))
}

/// The levels of the club's moderators at its tables.
async fn levels(club: &Room, table: &TableRoom) -> Map<String, Value> {
    let theirs = club.power_levels_or_default().await;
    let level = |id: &String| {
        let level = match theirs.for_user(&user_id(id).ok()?) {
            UserPowerLevel::Int(level) => i64::from(level).clamp(MODERATOR, ADMIN),
            _ => ADMIN,
        };
        Some((id.clone(), json!(level)))
    };
    table.moderators.iter().filter_map(level).collect()
}

/// Only the club's moderators and the bot may invite.
async fn powers(club: &Room, table: &TableRoom, creator_is_listed: bool) -> Value {
    let mut users = levels(club, table).await;
    users.extend(creator_is_listed.then(|| (club.own_user_id().to_string(), json!(BOT))));
    let guarded = [
        "m.room.power_levels",
        "m.room.encryption",
        "m.room.history_visibility",
        "m.room.join_rules",
    ];
    let mut events: Map<String, Value> =
        guarded.into_iter().map(|kind| (kind.into(), json!(ADMIN))).collect();
    // The power of a creator who is not listed would not pass to an upgraded room.
    events
        .insert("m.room.tombstone".into(), json!(if creator_is_listed { ADMIN } else { CREATOR }));
    json!({"users": users, "invite": MODERATOR, "events": events})
}

fn join_rule(club: &str) -> Value {
    json!({"join_rule": "restricted", "allow": [{"type": "m.room_membership", "room_id": club}]})
}

fn raw<T>(value: &Value) -> Result<Raw<T>, Failure> {
    Raw::new(value).map(Raw::cast_unchecked).map_err(failure)
}

/// False if they are in the room, or invited, already.
async fn invite(room: &Room, user: &str) -> Result<bool, Failure> {
    let user = user_id(user)?;
    let membership =
        async || Some(room.get_member_no_sync(&user).await.ok()??.membership().clone());
    if matches!(membership().await, Some(MembershipState::Join | MembershipState::Invite)) {
        return Ok(false);
    }
    let recipient = invite_user::v3::InvitationRecipient::UserId(
        invite_user::v3::InviteUserId::new(user.clone()),
    );
    match room
        .client()
        .send(invite_user::v3::Request::new(room.room_id().to_owned(), recipient))
        .await
    {
        // They may have walked in meanwhile.
        Err(_) if membership().await == Some(MembershipState::Join) => Ok(false),
        sent => sent.map(|_| true).map_err(failure),
    }
}

/// The mark of a room that the bot has made. Anyone can write one, so its sender is checked.
pub fn mark<'a>(room: &Room, creation: &'a Value) -> Option<&'a str> {
    creation["content"][MARK].as_str().filter(|_| creation["sender"] == room.own_user_id().as_str())
}

/// A new room is heard of before it is whole. Its topic comes last, after its encryption.
pub async fn is_complete(room: &Room) -> Result<bool, Failure> {
    for _ in 0..LOOKS_FOR_A_TOPIC {
        if !state::awaited(room, StateEventType::RoomTopic).await?.is_null() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The club and the name of a room that the bot has made and is still in, if anyone was let in.
pub async fn in_use(room: &Room) -> Result<Option<(String, String)>, Failure> {
    let state = state::fetch(room).await?;
    let members = state.iter().filter(|event| event["type"] == "m.room.member");
    let (own, others): (Vec<_>, Vec<_>) =
        members.partition(|event| event["state_key"] == room.own_user_id().as_str());
    let is_in_use =
        !others.is_empty() && own.iter().any(|it| it["content"]["membership"] == "join");
    let club = state::find(&state, "m.room.join_rules")["content"]["allow"][0]["room_id"].as_str();
    let name = state::find(&state, "m.room.name")["content"]["name"].as_str();
    Ok(is_in_use.then(|| (club.unwrap_or_default().into(), name.unwrap_or_default().into())))
}
