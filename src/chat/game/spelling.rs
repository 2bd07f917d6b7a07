//! Moves, in the words that would play them.

use super::special_actions::specials;
use crate::chat::parse::vocabulary;
use crate::chat::{Voice, describe};
use crate::game::{
    Action, Follower, Kind, Move, Piece, Placement, Play, Reach, Rotation, Side, Site, State, Tile,
    TileAction,
};
use crate::table::{Direction, SpecialAction, TableGame};
use crate::words::{Language, Line};

impl Voice<'_> {
    pub fn spell(&self, table_game: &TableGame, action: Action) -> Option<Line> {
        let Play { placement: at, tile_action } = match action {
            Action::Tile(play) => play,
            Action::Dragon(side) => return Some(spell_step(side)),
        };
        let (state, tile) = (table_game.game().state(), table_game.game().hand()?);
        let word = |meaning: &str| vocabulary::first_word(self.language, meaning);
        let far = |reach: Reach, site| {
            Some(format!("{} {}", word(reach.name()), far_target(state, tile, at, reach, site)?))
        };
        let (words, piece) = match tile_action {
            None => (word("none"), Piece::Follower),
            Some(TileAction::Recall) => (word("recall"), Piece::Follower),
            Some(TileAction::Place(it)) => (self.position_words(tile, at.rotation, it)?, it.piece),
            Some(TileAction::Fairy(site)) => (far(Reach::Fairy, site)?, Piece::Follower),
            Some(TileAction::Princess(site)) => (far(Reach::Princess, site)?, Piece::Follower),
            Some(TileAction::Portal(cell, Follower { position, piece })) => {
                (far(Reach::Portal, Site { cell, position })?, piece)
            }
        };
        let piece = (piece != Piece::Follower).then(|| word(piece.name()));
        let words: Vec<String> = [words].into_iter().chain(piece).collect();
        spell_at(state, tile, at, &words.join(" "))
    }

    fn position_words(&self, tile: Tile, rotation: Rotation, follower: Follower) -> Option<String> {
        let segment = tile.segments().get(follower.position.index())?;
        let word = vocabulary::first_word(self.language, segment.kind.name());
        if tile.segments().iter().filter(|it| it.kind == segment.kind).count() == 1 {
            return Some(word);
        }
        let lies = match Direction::of(tile, rotation, follower.position) {
            Some(direction) => describe::direction(self.language, direction).plain(),
            None => {
                tile.position_name(rotation, follower.position)?.split(':').nth(1)?.to_lowercase()
            }
        };
        Some(format!("{word} {lies}"))
    }

    /// What can be typed for a placement: each free position with the plainest piece, each
    /// special action, then none.
    pub(in crate::chat) fn choices(
        &self,
        table_game: &TableGame,
        placement: Placement,
    ) -> Vec<Line> {
        let state = table_game.game().state();
        let Some(tile) = table_game.game().hand() else { return Vec::new() };
        let mut followers: Vec<_> = state.followers(tile, placement).collect();
        followers.sort_by_key(|it| (it.position, it.piece as u8));
        followers.dedup_by_key(|it| it.position);
        let plain = |follower| self.spell(table_game, Move { placement, follower }.into());
        let special = |special| spell_special(self.language, state, tile, placement, special);
        let specials = specials(state, tile, placement).into_iter().map(special);
        followers
            .into_iter()
            .map(Some)
            .map(plain)
            .chain(specials)
            .chain([plain(None)])
            .flatten()
            .collect()
    }

    /// A move to teach with: a follower on the first spot that takes one, on a field only if it must be.
    pub(in crate::chat) fn example(&self, table_game: &TableGame) -> Option<Move> {
        let (state, tile) = (table_game.game().state(), table_game.game().hand()?);
        let moves = state.placements(tile).flat_map(|placement| {
            let followers = state.followers(tile, placement).map(Some).chain([None]);
            followers.map(move |follower| Move { placement, follower })
        });
        moves.min_by_key(|chosen| {
            let oddness = chosen.follower.map(|it| {
                (it.piece as u8, tile.segments()[it.position.index()].kind == Kind::Field)
            });
            (oddness.is_none(), oddness, chosen.placement)
        })
    }
}

pub fn spell_step(side: Side) -> Line {
    Line::code(&side.name().to_lowercase())
}

pub fn spell_special(
    language: Language,
    state: &State,
    tile: Tile,
    at: Placement,
    special: SpecialAction,
) -> Option<Line> {
    spell_at(state, tile, at, &vocabulary::first_word(language, special.name()))
}

/// The spot's number and the rotation's letter, before some words.
pub fn spell_at(state: &State, tile: Tile, at: Placement, words: &str) -> Option<Line> {
    let spot = state.spot_number(tile, at.cell)?;
    Some(Line::code(&format!("{spot}{} {words}", at.rotation.letter())))
}

/// A far choice by its number or, if it has none, as a record writes it.
fn far_target(
    state: &State,
    tile: Tile,
    at: Placement,
    reach: Reach,
    site: Site,
) -> Option<String> {
    if let Some(index) = state.choices(tile, at, reach).iter().position(|&it| it == site) {
        return Some((index + 1).to_string());
    }
    let laid = state.at(site.cell)?;
    let name = laid.tile.position_name(laid.rotation, site.position)?;
    Some(format!("{},{} {name}", site.cell.x, site.cell.y))
}
