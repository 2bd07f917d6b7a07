//! Coming into rooms and leaving them, and who else is there.

use crate::club::Member;
use matrix_sdk::ruma::api::client::membership::leave_room;
use matrix_sdk::ruma::{OwnedUserId, UserId};
use matrix_sdk::{Room, RoomMemberships, RoomState};

use crate::chat;
use crate::health::Part;
use crate::matrix::failure::failure;
use crate::matrix::{Link, Matrix};
use crate::network::{ChatEvent, Failure};
use crate::retry::Backoff;
use crate::room::Rooms;
use crate::table::Person;

/// An invite from another server can arrive before that server would let the bot in. These
/// attempts span about a minute and a half.
const JOIN_ATTEMPTS: u32 = 14;
/// For a room that is not found, as when everyone has left it.
const REFUSED_JOINS: u32 = 5;

/// Returns whether the bot is in the room now.
pub async fn answer_invite(
    matrix: &Matrix,
    link: &Link,
    rooms: &Rooms,
    id: &str,
    was_present: bool,
) -> Result<bool, Failure> {
    let room = link.room(id)?;
    if room.state() != RoomState::Invited {
        return Ok(room.state() == RoomState::Joined && !was_present);
    }
    if was_present {
        rooms.at(id).await?.hear(ChatEvent::Removed, None).await?;
    }
    let inviter = room.invite_details().await.map_err(|error| match error {
        matrix_sdk::Error::UnknownError(_) => Failure::Refused(error.to_string()),
        error => failure(error),
    })?;
    let (inviter, allow) = (inviter.inviter_id, &matrix.account.allow);
    let reason = if allow.admits(&inviter) && room.is_space() {
        tracing::info!(%inviter, "declined an invite to a space");
        Some(chat::declined_space(matrix.language))
    } else if allow.admits(&inviter) {
        let join = || async {
            if room.state() == RoomState::Invited {
                room.join().await.map_err(failure)
            } else {
                Ok(())
            }
        };
        match join_patiently(rooms, JOIN_ATTEMPTS, join).await {
            Ok(()) => {
                tracing::info!(%inviter, "joined the room");
                return Ok(room.state() == RoomState::Joined);
            }
            Err(error) => {
                tracing::warn!(%inviter, %error, "cannot join the room: invite the bot again")
            }
        }
        None
    } else {
        let line = allow.line_admitting(&inviter);
        tracing::warn!(
            "declined an invite from {inviter}. To admit them, set under [matrix]: {line}"
        );
        Some(chat::declined_invite(matrix.language))
    };
    rooms.outbox().in_turn(|| leave(&room, reason.clone())).await.map(|()| false)
}

/// A join draws on the limit for messages, and so takes its turn among them.
pub async fn join_patiently<F>(
    rooms: &Rooms,
    attempts: u32,
    mut join: impl FnMut() -> F,
) -> Result<(), Failure>
where
    F: Future<Output = Result<(), Failure>>,
{
    let (mut backoff, mut failures) = (Backoff::default(), 0);
    loop {
        match rooms.outbox().in_turn(&mut join).await {
            Ok(()) => {
                rooms.health().mend(Part::Speaking);
                return Ok(());
            }
            Err(Failure::Barred(cause)) => rooms.health().fail(Part::Speaking, cause),
            Err(error) => {
                failures += 1;
                let is_refused = matches!(error, Failure::Refused(_));
                if failures >= attempts || is_refused && failures >= REFUSED_JOINS {
                    return Err(error);
                }
            }
        }
        backoff.wait(None).await;
    }
}

pub async fn leave_if_empty(room: &Room, rooms: &Rooms) -> Result<(), Failure> {
    // The count spares a large room its list of members, and may lag by the one who has just left.
    if room.state() != RoomState::Joined || room.active_members_count() > 2 {
        return Ok(());
    }
    let left = async {
        let members = room.members(RoomMemberships::ACTIVE).await.map_err(failure)?;
        if members.iter().any(|member| !member.is_account_user()) {
            return Ok(());
        }
        tracing::info!("leaving an empty room");
        rooms.outbox().in_turn(|| leave(room, None)).await
    };
    left.await.or_else(|error| if error.is_final() { Ok(()) } else { Err(error) })
}

pub async fn leave(room: &Room, reason: Option<String>) -> Result<(), Failure> {
    let mut request = leave_room::v3::Request::new(room.room_id().to_owned());
    request.reason = reason;
    room.client().send(request).await.map(drop).map_err(failure)
}

pub async fn member(room: &Room, id: &str) -> Result<Member, Failure> {
    let user = user_id(id)?;
    let member = match room.get_member_no_sync(&user).await.map_err(failure)? {
        Some(member) => Some(member),
        None => match Box::pin(room.get_member(&user)).await.map_err(failure) {
            Err(error) if error.is_final() => None,
            fetched => fetched?,
        },
    };
    let name = member.as_ref().and_then(|member| member.display_name()).map(str::to_owned);
    Ok(Member {
        person: named(&user, name),
        is_moderator: member.is_some_and(|member| member.can_kick()),
    })
}

pub fn named(user: &UserId, name: Option<String>) -> Person {
    let name = name.unwrap_or_else(|| user.localpart().to_owned());
    Person { id: user.to_string(), name }
}

pub fn user_id(id: &str) -> Result<OwnedUserId, Failure> {
    OwnedUserId::try_from(id).map_err(|error| Failure::Refused(error.to_string()))
}
