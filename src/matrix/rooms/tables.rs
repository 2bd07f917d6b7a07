//! The rooms that the bot makes for a club's further tables.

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
const ADMIN: i64 = 100;
/// Above every admin, as the specification suggests for upgrades.
const CREATOR: i64 = 150;
/// Of a few seconds each.
const LOOKS_FOR_A_TOPIC: u32 = 5;

pub async fn room_task(
    link: &Link,
    room_task: &RoomTask,
    room: &str,
    club: &str,
) -> Result<(), Failure> {
    match room_task {
        RoomTask::Make { name, topic } => {
            let made = make(&link.room(club)?, room, name, topic).await?;
            let _ = link.entered.send(made.room_id().to_owned());
            Ok(())
        }
        RoomTask::Invite(person) => invite(&link.room(room)?, &person.id).await,
        RoomTask::Tie { topic } => {
            let room = link.room(room)?;
            room.send_state_event_raw("m.room.join_rules", "", join_rule(club))
                .await
                .map_err(failure)?;
            room.set_room_topic(topic).await.map(drop).map_err(failure)
        }
        RoomTask::Leave => leave(&link.room(room)?, None).await,
    }
}

/// Nobody is invited yet: a refused invite would fail the request, and the room be made all the same.
async fn make(club: &Room, mark: &str, name: &str, topic: &str) -> Result<Room, Failure> {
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
    (request.name, request.topic) = (Some(name.to_owned()), Some(topic.to_owned()));
    (request.preset, request.room_version) =
        (Some(RoomPreset::PrivateChat), room_version(club).await?);
    request.creation_content = Some(raw(&json!({ MARK: mark }))?);
    request.initial_state = state.iter().map(raw).collect::<Result<_, _>>()?;
    let creator_is_listed = !request
        .room_version
        .as_ref()
        .and_then(|it| it.rules())
        .is_some_and(|it| it.authorization.explicitly_privilege_room_creators);
    request.power_level_content_override = Some(raw(&powers(club, creator_is_listed).await)?);
    club.client().create_room(request).await.map_err(failure)
}

/// The server's default, which decides how powers are written.
async fn room_version(club: &Room) -> Result<Option<matrix_sdk::ruma::RoomVersionId>, Failure> {
    let versions =
        club.client().homeserver_capabilities().room_versions().await.map_err(failure)?;
    Ok(Some(versions.default))
}

/// The club's moderators have the same powers at its tables, and only they and the bot may invite.
async fn powers(club: &Room, creator_is_listed: bool) -> Value {
    let theirs = club.power_levels_or_default().await;
    let everyone = theirs.users.keys().cloned().chain(club.creators().unwrap_or_default());
    let level = |user: matrix_sdk::ruma::OwnedUserId| {
        let level = match theirs.for_user(&user) {
            UserPowerLevel::Int(level) => i64::from(level).min(ADMIN),
            _ => ADMIN,
        };
        (level > 0 && user != club.own_user_id()).then(|| (user.into(), json!(level)))
    };
    let mut users: Map<String, Value> = everyone.filter_map(level).collect();
    users.extend(creator_is_listed.then(|| (club.own_user_id().to_string(), json!(ADMIN))));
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
    json!({"users": users, "invite": 50, "events": events})
}

fn join_rule(club: &str) -> Value {
    json!({"join_rule": "restricted", "allow": [{"type": "m.room_membership", "room_id": club}]})
}

fn raw<T>(value: &Value) -> Result<Raw<T>, Failure> {
    Raw::new(value).map(Raw::cast_unchecked).map_err(failure)
}

async fn invite(room: &Room, user: &str) -> Result<(), Failure> {
    let user = user_id(user)?;
    let is_inside = async || {
        let member = room.get_member_no_sync(&user).await.ok().flatten();
        member.is_some_and(|it| {
            matches!(it.membership(), MembershipState::Join | MembershipState::Invite)
        })
    };
    if is_inside().await {
        return Ok(());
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
        Err(_) if is_inside().await => Ok(()),
        sent => sent.map(drop).map_err(failure),
    }
}

/// The mark of a room that the bot has made. Anyone can write one, so its sender is checked.
pub fn mark<'a>(room: &Room, creation: &'a Value) -> Option<&'a str> {
    creation["content"][MARK].as_str().filter(|_| creation["sender"] == room.own_user_id().as_str())
}

/// A new room is heard of before it is whole. Its topic comes last, after its encryption.
pub async fn is_furnished(room: &Room) -> Result<bool, Failure> {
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
