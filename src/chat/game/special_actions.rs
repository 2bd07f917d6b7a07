//! Offers what a player may do in place of a follower, and numbers the far choices.

use super::spelling::{spell_at, spell_special};
use crate::chat::parse::vocabulary;
use crate::chat::{Voice, answer, describe};
use crate::game::{Follower, Mark, Piece, Placement, Reach, Site, State, Tile, TileAction};
use crate::picture::Subject;
use crate::post::Post;
use crate::table::{SpecialAction, TableGame, Topic};
use crate::words::{Line, say};

/// The special actions that are legal with the tile laid so.
pub fn specials(state: &State, tile: Tile, at: Placement) -> Vec<SpecialAction> {
    let special = |tile_action: TileAction| {
        tile_action.reach().map_or(SpecialAction::Recall, |it| SpecialAction::Far(it.0, None))
    };
    let mut specials: Vec<SpecialAction> =
        state.tile_actions_elsewhere(tile, at).map(special).collect();
    specials.dedup();
    specials
}

impl Voice<'_> {
    /// What the tile in hand sets off, and an example of each new kind of move that is legal now.
    pub(in crate::chat) fn offers(&self, table_game: &TableGame) -> Vec<Line> {
        let (language, state) = (self.language, table_game.game().state());
        let Some(tile) = table_game.game().hand() else { return Vec::new() };
        let mut placements: Vec<Placement> = state.placements(tile).collect();
        placements.sort_unstable();
        let has_abbot =
            |&&at: &&Placement| state.followers(tile, at).any(|it| it.piece == Piece::Abbot);
        let abbot = placements.iter().find(has_abbot).and_then(|&at| {
            let typed = spell_at(state, tile, at, &vocabulary::first_word(language, "abbot"))?;
            Some(say!(language, "offer-abbot", typed = typed))
        });
        let (mut offers, mut offered) = (Vec::from_iter(abbot), Vec::new());
        for at in placements {
            for special in specials(state, tile, at) {
                if !offered.contains(&special) {
                    offered.push(special);
                    offers.extend(self.offer(state, tile, at, special));
                }
            }
        }
        let warning = tile.mark().and_then(|mark| match mark {
            Mark::Volcano => Some(say!(language, "hand-volcano")),
            Mark::Dragon => Some(say!(language, "hand-dragon")),
            Mark::Portal => None,
        });
        let offers = (!offers.is_empty())
            .then(|| say!(language, "offers", offers = Line::join(offers, " · ")));
        warning.into_iter().chain(offers).collect()
    }

    pub(in crate::chat) fn offer(
        &self,
        state: &State,
        tile: Tile,
        at: Placement,
        special: SpecialAction,
    ) -> Option<Line> {
        let typed = spell_special(self.language, state, tile, at, special)?;
        Some(say!(self.language, format!("offer-{}", special.name()), typed = typed))
    }

    pub(in crate::chat) fn far_choices(&self, at: Placement, reach: Reach) -> Option<Post> {
        let (language, table_game) = (self.language, self.table.table_game()?);
        let (state, (_, tile)) = (table_game.game().state(), table_game.turn()?);
        let tile_actions: Vec<TileAction> = state.tile_actions_elsewhere(tile, at).collect();
        let choice = |(number, site): (usize, Site)| {
            let is_legal =
                |&&piece: &&Piece| tile_actions.contains(&reach.tile_action(site, piece));
            let mut typed = number.to_string();
            let piece = *Piece::ALL.iter().find(is_legal)?;
            if piece != Piece::Follower {
                typed = format!("{typed} {}", vocabulary::first_word(language, piece.name()));
            }
            let what = self.site(table_game, at, reach, site)?;
            Some(say!(language, "typed-means", typed = Line::code(&typed), what = what))
        };
        let choices = (1..).zip(state.choices(tile, at, reach)).filter_map(choice);
        let typed = spell_special(language, state, tile, at, SpecialAction::Far(reach, None))?;
        let mut lines = vec![
            say!(language, format!("choose-{}", reach.name()), typed = typed),
            Line::join(choices, " · "),
        ];
        let travels = |piece| {
            tile_actions
                .iter()
                .any(|it| matches!(it, TileAction::Portal(_, Follower { piece: it, .. }) if *it == piece))
        };
        if reach == Reach::Portal && travels(Piece::Follower) {
            lines.extend(travels(Piece::Big).then(|| say!(language, "close-up-big")));
            lines.extend(travels(Piece::Abbot).then(|| say!(language, "close-up-abbot")));
        }
        let (title, left) =
            (say!(language, format!("title-{}", reach.name())), self.tiles_left(table_game));
        let scene = self.scene(table_game, title, left, Subject::Choices { placement: at, reach });
        let topic = Some(Topic::CloseUp(self.table.turn_id()));
        Some(Post { attachment: Some(scene.into()), topic, answers_a_move: true, ..answer(lines) })
    }

    pub(in crate::chat) fn choice_or_spot(
        &self,
        at: Placement,
        reach: Reach,
        number: usize,
        piece: Option<Piece>,
    ) -> Option<Line> {
        let (language, game) = (self.language, self.table.table_game()?.game());
        let word = |meaning| vocabulary::first_word(language, meaning);
        let piece = piece.map(|piece| format!(" {}", word(piece.name()))).unwrap_or_default();
        let words = format!("{} {number}{piece}", word(reach.name()));
        let choice = spell_at(game.state(), game.hand()?, at, &words)?;
        Some(say!(language, "choice-or-spot", number = number, choice = choice))
    }

    /// What a far choice is: who stands there, if anyone, and on what.
    fn site(
        &self,
        table_game: &TableGame,
        at: Placement,
        reach: Reach,
        site: Site,
    ) -> Option<Line> {
        let (state, tile) = (table_game.game().state(), table_game.game().hand()?);
        let feature = self.describe_site(state, tile, at, site)?;
        let standing = state.standing().iter().find(|it| it.site() == site);
        let what = match standing.filter(|_| reach == Reach::Princess) {
            Some(&standing) => self.pieces(table_game, &[standing]),
            None => feature,
        };
        let is_read = self.is_reader(table_game, state.decider());
        let place = is_read.then(|| describe::place(self.language, site.cell));
        Some(Line::join([what].into_iter().chain(place), ", "))
    }
}
