//! Play with no picture: what the words say must be so, and be enough to win with.

use super::intent;
use std::collections::BTreeSet;

use rand::seq::IteratorRandom;
use rand::{SeedableRng, rngs::StdRng};

use super::assert_transcript;
use super::conversation::{Conversation, person};
use super::listener::{self, Effect};
use crate::chat::describe::Describer;
use crate::chat::{Intent, Voice, without_attachment};
use crate::computer::{self, Budget, Level};
use crate::game::{
    Action, Cell, Event, Expansion, Follower, Game, Kind, Piece, Placement, Play, Position,
    Rotation, RuleSet, Rules, Side, Site, State, Tile, TileAction,
};
use crate::table::{Command, Input, Job, Reply, Table, Target, Time};
use crate::words::Language;

const NAMES: [&str; 4] = ["Ada", "Bo", "Cy", "Di"];

/// Every tenth position of seeded random games, under every rule set and with every expansion.
fn positions() -> impl Iterator<Item = (State, Tile)> {
    let everything = |set| Expansion::ALL.iter().fold(Rules::new(set), |rules, &it| rules.with(it));
    let rules = RuleSet::ALL.iter().flat_map(move |&set| [Rules::new(set), everything(set)]);
    (0..).zip(rules).flat_map(|(seed, rules)| {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut game = Game::shuffled(rules, 2 + seed as usize % 3, rng).unwrap();
        let mut positions = Vec::new();
        // Of four moves the most central, so that features meet.
        let sprawl = |action: &Action| match action {
            Action::Tile(Play { placement: at, .. }) => at.cell.x.abs().max(at.cell.y.abs()),
            Action::Dragon(_) => 0,
        };
        while let Some(action) = game.actions().sample(rng, 4).into_iter().min_by_key(sprawl) {
            positions.extend(game.hand().map(|tile| (*game.state(), tile)));
            game.play(action).unwrap();
        }
        positions.into_iter().skip(seed as usize).step_by(10)
    })
}

fn describer(language: Language, state: &State) -> Describer<'_> {
    Describer::new(language, state, NAMES.map(String::from).into(), true)
}

/// The one position that words such as "city north" mean when they are typed.
fn position_called(name: &str, tile: Tile, rotation: Rotation) -> Position {
    let name =
        name.split_once(" on square ").map_or(format!("1a {name}"), |it| format!("1a{}", it.1));
    let Some(Intent::Table(Command::Place { typed: Some(typed), .. })) = intent(&name, false)
    else {
        panic!("{name} cannot be typed")
    };
    let meant = tile.positions().filter(|&(position, segment)| match typed.target.unwrap() {
        Target::Feature(kind, lies) => {
            segment.kind == kind && lies.is_none_or(|it| it.means(segment, rotation))
        }
        Target::Square(square) => square == position.index() + 1,
        other => panic!("{other:?}"),
    });
    let [(position, _)] = meant.collect::<Vec<_>>()[..] else { panic!("{name} on {tile:?}") };
    position
}

/// Plays the tile, and holds what was said of it to what the engine did. Gives the points checked.
fn check(state: &State, tile: Tile, placement: Placement, effects: &[Effect]) -> u16 {
    let play = |tile_action| {
        let (mut after, mut awards) = (*state, Vec::new());
        let sink =
            |event| awards.extend(if let Event::Scored(it) = event { Some(it) } else { None });
        after.play(Some(tile), Action::Tile(Play { placement, tile_action }), sink).ok()?;
        awards.retain(|award| award.reason.kind().is_some());
        Some((after, awards))
    };
    let name = |seat| if seat == state.to_move() { "you" } else { NAMES[usize::from(seat)] };
    let (after, awards) = play(None).unwrap();
    let (mut named, mut promised) = (BTreeSet::new(), Vec::new());
    for effect in effects {
        let (points, [holders, outnumbered]) = (effect.count("point"), effect.names());
        assert_eq!(effect.verb == "finishes", points > 0, "{effect:?}");
        assert_eq!(effect.is_free(), holders.is_empty(), "{effect:?}");
        promised.extend((points > 0 && !effect.is_free()).then(|| (holders.clone(), points)));
        let fits = |site: &Site| {
            let id = after.feature_at(site.cell, site.position).unwrap();
            let feature = after.feature(id);
            let cities =
                if feature.kind() == Kind::Field { after.fed_cities(id).count() } else { 0 };
            let on_it = state.standing().iter().filter(|it| {
                it.piece.strength() > 0 && after.feature_at(it.cell, it.position) == Some(id)
            });
            let present: BTreeSet<&str> = on_it.map(|it| name(it.seat)).collect();
            [feature.tiles(), feature.shields(), cities as u8].map(u16::from)
                == ["tile", "shield", "finished cit"].map(|unit| effect.count(unit))
                && feature.is_finished() == (points > 0)
                && present == holders.iter().chain(&outnumbered).map(String::as_str).collect()
                && (points > 0 || feature.holders().iter().map(name).eq(&holders))
        };
        if effect.name.ends_with("nearby") {
            let near = state.standing().iter().filter(|it| it.cell.is_near(placement.cell));
            assert!(near.map(|it| it.site()).any(|site| fits(&site)), "{effect:?}");
            continue;
        }
        let position = position_called(&effect.name, tile, placement.rotation);
        assert!(fits(&Site { cell: placement.cell, position }), "{effect:?}");
        named.insert(after.feature_at(placement.cell, position));
        let claimed = play(Some(TileAction::Place(Follower { position, piece: Piece::Follower })));
        assert!(effect.is_free() || claimed.is_none(), "{effect:?}");
        if let Some((after, awards)) = claimed.filter(|it| points > 0 && it.0.walk().is_none()) {
            let id = after.feature_at(placement.cell, position);
            assert_eq!(awards.iter().find(|it| it.feature == id).unwrap().points, points);
        }
    }
    for (position, segment) in tile.positions() {
        let joins = segment
            .sides(placement.rotation)
            .any(|it| state.at(placement.cell.beside(it)).is_some());
        assert!(!joins || named.contains(&after.feature_at(placement.cell, position)));
    }
    // A dragon walks before anything is paid.
    if after.walk().is_some() {
        return 0;
    }
    let paid =
        awards.iter().map(|it| (it.to.iter().map(|it| name(it).into()).collect(), it.points));
    let mut paid: Vec<(Vec<String>, u16)> = paid.collect();
    paid.sort();
    promised.sort();
    assert_eq!(paid, promised);
    paid.iter().map(|(_, points)| points).sum()
}

#[test]
fn the_words_about_each_spot_and_rotation_are_what_the_engine_then_does() {
    let (mut rotations, mut points) = (0, 0);
    for (state, tile) in positions() {
        let (describer, spots) = (describer(Language::En, &state), state.spots(tile));
        let list: Vec<String> = describer.spots(tile).iter().map(|it| it.plain()).collect();
        let mut listed = listener::spots(&list.join("\n"));
        listed.sort_by_key(|heard| heard.number);
        assert!(listed.iter().map(|heard| heard.number).eq(1..=spots.len()));
        for (listed, spot) in listed.into_iter().zip(spots) {
            let line = describer.spot(tile, listed.number, spot.clone()).plain();
            // A very long list ends in lines with only a place and letters.
            let whole = listener::spots(&line).into_iter();
            for heard in whole.chain(Some(listed).filter(|it| !it.touches.is_empty())) {
                assert_eq!(Cell::new(heard.place.0, heard.place.1), spot.cell, "{line}");
                let touched = Side::ALL.into_iter().zip(["north", "east", "south", "west"]);
                let touched = touched.filter_map(|(side, word)| {
                    let laid = state.at(spot.cell.beside(side))?;
                    Some((
                        laid.tile.terrain(laid.rotation, side.opposite()).to_string(),
                        word.into(),
                    ))
                });
                assert_eq!(BTreeSet::from_iter(heard.touches), touched.collect(), "{line}");
                assert_eq!(heard.rotations.len(), spot.rotations().len(), "{line}");
                for &rotation in spot.rotations() {
                    let said = heard.rotations.iter().find(|it| it.0 == rotation.letter());
                    let at = Placement { cell: spot.cell, rotation };
                    points += check(&state, tile, at, &said.unwrap().1);
                    rotations += 1;
                }
            }
        }
    }
    println!("{rotations} rotations, {points} points");
    assert!(rotations > 2000 && points > 100, "{rotations} rotations, {points} points");
}

#[test]
fn no_two_squares_of_a_tile_read_alike() {
    let mut tiles = BTreeSet::new();
    let everything = Expansion::ALL.iter().fold(Rules::default(), |rules, &it| rules.with(it));
    let rng = &mut StdRng::seed_from_u64(1);
    let mut game = Game::shuffled(everything, 2, rng).unwrap();
    while let Some(action) = game.actions().choose(rng) {
        if let (Action::Tile(play), Some(tile)) = (action, game.hand()) {
            tiles.insert(tile);
            for language in Language::ALL {
                let names = describer(language, game.state()).squares(tile, play.placement).names;
                let distinct: BTreeSet<String> = names.iter().map(|name| name.plain()).collect();
                assert_eq!(distinct.len(), tile.segments().len(), "{tile:?}: {distinct:?}");
            }
        }
        game.play(action).unwrap();
    }
    assert!(tiles.len() > 100, "{}", tiles.len());
}

/// Takes points, claims what is large, and adds to its own. It has only the caption.
fn move_by_ear(caption: &str) -> String {
    let before =
        |words: &str| caption.split_once(words)?.0.rsplit([' ', '\n']).next()?.parse().ok();
    let stock = caption.split_once("You have ").unwrap().1.split(' ').next().unwrap();
    let (followers, left): (u16, u16) =
        (stock.parse().unwrap_or(0), before(" tiles left").unwrap_or(1));
    let mut moves = Vec::new();
    for spot in listener::spots(caption) {
        for (letter, effects) in spot.rotations {
            let gain = |it: &Effect| match (it.names()[0].contains(&"you".into()), it.is_free()) {
                (true, _) => 2 + i32::from(it.count("point")),
                (false, true) => 0,
                (false, false) => -1 - i32::from(it.count("point")) / 2,
            };
            let worth: i32 = effects.iter().map(gain).sum();
            moves.push((worth, format!("{}{letter} none", spot.number)));
            for it in effects.iter().filter(|it| it.is_free() && followers > 0) {
                let size = it.count("tile") + it.count("shield") + 3 * it.count("finished cit");
                let cost = if left < 2 * followers { 0 } else { 6 / followers };
                let claim = match it.count("point") {
                    0 => i32::from(size) - i32::from(cost),
                    points => points.into(),
                };
                moves.push((worth + claim, format!("{}{letter} {}", spot.number, it.name)));
            }
        }
    }
    moves.into_iter().max().unwrap().1
}

/// Whether the listener beats `random`. Any refusal or question fails the test.
fn wins_by_ear(seed: u64) -> bool {
    let (rng, ada) = (&mut StdRng::seed_from_u64(seed), person("Ada"));
    let (mut table, readers) = (Table::default(), BTreeSet::from([ada.id.clone()]));
    let typed = |text: &str| {
        let Some(Intent::Table(command)) = intent(text, false) else { panic!("{text}") };
        Input::command(ada.clone(), command)
    };
    let mut replies = table.handle(typed("!start easy"), Time(0), rng);
    while table.is_playing() {
        let input = match (&replies[..], table.job()) {
            ([], Some(Job { turn_id, state, hand, .. })) => {
                let chosen =
                    computer::choose(&state, hand.unwrap(), Level::Random, Budget::Effort(1), rng);
                Input::Chose { turn_id, chosen: chosen.unwrap() }
            }
            (&[Reply::Turn { from, opening }], _) => {
                let turn = Voice::new(&table).for_readers(&readers).turn(from, opening).pop();
                table.handle(Input::Shown(table.turn_id()), Time(0), rng);
                typed(&move_by_ear(&turn.unwrap().plain()))
            }
            (other, _) => panic!("seed {seed}: {other:?}"),
        };
        replies = table.handle(input, Time(0), rng);
    }
    let table_game = table.table_game().unwrap();
    assert!(table_game.game().is_finished());
    table_game.outcome().winners() == [table_game.seat_of(&ada.id).unwrap()]
}

#[test]
fn a_player_who_has_only_the_text_is_never_refused_and_beats_random() {
    let games = std::env::var("BASTIDE_GAMES_BY_EAR").map_or(20, |it| it.parse().unwrap());
    let wins = (0..games).filter(|&seed| wins_by_ear(seed)).count() as u64;
    println!("{wins} wins in {games} games");
    assert!(wins * 10 >= games * 9, "{wins} of {games}");
}

#[test]
fn a_game_in_words() {
    let mut room = Conversation::new();
    room.script(
        "Ada> !spots
        Ada> !text on
        Ada> !join
        Bo> !join
        Ada> !start",
    );
    room.play();
    room.play();
    room.quietly(|room| room.play_until(|game| game.turns().len() == 33));
    room.note("much later");
    room.play();
    room.script(
        "Bo> !features
        Ada> !zoom 3
        Ada> !zoom 99
        Ada> !zoom
        Ada> 3
        Ada> !text off",
    );
    room.play();
    room.play();
    for language in ["fr", "de"] {
        room.quietly(|room| room.say("Ada", &format!("!language {language}")));
        room.script("Ada> !spots\nAda> !features\nAda> 2");
    }
    assert_transcript!(room);
}

#[test]
fn the_dragons_walk_in_words() {
    let mut room = Conversation::new();
    room.quietly(|room| {
        room.script("Ada> !text\nBo> !text\nAda> !join\nBo> !join\nAda> !start dragon");
        room.play_until(|game| game.turns().len() > 20 && game.state().walk().is_some());
    });
    room.script("Ada> !board\nAda> !spots\nAda> !zoom 1\nAda> !zoom");
    assert_transcript!(room);
}

#[test]
fn a_refused_upload_is_told_in_words_once_and_within_an_encrypted_event() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start inns traders", &[]);
    room.say("Ada", "!text on");
    room.draws = false;
    room.say("Ada", "!language de");
    let mut offers = 0;
    while room.table.is_playing() {
        let (state, tile) = (room.game().state(), room.game().hand().unwrap());
        // In a line, the board has the most spots.
        let placement = state.placements(tile).max_by_key(|at| (at.cell.x, *at)).unwrap();
        let spots = state.spots(tile).len();
        if room.game().turns().len() % 7 == 3 {
            let (post, is_adas) = (room.last(), room.on_turn().name == "Ada");
            let mut sent = post.clone();
            sent.lines.extend(without_attachment(post, post.is_described, false));
            let is_spot = |line: &&str| line.split(": ").next().unwrap().parse::<usize>().is_ok();
            assert_eq!(sent.plain().lines().filter(is_spot).count(), spots);
            let bytes = serde_json::json!([sent.plain(), sent.html(), sent.turn]).to_string().len();
            assert!(bytes < 45_000, "{bytes} bytes for {spots} spots");
            let is_large = !crate::picture::reads_on_a_phone(state);
            assert_eq!(post.plain().contains("`!zoom`"), is_large && !is_adas);
            offers += usize::from(is_large && !is_adas);
        }
        room.type_move(Action::Tile(Play { placement, tile_action: None }));
    }
    assert!(offers > 0);
}

#[test]
fn words_that_fit_one_move_play_it() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &["H", "E", "U"]);
    room.script(
        "Ada> 1a city left
        Ada> 1a road top
        Ada> 1
        Ada> 1 city south
        # Three rotations fit, and only one has its city on the left.
        Bo> 2 city
        Bo> 4 city left",
    );
    assert_eq!(room.game().turns().len(), 2);
    assert_transcript!(room);
}
