//! All that must be read to make a move, at the width at which a phone shows it.

use super::games::{choosing, close_up, compact, everything, scene, turn, walking, within};
use super::layout_of;
use crate::game::{Expansion, Game, Reach, Rules};
use crate::picture::page::Extent;
use crate::picture::raster::{Area, Canvas, LEAST_HEIGHT, PHONE_WIDTH, Written};
use crate::picture::subjects::paint;
use crate::picture::{Subject, reads_on_a_phone};

/// The last `text` that was written, in `area` if that is given.
#[track_caller]
fn assert_legible(canvas: &Canvas, text: &str, area: Option<Area>) {
    let holds = |outer: Area, inner: Area| {
        let corners = [inner.x - outer.x, inner.y - outer.y];
        let far_corners = [outer.right() - inner.right(), outer.bottom() - inner.bottom()];
        corners.into_iter().chain(far_corners).all(|margin| margin >= 0)
    };
    let is_it = |it: &&Written| it.text == text && area.is_none_or(|area| holds(area, it.area));
    let found = canvas.written.iter().rfind(is_it).unwrap_or_else(|| panic!("no {text}"));
    assert!(canvas.height <= canvas.width);
    assert!(
        found.least_height * PHONE_WIDTH >= LEAST_HEIGHT * canvas.width,
        "{found:?} in a picture of {}",
        canvas.width
    );
}

fn assert_turn_is_legible(game: &Game) {
    let (tile, scene) = (game.hand().unwrap(), turn(game));
    let (spots, canvas) = (game.state().spots(tile), paint(&scene).unwrap());
    let layout = layout_of(game, spots.iter().map(|spot| spot.cell));
    for rotation in tile.rotations() {
        assert_legible(&canvas, &rotation.letter().to_string(), Some(layout.header));
    }
    for (number, spot) in (1..).zip(&spots) {
        let letters: String = spot.rotations().iter().map(|it| it.letter()).collect();
        for text in [usize::to_string(&number), letters] {
            assert_legible(&canvas, &text, Some(layout.grid.area(spot.cell)));
        }
    }
    assert!(canvas.encode().unwrap().png.len() <= super::MOST_BYTES);
}

#[test]
fn every_spot_and_letter_reads_on_boards_up_to_twelve_by_twelve() {
    let inns = Rules::default().with(Expansion::Inns);
    let games = [
        within(Rules::default(), 2, (7, 12)),
        within(Rules::default(), 3, (12, 7)),
        within(inns, 6, (12, 12)),
        within(inns.with(Expansion::Traders).with(Expansion::Dragon), 6, (12, 12)),
    ];
    let mut most_tiles_on_a_full_board = 0;
    for game in games {
        let fits = |&moves: &usize| reads_on_a_phone(game.rewound(moves).state());
        let last = (0..game.turns().len()).rfind(fits).unwrap();
        assert!(last >= 70, "{last}");
        for game in [20, 50, 70, last].map(|moves| game.rewound(moves)) {
            assert_turn_is_legible(&game);
            if let Extent { columns: 12, rows: 12, .. } = Extent::of(game.state(), []) {
                most_tiles_on_a_full_board =
                    most_tiles_on_a_full_board.max(game.state().laid().len());
            }
        }
    }
    assert!(most_tiles_on_a_full_board >= 90, "{most_tiles_on_a_full_board}");
}

#[test]
fn the_header_stands_beside_a_tall_board_and_above_a_wide_one() {
    let beside = |size| layout_of(&within(Rules::default(), 2, size).rewound(50), []);
    assert_eq!([(6, 12), (12, 6)].map(|size| beside(size).is_header_beside()), [true, false]);
}

#[test]
fn every_square_of_a_close_up_reads() {
    let game = compact(everything(), 3, 60, 2);
    let mut most_panels = 0;
    for game in (30..60).step_by(3).map(|moves| game.rewound(moves)) {
        let (state, tile) = (game.state(), game.hand().unwrap());
        let spots = (1..).zip(state.spots(tile));
        let (number, spot) = spots.max_by_key(|(_, spot)| spot.rotations().len()).unwrap();
        most_panels = most_panels.max(spot.rotations().len());
        let canvas = paint(&close_up(&game, number)).unwrap();
        for at in state.placements(tile).filter(|at| at.cell == spot.cell) {
            let letter = at.rotation.letter();
            assert_legible(&canvas, &format!("{letter}0:"), None);
            for follower in state.followers(tile, at) {
                assert_legible(
                    &canvas,
                    &format!("{letter}{}", follower.position.index() + 1),
                    None,
                );
            }
        }
    }
    assert!(most_panels >= 3);
}

#[test]
fn the_dragons_steps_and_the_far_choices_read() {
    let game = within(Rules::default().with(Expansion::Dragon), 3, (12, 12)).rewound(85);
    let walk = walking(&game).unwrap();
    let canvas = paint(&turn(&walk)).unwrap();
    walk.state().steps().iter().for_each(|step| assert_legible(&canvas, step.side.name(), None));
    for &reach in Reach::ALL {
        let (game, scene) = choosing(&game, reach).unwrap();
        let Subject::Choices { placement, .. } = scene.subject else { unreachable!() };
        let choices = game.state().choices(game.hand().unwrap(), placement, reach);
        let canvas = paint(&scene).unwrap();
        (1..=choices.len()).for_each(|number| assert_legible(&canvas, &number.to_string(), None));
    }
}

#[test]
fn a_zoom_makes_a_spot_of_a_sprawling_board_read() {
    let game = super::games::stretched(60, (1, 0));
    assert!(!reads_on_a_phone(game.state()));
    let spots = game.state().spots(game.hand().unwrap());
    let centre = spots[spots.len() / 2].cell;
    let canvas = paint(&scene(&game, Subject::Zoom { centre })).unwrap();
    let middle = canvas.whole().inset(canvas.width / 3);
    assert_legible(&canvas, &(spots.len() / 2 + 1).to_string(), Some(middle));
}
