//! The review: a chart of the expected results, and each costliest move beside the better one.

use kurbo::{Line, Point};

use super::{Stage, choices};
use crate::game::{Action, Cell, Piece, Play, Seat, State, Tile, TileAction};
use crate::picture::art::Figure;
use crate::picture::board::Board;
use crate::picture::colours::{CARD, GOLD, MUTED, PANEL, WHITE, on_page};
use crate::picture::page::{self, Grid, MARGIN, TITLES_HEIGHT, WIDTH};
use crate::picture::raster::{Area, Canvas, Text};
use crate::picture::{DrawError, Mistake};

const HEADER: i32 = 340;
/// The room for a pair's label above it, and for its captions below.
const ABOVE: i32 = 48;
const BELOW: i32 = 36;
/// A panel is three tiles high.
const TILES_DOWN: i32 = 3;

/// `captions` are for the move played and the better one.
pub fn paint(
    stage: &Stage,
    chances: &[Vec<f32>],
    mistakes: &[Mistake],
    captions: [&str; 2],
) -> Result<Canvas, DrawError> {
    let mistakes = &mistakes[..mistakes.len().min(Seat::MAX)];
    let (columns, rows) = (mistakes.len().div_ceil(2).max(1) as i32, mistakes.len().min(2) as i32);
    // Twelve panels of the larger tiles would not fit in a picture's 150 KB.
    let (width, side) = if columns > 2 { (WIDTH * 5 / 4, 56) } else { (WIDTH, 68) };
    let down = ABOVE + TILES_DOWN * side + BELOW;
    let mut canvas = page::blank(width, HEADER + rows * down, HEADER);
    stage.draw_titles(&mut canvas);
    let chart = Chart {
        area: Area::new(
            78,
            TITLES_HEIGHT + 20,
            canvas.width - 78 - 48,
            HEADER - TITLES_HEIGHT - 56,
        ),
        chances,
    };
    chart.draw_axes(&mut canvas);
    chart.draw_lines(&mut canvas, stage);

    let across = (canvas.width - MARGIN) / columns;
    for (index, mistake) in (0..).zip(mistakes) {
        let turn =
            stage.game.turns().get(mistake.turn).ok_or(DrawError::NoSuchMove(mistake.turn))?;
        let (number, better) = (mistake.action, mistake.better);
        let played = turn.actions().nth(number).ok_or(DrawError::NoSuchMove(mistake.turn))?;
        let mut before = *stage.game.rewound(mistake.turn).state();
        for action in turn.actions().take(number) {
            before.play(Some(turn.tile), action, |_| {})?;
        }
        let token = Figure::Token(stage.players.colour(before.decider()));
        if let Some(Point { x, y }) = chart.point(mistake.turn, before.decider()) {
            canvas.figure(token, (x as i32, y as i32), 26);
        }
        let (x, y) = (MARGIN + index % columns * across, HEADER + index / columns * down);
        canvas.figure(token, (x + 15, y + 26), 32);
        Text::new(&mistake.label, 26, WHITE).within(across - 54).draw(&mut canvas, x + 38, y + 26);
        let (width, actions) = ((across - MARGIN - 6) / 2, [(played, MUTED), (better, GOLD)]);
        for ((left, caption), (chosen, colour)) in
            [x, x + width + 6].into_iter().zip(captions).zip(actions)
        {
            let area = Area::new(left, y + ABOVE, width, TILES_DOWN * side);
            canvas.paste(
                panel(stage, &before, (turn.tile, chosen), mistake.hole, area)?,
                area.x,
                area.y,
            );
            Text::new(caption, 24, colour)
                .within(width)
                .draw_centred(&mut canvas, (area.centre().0, area.bottom() + 17));
        }
    }
    Ok(canvas)
}

/// Two moves a row.
pub fn paint_moves(stage: &Stage, moves: &[(Action, String)]) -> Result<Canvas, DrawError> {
    const SIDE: i32 = 84;
    let (state, moves) = (stage.game.state(), &moves[..moves.len().min(4)]);
    let tile = stage.game.hand().ok_or(DrawError::NoSuchMove(stage.game.turns().len()))?;
    let (across, down) = ((WIDTH - MARGIN) / 2, ABOVE + TILES_DOWN * SIDE + MARGIN);
    let header = TITLES_HEIGHT + MARGIN;
    let mut canvas = page::blank(WIDTH, header + moves.len().div_ceil(2) as i32 * down, header);
    stage.draw_titles(&mut canvas);
    for (index, (action, label)) in (0..).zip(moves) {
        let (x, y) = (MARGIN + index % 2 * across, header + index / 2 * down);
        let area = Area::new(x, y + ABOVE, across - MARGIN, TILES_DOWN * SIDE);
        let colour = if index == 0 { GOLD } else { WHITE };
        Text::new(label, 34, colour).within(area.width).draw(&mut canvas, x, y + 26);
        canvas.paste(panel(stage, state, (tile, *action), None, area)?, area.x, area.y);
    }
    Ok(canvas)
}

/// The map round an action, before any follower goes home.
fn panel(
    stage: &Stage,
    before: &State,
    (tile, chosen): (Tile, Action),
    hole: Option<Cell>,
    area: Area,
) -> Result<Canvas, DrawError> {
    let mut after = *before;
    after.play(Some(tile), chosen, |_| {})?;
    let mut panel = Canvas::new(area.width, area.height, PANEL);
    let cell = match chosen {
        Action::Tile(play) => play.placement.cell,
        Action::Dragon(_) => after.dragon().unwrap_or_default(),
    };
    let reach = |along: fn(Cell) -> i16| {
        let offsets = || after.laid().iter().map(|laid| i32::from(along(laid.cell) - along(cell)));
        (-offsets().min().unwrap_or(0), offsets().max().unwrap_or(0))
    };
    let side = area.height / TILES_DOWN;
    let x = corner(area.width, side, reach(|it| it.x));
    let y = corner(area.height, side, reach(|it| it.y));
    let grid = Grid::placing(cell, Area::new(x, y, side, side));
    let board = Board { state: &after, players: stage.players, grid };
    board.draw_tiles(&mut panel);
    if let Some(hole) = hole.filter(|&it| after.at(it).is_none()) {
        panel.frame(grid.area(hole).inset(side / 5), side / 4, 4, GOLD);
    }
    board.outline(&mut panel, cell, before.decider(), true);
    if let Action::Dragon(side) = chosen {
        board.draw_trail(&mut panel, &[cell.beside(side.opposite()), cell]);
    }
    board.draw_pieces(&mut panel, before.standing());
    board.draw_figures(&mut panel, before);
    if let Action::Tile(Play { tile_action: Some(tile_action), .. }) = chosen {
        draw_tile_action(&mut panel, board, before.to_move(), cell, tile_action);
    }
    Ok(panel)
}

/// A tile action elsewhere may lie outside the panel, so its sign goes in the corner.
fn draw_tile_action(
    panel: &mut Canvas,
    board: Board,
    seat: Seat,
    cell: Cell,
    tile_action: TileAction,
) {
    match tile_action {
        TileAction::Place(follower) => return board.draw_piece(panel, seat, cell, follower),
        TileAction::Portal(cell, follower) => board.draw_piece(panel, seat, cell, follower),
        TileAction::Recall | TileAction::Fairy(_) | TileAction::Princess(_) => (),
    }
    let mut sign = Figure::Standing(Piece::Abbot, board.players.colour(seat));
    if let Some((reach, site)) = tile_action.reach() {
        board.ring(panel, site, GOLD);
        sign = choices::sign(reach);
    }
    panel.rounded(Area::new(2, 2, 52, 52), 10, PANEL);
    panel.figure(sign, (28, 28), 48);
}

/// Where the move's tile begins along a panel: in the middle, unless the map ends too soon on one
/// side. The map has `before` and `after` more tiles on that line.
fn corner(length: i32, side: i32, (before, after): (i32, i32)) -> i32 {
    let flush_with_start = MARGIN + before * side;
    let flush_with_end = length - MARGIN - (after + 1) * side;
    if flush_with_start <= flush_with_end {
        return flush_with_start.midpoint(flush_with_end);
    }
    ((length - side) / 2).clamp(flush_with_end, flush_with_start)
}

struct Chart<'a> {
    area: Area,
    chances: &'a [Vec<f32>],
}

impl Chart<'_> {
    fn draw_axes(&self, canvas: &mut Canvas) {
        let area = self.area;
        for percent in [0, 50, 100] {
            let y = area.bottom() - area.height * percent / 100;
            canvas.fill(Area::new(area.x, y - 1, area.width, 2), CARD);
            Text::new(&format!("{percent}%"), 20, MUTED).draw_up_to(canvas, area.x - 8, y);
        }
        for moves in (10..self.chances.len()).step_by(10) {
            let x = self.x(moves) as i32;
            canvas.fill(Area::new(x, area.y, 1, area.height), CARD);
            Text::new(&moves.to_string(), 20, MUTED).draw_centred(canvas, (x, area.bottom() + 19));
        }
    }

    fn draw_lines(&self, canvas: &mut Canvas, stage: &Stage) {
        let mut ends = Vec::new();
        for seat in stage.game.state().seats() {
            let colour = stage.players.colour(seat);
            let points: Vec<Point> =
                (0..self.chances.len()).filter_map(|moves| self.point(moves, seat)).collect();
            for pair in points.windows(2) {
                canvas.line(Line::new(pair[0], pair[1]), 4.0, on_page(colour));
            }
            ends.extend(points.last().map(|end| (end.y as i32, colour)));
        }
        // Losers all end at the bottom, so their followers are stacked from there.
        ends.sort_unstable();
        let mut lowest = self.area.bottom();
        for (y, colour) in ends.into_iter().rev() {
            let centre = (self.area.right() + 22, y.min(lowest));
            canvas.figure(Figure::Standing(Piece::Follower, colour), centre, 40);
            lowest = centre.1 - 28;
        }
    }

    fn point(&self, moves: usize, seat: Seat) -> Option<Point> {
        let chance =
            self.chances.get(moves)?.get(seat.index()).filter(|chance| chance.is_finite())?;
        let rise = f64::from(chance.clamp(0.0, 1.0)) * f64::from(self.area.height);
        Some(Point::new(self.x(moves), f64::from(self.area.bottom()) - rise))
    }

    fn x(&self, moves: usize) -> f64 {
        f64::from(self.area.x)
            + f64::from(self.area.width) * moves as f64 / (self.chances.len().max(2) - 1) as f64
    }
}
