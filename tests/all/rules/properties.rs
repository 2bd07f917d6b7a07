//! Seeded random games under every mix of options.

use bastide::game::{
    Action, Cell, Decision, Event, Expansion, Follower, Game, Move, Piece, Placement, Play, Record,
    Rotation, RuleSet, Rules, Side, Site, State, Terrain, Tile, TileAction, Turn,
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

use super::flood_fill::{Choices, Scorer};

/// Each rule set with each mix of the first three expansions, and of the last three with none or
/// all of those, at the smallest and the largest table.
pub fn tables() -> impl Iterator<Item = (Game, StdRng)> {
    let mixes = RuleSet::ALL.iter().flat_map(|&set| {
        let later = (1..8)
            .map(move |mix| mix << 3 | if (mix + set as u8).is_multiple_of(2) { 0 } else { 7 });
        (0..8).chain(later).map(move |mix| {
            let chosen = (0..6).filter(|bit| mix & 1 << bit != 0).map(|bit| Expansion::ALL[bit]);
            chosen.fold(Rules::new(set), Rules::with)
        })
    });
    let tables = mixes.flat_map(|rules| [(rules, 2), (rules, rules.most_seats())]);
    tables.zip(0..).map(|((rules, seats), seed)| {
        let mut rng = StdRng::seed_from_u64(seed);
        (Game::shuffled(rules, seats, &mut rng).unwrap(), rng)
    })
}

fn names(game: &Game) -> Vec<String> {
    game.state().seats().map(|seat| format!("P{}", seat.index())).collect()
}

/// Builders and pigs are rarely legal, so they are taken whenever they are.
fn random_move(game: &Game, tile: Tile, rng: &mut StdRng) -> Move {
    let placement = game.state().placements(tile).choose(rng).unwrap();
    let followers = || game.state().followers(tile, placement);
    let helper = followers().filter(|it| it.piece.strength() == 0).choose(rng);
    let follower = helper.or(followers().choose(rng).filter(|_| rng.random_bool(0.5)));
    Move { placement, follower }
}

/// Each kind of tile action is as likely as any other, though a portal offers far more of them.
pub fn random_action(game: &Game, rng: &mut StdRng) -> Action {
    let Some(tile) = game.hand() else { return game.actions().choose(rng).unwrap() };
    let plain = random_move(game, tile, rng);
    let far: Vec<TileAction> = game
        .state()
        .tile_actions(tile, plain.placement)
        .filter(|it| !matches!(it, TileAction::Place(_)))
        .collect();
    let kinds = far.chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b));
    match kinds.choose(rng).filter(|_| rng.random_bool(0.4)) {
        Some(kind) => Action::Tile(Play {
            placement: plain.placement,
            tile_action: kind.iter().copied().choose(rng),
        }),
        None => plain.into(),
    }
}

fn played_out(mut game: Game, rng: &mut StdRng) -> Game {
    while game.decision().is_some() {
        game.play(random_action(&game, rng)).unwrap();
    }
    game
}

/// Plays a turn, and gives the choices that the engine offered on the way.
fn offered_in(turn: &Turn, state: &mut State) -> Choices {
    let mut choices = Choices::default();
    let part = |Site { cell, position }| ((cell.x, cell.y), position.index());
    for tile_action in state.tile_actions(turn.tile, turn.play.placement) {
        match tile_action {
            TileAction::Place(Follower { position, piece: Piece::Follower }) => {
                choices.free.push(position.index())
            }
            TileAction::Recall => choices.recall = true,
            TileAction::Fairy(site) => _ = choices.fairy.insert(part(site)),
            TileAction::Princess(site) => _ = choices.princess.insert(part(site)),
            TileAction::Portal(cell, Follower { position, piece: Piece::Follower }) => {
                _ = choices.portal.insert(part(Site { cell, position }))
            }
            _ => (),
        }
    }
    for action in turn.actions() {
        let (steps, mut gone) = (state.steps(), Vec::new());
        if !steps.is_empty() {
            choices.steps.push((state.decider().index(), steps.iter().map(|it| it.side).collect()));
        }
        state.play(Some(turn.tile), action, |event| gone.push(event)).unwrap();
        if let Some(step) = steps.into_iter().find(|it| Action::Dragon(it.side) == action) {
            gone.retain(|event| matches!(event, Event::Eaten(_) | Event::Stranded(_)));
            let foretold = step
                .eats
                .into_iter()
                .map(Event::Eaten)
                .chain(step.strands.into_iter().map(Event::Stranded));
            assert!(foretold.eq(gone));
        }
    }
    choices
}

#[test]
fn the_engine_agrees_with_the_flood_fill_after_every_move() {
    let mut happened = std::collections::HashSet::new();
    for (game, mut rng) in tables() {
        let mut state = *game.state();
        let record = played_out(game.clone(), &mut rng).record(names(&game));
        let mut scorer = Scorer::new(&record);
        for (index, turn) in record.replay().unwrap().turns().iter().enumerate() {
            let context = format_args!("move {index} of {record:?}");
            assert_eq!(state.to_move().index(), scorer.seat, "{context}");
            if Side::ALL.iter().all(|&side| turn.tile.terrain(Rotation::R0, side) != Terrain::River)
            {
                let spots = state.spots(turn.tile).into_iter().map(|it| (it.cell.y, it.cell.x));
                assert!(spots.eq(scorer.spots(turn.tile)), "{context}");
            }
            let mut choices = scorer.play(&record, index);
            if state.supply(turn.seat, Piece::Follower) == 0 {
                choices = Choices { free: Vec::new(), portal: [].into(), ..choices };
            }
            assert_eq!(offered_in(turn, &mut state), choices, "{context}");
            assert_eq!(state.scores(), scorer.scores, "{context}");
            turn.discarded.iter().for_each(|&tile| state.discard(tile).unwrap());
            if state.tiles_left() == 0 && !turn.discarded.is_empty() {
                scorer.begin_turn();
            }
            assert_eq!(*state.final_scores(), scorer.final_scores(), "{context}");
            for (seat, &piece) in state.seats().flat_map(|s| Piece::ALL.iter().map(move |p| (s, p)))
            {
                let out = state.standing().iter().filter(|it| (it.seat, it.piece) == (seat, piece));
                let out = out.count() as u8;
                assert_eq!(out, scorer.on_board(seat.index(), piece.name()), "{context}");
                assert_eq!(out + state.supply(seat, piece), state.rules().pieces(piece));
            }
            happened.extend(turn.events.iter().map(std::mem::discriminant));
        }
        assert_eq!(state.decision(), None);
    }
    assert_eq!(happened.len(), 8, "every kind of event has come up");
}

#[test]
fn an_action_is_accepted_if_it_is_listed_and_a_game_resumes_in_the_middle_of_a_walk() {
    let mut resumed = 0;
    for (mut game, mut rng) in
        tables().filter(|it| it.0.state().rules().has(Expansion::Dragon)).step_by(3)
    {
        while let Some(decision) = game.decision() {
            let (legal, state) = (random_action(&game, &mut rng), game.state());
            let mut tries = Side::ALL.map(Action::Dragon).to_vec();
            let laid = state.laid().iter().choose(&mut rng).unwrap();
            let anywhere = Site {
                cell: laid.cell,
                position: laid.tile.positions().choose(&mut rng).unwrap().0,
            };
            let held = state.standing().iter().choose(&mut rng).map_or(anywhere, |it| it.site());
            let follower = Follower {
                position: anywhere.position,
                piece: *Piece::ALL.iter().choose(&mut rng).unwrap(),
            };
            let placement = match legal {
                Action::Tile(play) => play.placement,
                _ => game.turn_under_way().unwrap().play.placement,
            };
            let tile_actions = [
                TileAction::Recall,
                TileAction::Fairy(held),
                TileAction::Princess(held),
                TileAction::Portal(anywhere.cell, follower),
            ];
            tries.extend(tile_actions.map(|tile_action| {
                Action::Tile(Play { placement, tile_action: Some(tile_action) })
            }));
            let listed: Vec<Action> = game.actions().collect();
            for action in tries {
                let mut tried = game.clone();
                let verdict = tried.play(action).map(|_| ());
                assert_eq!(verdict, state.check(game.hand(), action));
                assert_eq!(verdict.is_ok(), listed.contains(&action), "{action:?}");
                assert!(verdict.is_ok() || tried == game);
            }
            if decision == Decision::Dragon {
                assert!(listed.len() > 1 && game.hand().is_none() && !game.is_finished());
                let saved = serde_json::to_vec(&game.record_with_deck(names(&game))).unwrap();
                assert_eq!(Record::from_bytes(&saved).unwrap().replay().unwrap(), game);
                let (public, tile) =
                    (game.record(names(&game)), game.turn_under_way().unwrap().tile);
                assert_eq!(
                    public.deck.last().unwrap(),
                    tile.id(),
                    "the next tile is not given away"
                );
                assert_eq!(game.rewound(game.turns().len()).hand(), Some(tile));
                resumed += 1;
            }
            game.play(legal).unwrap();
        }
    }
    assert!(resumed > 100, "{resumed}");
}

#[test]
fn a_move_is_accepted_if_it_is_offered_and_otherwise_changes_nothing() {
    for (mut game, mut rng) in tables() {
        while let Some(tile) = game.hand() {
            let near = game.state().laid().iter().choose(&mut rng).unwrap().cell;
            let cell =
                Cell::new(near.x + rng.random_range(-1..=1), near.y + rng.random_range(-1..=1));
            let rotation = *tile.rotations().iter().choose(&mut rng).unwrap();
            let legal = random_move(&game, tile, &mut rng);
            for placement in [Placement { cell, rotation }, legal.placement] {
                let any_tile = Tile::all().choose(&mut rng).unwrap();
                let position = any_tile.positions().choose(&mut rng).unwrap().0;
                let piece = *Piece::ALL.iter().choose(&mut rng).unwrap();
                let follower = Follower { position, piece };
                let offered = game.state().followers(tile, placement).any(|it| it == follower);
                let mut tried = game.clone();
                let accepted = tried.play(Move { placement, follower: Some(follower) }).is_ok();
                assert_eq!(accepted, offered);
                assert!(accepted || tried == game);
            }
            game.play(legal).unwrap();
        }
    }
}

#[test]
fn a_record_survives_the_round_trip_and_awards_add_up() {
    for (game, mut rng) in tables() {
        let game = played_out(game, &mut rng);
        for game in [game.rewound(rng.random_range(0..70)), game] {
            let json = serde_json::to_vec(&game.record_with_deck(names(&game))).unwrap();
            assert_eq!(Record::from_bytes(&json).unwrap().replay().unwrap(), game);

            let public = game.record(names(&game));
            let drawn: usize = game.turns().iter().map(|turn| 1 + turn.discarded.len()).sum();
            assert_eq!(public.deck.len(), drawn + usize::from(!game.is_finished()));
            assert_eq!(public.replay().unwrap().state(), game.state());

            for seat in game.state().seats() {
                let theirs = game.awards().into_iter().filter(|award| award.to.contains(seat));
                let sum: u16 = theirs.map(|award| award.reason.points()).sum();
                assert_eq!(sum, game.state().final_scores()[seat.index()]);
            }
        }
    }
}

#[test]
fn a_map_stretched_as_far_as_the_tiles_allow_still_plays() {
    for (mut game, _) in tables() {
        while let Some(tile) = game.hand() {
            let furthest = |it: &Placement| (it.cell.x, it.rotation == Rotation::R0);
            let placement = game.state().placements(tile).max_by_key(furthest).unwrap();
            game.play(Move { placement, follower: None }).unwrap();
            while game.turn_under_way().is_some() {
                let step = game.actions().next().unwrap();
                game.play(step).unwrap();
            }
        }
        assert!(game.is_finished());
        assert!(game.state().laid().iter().any(|laid| laid.cell.x > 35));
    }
}
