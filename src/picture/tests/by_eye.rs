//! Not checks, but what a person needs to judge the pictures: see `docs/pictures.md`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bastide::game::{Colour, Piece, Rotation, Rules, Tile};

use super::games::{compact, everything, just_scored, scenes, stretched, turn};
use crate::picture::art::{Figure, Look, anchor};
use crate::picture::board::piece_side;
use crate::picture::colours::TABLE;
use crate::picture::raster::{Area, Canvas};
use crate::picture::{Picture, avatar, draw};

fn save(name: &str, picture: &Picture) {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("target/pictures");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(format!("{name}.png")), &picture.png).unwrap();
    println!("{name}: {} by {}, {} bytes", picture.width, picture.height, picture.png.len());
}

/// For each tile: its four rotations, then finished, then with a follower on every position.
fn sheet(tiles: &[Tile]) -> Picture {
    let (side, pitch) = (112, 118);
    let mut canvas = Canvas::new(12 * pitch, tiles.len().div_ceil(2) as i32 * pitch, TABLE);
    for (index, &tile) in (0..).zip(tiles) {
        let area = |column: i32| {
            Area::new((index % 2 * 6 + column) * pitch + 3, index / 2 * pitch + 3, side, side)
        };
        (0..)
            .zip(Rotation::ALL)
            .for_each(|(column, it)| canvas.tile(Look::in_hand(tile, it), area(column)));
        canvas.tile(Look::new(tile, Rotation::R0, |_| true), area(4));
        canvas.tile(Look::in_hand(tile, Rotation::R0), area(5));
        for ((position, segment), &colour) in tile.positions().zip(Colour::ALL.iter().cycle()) {
            let (x, y) = anchor(tile, Rotation::R0, position);
            let at = (area(5).x + x as i32 * side / 100, area(5).y + y as i32 * side / 100);
            canvas.figure(Figure::on(segment.kind, Piece::Follower, colour), at, piece_side(side));
        }
    }
    canvas.encode().unwrap()
}

#[test]
#[ignore = "writes pictures to look at"]
fn write_the_sheets() {
    let tiles: Vec<Tile> = Tile::all().collect();
    (1..)
        .zip(tiles.chunks(20))
        .for_each(|(number, tiles)| save(&format!("sheet-{number}"), &sheet(tiles)));
    save("avatar", &avatar().unwrap());
    save("line", &draw(&turn(&stretched(124, (1, 0)))).unwrap());
    let games = [
        ("early", just_scored(compact(Rules::default(), 2, 24, 3))),
        ("late", compact(Rules::default(), 3, 62, 2)),
        ("five", just_scored(compact(Rules::default(), 5, 50, 5))),
        ("six", compact(everything(), 6, 112, 4)),
    ];
    for (game_name, game) in games {
        for (subject, scene) in scenes(&game) {
            save(&format!("{game_name}-{subject}"), &draw(&scene).unwrap());
        }
    }
}

/// This thread's CPU time where Linux gives it, and otherwise the time on the clock.
fn time(work: impl FnOnce()) -> Duration {
    let cpu = || {
        // The count is brought up to date when the thread gives way.
        std::thread::yield_now();
        let stat = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        stat.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    let (clock, before) = (Instant::now(), cpu());
    work();
    before.zip(cpu()).map_or_else(|| clock.elapsed(), |(before, after)| after - before)
}

#[test]
#[ignore = "measures; run it alone, in release"]
fn time_whole_games() {
    for (name, rules, seats) in [("base", Rules::default(), 2), ("everything", everything(), 6)] {
        for seed in 0..8 {
            let game = compact(rules, seats, usize::MAX, seed);
            let (mut times, mut bytes, moves) = (Vec::new(), 0, game.turns().len());
            for scene in (0..moves).map(|moves| turn(&game.rewound(moves))) {
                times.push(time(|| bytes = draw(&scene).unwrap().png.len().max(bytes)));
            }
            let late = &mut times[moves - 20..];
            late.sort();
            println!(
                "{name} {seed}: last 20 turns: median {:.1?}, worst {:.1?}; at most {bytes} bytes",
                late[10], late[19]
            );
        }
    }
}
