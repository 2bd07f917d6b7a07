//! The header of a game in play: the titles, a tray for what the decision is about, and the
//! players' cards.

use super::colours::{MUTED, PANEL, TABLE, WHITE};
use super::layout::{Layout, Scale};
use super::page::{self, Extent};
use super::players::Players;
use super::raster::{Area, Canvas, Text};
use crate::game::Game;

const SLIM: i32 = 148;
/// With three rows of cards.
const ROOMY: i32 = 200;
/// Of the titles and the tray, beside the cards.
const LEFT_WIDTH: i32 = 470;
const PADDING: i32 = 8;
const GAP: i32 = 4;
/// The size of each title, and the height of its line.
const TITLE: (i32, i32) = (32, 34);
const SUBTITLE: (i32, i32) = (22, 24);
/// In a header beside the map.
const TRAY_HEIGHT: i32 = 184;
const CARD_HEIGHT: i32 = 80;

#[derive(Clone, Copy)]
pub struct Header<'a> {
    pub game: &'a Game,
    pub players: Players<'a>,
    pub title: &'a str,
    pub subtitle: &'a str,
}

/// The part of a header that its subject fills.
#[derive(Clone, Copy)]
pub struct Tray {
    pub area: Area,
    pub scale: Scale,
}

impl Tray {
    /// In one row of at least four, or in two columns beside the map.
    pub fn slots(self, count: usize) -> impl Iterator<Item = Area> {
        let (all, is_row) = (count.max(4), self.area.width > 3 * self.area.height);
        self.area.parts(all, if is_row { all } else { 2 }, self.scale.of(GAP)).take(count)
    }
}

impl Header<'_> {
    /// A blank canvas for so many `tiles` in an extent.
    pub fn lay_out(self, extent: Extent, tiles: usize) -> (Canvas, Layout) {
        let roomy = if self.players.0.len() > 4 { ROOMY } else { SLIM };
        let extra = if self.has_long_subtitle() { SUBTITLE.1 + PADDING } else { 0 };
        let layout = Layout::fitting(extent, tiles, [SLIM + extra, roomy + extra]);
        (Canvas::new(layout.width, layout.height, TABLE), layout)
    }

    pub fn draw(self, canvas: &mut Canvas, layout: &Layout) -> Tray {
        let (scale, state) = (layout.scale(), self.game.state());
        canvas.fill(layout.header, PANEL);
        let inner = layout.header.inset(scale.of(GAP));
        let (tray, cards, columns) = if layout.is_header_beside() {
            let rest = write(canvas, inner, scale, self.title, TITLE, 3);
            let rest = write(canvas, rest, scale, self.subtitle, SUBTITLE, 3);
            let (tray, cards) = rest.split(scale.of(TRAY_HEIGHT + 2 * PADDING));
            let most = scale.of(CARD_HEIGHT) * self.players.0.len() as i32;
            let tray =
                Area { y: tray.y + scale.of(PADDING), height: scale.of(TRAY_HEIGHT), ..tray };
            (tray, cards.split(most.min(cards.height)).0, 1)
        } else {
            let foot = if self.has_long_subtitle() { scale.of(SUBTITLE.1 + GAP) } else { 0 };
            let (top, foot) = inner.split(inner.height - foot);
            let left = Area { width: scale.of(LEFT_WIDTH), ..top };
            let mut tray = write(canvas, left, scale, self.title, TITLE, 1);
            if self.has_long_subtitle() {
                write(canvas, foot.split(scale.of(GAP)).1, scale, self.subtitle, SUBTITLE, 1);
            } else {
                tray = write(canvas, tray, scale, self.subtitle, SUBTITLE, 1);
            }
            let x = left.right() + scale.of(GAP);
            (
                tray,
                Area { x, width: top.right() - x, ..top },
                self.players.0.len().div_ceil(2).min(2),
            )
        };
        let on_turn = (!self.game.is_finished()).then(|| state.decider());
        let areas = cards.parts(self.players.0.len(), columns, scale.of(GAP));
        for (area, seat) in areas.zip(state.seats()) {
            self.players.draw_card(canvas, area, scale, state, seat, on_turn == Some(seat));
        }
        Tray { area: tray, scale }
    }

    /// One that lists the rules cannot stand beside the cards, and goes under them.
    fn has_long_subtitle(self) -> bool {
        page::subtitle(self.subtitle).width() > LEFT_WIDTH - PADDING
    }
}

/// Writes at the top of an area, and gives what is left of that.
fn write(
    canvas: &mut Canvas,
    mut area: Area,
    scale: Scale,
    text: &str,
    style: (i32, i32),
    most_lines: usize,
) -> Area {
    let (colour, indent) = (if style == TITLE { WHITE } else { MUTED }, scale.of(GAP));
    for text in Text::wrapped(text, scale.of(style.0), colour, area.width - indent, most_lines) {
        let line;
        (line, area) = area.split(scale.of(style.1));
        text.draw(canvas, line.x + indent, line.centre().1 - 1);
    }
    area
}
