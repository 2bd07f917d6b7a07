//! Finds a game's events in a saved page or log.

use std::collections::{BTreeMap, HashSet};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::ImportError;

/// The script of a replay page gives the log to this variable.
const VARIABLE: &str = "g_gamelogs";
const MOST_WRAPPERS: usize = 3;

pub struct Contents<'a> {
    pub events: Vec<Event<'a>>,
    /// An archive's list of them.
    pub players: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub struct Event<'a> {
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(borrow)]
    pub args: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Packet<'a> {
    #[serde(borrow)]
    channel: Option<&'a RawValue>,
    packet_id: Option<&'a RawValue>,
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Wrapper<'a> {
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    logs: Option<&'a RawValue>,
    players: Option<&'a RawValue>,
    /// Only a record has it.
    moves: Option<&'a RawValue>,
    /// The site's answer where it gives no log.
    error: Option<&'a RawValue>,
}

/// None for JSON that is no log, and so may be a record.
pub fn open(text: &str) -> Result<Option<Contents<'_>>, ImportError> {
    let text = text.trim_start();
    let is_json = text.starts_with(['{', '[']);
    let start = if is_json { text } else { assigned(text).ok_or(ImportError::NoGame)? };
    // A script goes on after the value.
    let first = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(start));
    let mut json = match first {
        Ok(json) => json,
        Err(error) if error.is_eof() => return Err(ImportError::Cut),
        Err(_) if is_json && !text.contains("\"playTile\"") => return Ok(None),
        Err(error) => return Err(ImportError::Damaged(error.to_string())),
    };
    let mut players = None;
    for depth in 0..=MOST_WRAPPERS {
        if let Some(packets) = packets(json) {
            return Ok(Some(Contents { events: events(packets)?, players }));
        }
        let Ok(wrapper) = serde_json::from_str::<Wrapper>(json.get()) else { break };
        match wrapper.logs.or(wrapper.data).filter(|_| wrapper.moves.is_none()) {
            Some(inner) => (json, players) = (inner, wrapper.players.or(players)),
            None if is_json && depth == 0 && wrapper.error.is_none() => return Ok(None),
            None => break,
        }
    }
    Err(ImportError::NoGame)
}

/// A list of them, or the object with numbers for keys that PHP makes of a list with a gap.
fn packets(json: &RawValue) -> Option<Vec<Packet<'_>>> {
    let numbered = || serde_json::from_str::<BTreeMap<u64, Packet>>(json.get());
    serde_json::from_str(json.get())
        .or_else(|_| numbered().map(|it| it.into_values().collect()))
        .ok()
}

/// The site sends a packet again when it is not sure that it arrived.
fn events(packets: Vec<Packet<'_>>) -> Result<Vec<Event<'_>>, ImportError> {
    let (mut seen, mut events) = (HashSet::new(), Vec::new());
    for Packet { channel, packet_id, data } in packets {
        let key = [channel, packet_id, data].map(|part| part.map(RawValue::get));
        if let Some(data) = data.filter(|_| packet_id.is_none() || seen.insert(key)) {
            let listed = serde_json::from_str::<Vec<Event>>(data.get());
            events.extend(listed.map_err(|_| ImportError::NoGame)?);
        }
    }
    Ok(events)
}

/// The page's text from the log on. Other scripts name the variable too, or give it an empty value.
fn assigned(page: &str) -> Option<&str> {
    page.match_indices(VARIABLE).find_map(|(at, _)| {
        let value = page[at + VARIABLE.len()..].trim_start().strip_prefix('=')?.trim_start();
        let inside = value.strip_prefix(['{', '['])?.trim_start();
        (!inside.starts_with(['}', ']'])).then_some(value)
    })
}
