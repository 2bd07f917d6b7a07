//! Board Game Arena's events, as a record.

use serde_json::Value;
use serde_json::value::RawValue;

use super::envelope::Contents;
use super::{ImportError, designs};
use crate::game::{
    Cell, Follower, Forfeit, ForfeitCause, Game, Move, Piece, Placement, Record, RecordError,
    RecordedMove, Rotation, RuleSet, Rules, Seat, State, Tile,
};

/// The site's states: a tile is to be laid, a follower placed, the final count made, and the end.
const LAYING: i64 = 2;
const PLACING: i64 = 3;
const COUNTING: i64 = 6;
const ENDED: i64 = 99;
/// Without the first.
const BASE_TILES: usize = 71;
/// Far above any event that is read. It keeps a file from being blown up in memory.
const MOST_EVENT_BYTES: usize = 64 << 10;

#[derive(Default)]
struct Log {
    /// In order of play.
    players: Vec<Player>,
    deck: Vec<Tile>,
    moves: Vec<(usize, Tile, Move)>,
    hand: Option<Tile>,
    /// Whether the last tile laid still waits for its follower.
    is_placing: bool,
    is_counting: bool,
    /// By seat, in the order that they happened.
    forfeits: Vec<(usize, ForfeitCause)>,
}

#[derive(Default)]
struct Player {
    id: i64,
    name: String,
    /// Before the final count.
    in_play: i64,
    /// In the table's result.
    total: Option<i64>,
}

pub fn read(contents: Contents) -> Result<Record, ImportError> {
    let mut log = Log::default();
    for event in &contents.events {
        log.hear(&event.kind, || parse(event.args))?;
    }
    if log.moves.is_empty() {
        return Err(ImportError::NoGame);
    }
    // Those whose first turn never came.
    for player in parse(contents.players).as_array().into_iter().flatten() {
        log.player(player, ["id", "name"])?;
    }
    log.record()
}

fn parse(json: Option<&RawValue>) -> Value {
    let json = json.filter(|it| it.get().len() <= MOST_EVENT_BYTES);
    json.and_then(|it| it.get().parse().ok()).unwrap_or_default()
}

/// The site writes numbers as numbers or as text, and a tool may add ".0".
fn number(value: &Value) -> Option<i64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number.fract() == 0.0).then_some(number as i64)
}

fn is_set(value: &Value) -> bool {
    *value == true || number(value).is_some_and(|it| it != 0)
}

fn tile(design: i64) -> Result<Tile, ImportError> {
    designs::of_type(design).ok_or_else(|| ImportError::Expansion(format!("tile type {design}")))
}

impl Log {
    fn hear(&mut self, kind: &str, args: impl Fn() -> Value) -> Result<(), ImportError> {
        match kind {
            "skipTurnOfPlayer" => self.expel(&args(), ForfeitCause::Time)?,
            "gameResultNeutralized" => self.expel(&args(), ForfeitCause::Left)?,
            // The site skips their turns from then on, which no rules allow.
            _ if self.forfeits.iter().any(|it| it.1 != ForfeitCause::Resigned) => {}
            "playTile" => self.lay(&args())?,
            "playPartisan" => self.place(&args())?,
            "cantPlay" => {
                let id = self.field(&args(), "tile_id")?;
                let unknown = || ImportError::Expansion(format!("tile {id}"));
                self.draw(designs::of_copy(id).ok_or_else(unknown)?)?;
            }
            "deck_size" => {
                if let Some(size) =
                    number(&args()["deck_size"]).filter(|&it| it > BASE_TILES as i64)
                {
                    return Err(ImportError::Expansion(format!("a deck of {size}")));
                }
            }
            "winPoints" if !self.is_counting => {
                let args = args();
                let seat = self.player(&args, ["player_id", "player_name"])?;
                self.players[seat].in_play = self.field(&args, "score")?;
                self.is_placing = false;
            }
            "playerConcedeGame" => {
                let args = args();
                let (id, name) = (number(&args["player_id"]), args["player_name"].as_str());
                let is_meant = |it: &Player| id.map_or(name == Some(&it.name), |id| id == it.id);
                if let Some(seat) = self.players.iter().position(is_meant) {
                    self.forfeit(seat, ForfeitCause::Resigned);
                }
            }
            "gameStateChange" => self.change(&args())?,
            _ => {}
        }
        Ok(())
    }

    /// The site says that a player has quit, also where it has expelled them for time.
    fn expel(&mut self, args: &Value, cause: ForfeitCause) -> Result<(), ImportError> {
        if number(&args["player_id"]).is_some() {
            let seat = self.player(args, ["player_id", "player_name"])?;
            self.forfeit(seat, cause);
        }
        Ok(())
    }

    fn forfeit(&mut self, seat: usize, cause: ForfeitCause) {
        match self.forfeits.iter_mut().find(|it| it.0 == seat) {
            Some(earlier) if cause == ForfeitCause::Time => earlier.1 = cause,
            Some(_) => {}
            None => self.forfeits.push((seat, cause)),
        }
    }

    fn damaged(&self, key: &str) -> ImportError {
        ImportError::Damaged(format!(
            "{key:?} is missing or wrong near move {}",
            self.moves.len() + 1
        ))
    }

    fn field<T: TryFrom<i64>>(&self, args: &Value, key: &str) -> Result<T, ImportError> {
        number(&args[key]).and_then(|it| it.try_into().ok()).ok_or_else(|| self.damaged(key))
    }

    /// The seat of the player whom `args` names under these keys.
    fn player(&mut self, args: &Value, [id, name]: [&str; 2]) -> Result<usize, ImportError> {
        let (key, id) = (id, self.field::<i64>(args, id)?);
        if let Some(seat) = self.players.iter().position(|it| it.id == id) {
            return Ok(seat);
        } else if self.players.len() == Seat::MAX {
            return Err(self.damaged(key));
        }
        let name = args[name].as_str().map_or_else(|| id.to_string(), str::to_owned);
        self.players.push(Player { id, name, ..Player::default() });
        Ok(self.players.len() - 1)
    }

    fn draw(&mut self, tile: Tile) -> Result<(), ImportError> {
        if self.deck.len() == BASE_TILES {
            return Err(ImportError::Expansion(format!("more than {} tiles", BASE_TILES + 1)));
        }
        self.deck.push(tile);
        (self.hand, self.is_placing) = (None, false);
        Ok(())
    }

    fn lay(&mut self, args: &Value) -> Result<(), ImportError> {
        let tile = tile(self.field(args, "type")?)?;
        let seat = self.player(args, ["player_id", "player_name"])?;
        let cell = Cell::new(self.field(args, "x")?, self.field(args, "y")?);
        let turns = self.field::<usize>(args, "ori")?.wrapping_sub(1);
        let rotation = *Rotation::ALL.get(turns).ok_or_else(|| self.damaged("ori"))?;
        self.draw(tile)?;
        self.moves.push((
            seat,
            tile,
            Move { placement: Placement { cell, rotation }, follower: None },
        ));
        Ok(())
    }

    fn place(&mut self, args: &Value) -> Result<(), ImportError> {
        if let Some(piece) = args["ptype"].as_str().filter(|&it| it != "normal") {
            return Err(ImportError::Expansion(format!(
                "the piece {:?}",
                piece.chars().take(20).collect::<String>()
            )));
        } else if is_set(&args["portal"]) {
            return Err(ImportError::Expansion("a portal".into()));
        }
        let (pos, wrong) = (self.field(args, "pos")?, self.damaged("pos"));
        let Some((_, tile, laid)) = self.moves.last_mut() else { return Err(wrong) };
        let position = designs::position(*tile, pos).filter(|_| laid.follower.is_none());
        laid.follower = Some(Follower { position: position.ok_or(wrong)?, piece: Piece::Follower });
        self.is_placing = false;
        Ok(())
    }

    fn change(&mut self, args: &Value) -> Result<(), ImportError> {
        let state = number(&args["id"]);
        self.is_placing = state == Some(PLACING);
        match state {
            Some(LAYING) => self.hand = number(&args["args"]["tile_type"]).map(tile).transpose()?,
            Some(COUNTING) => self.is_counting = true,
            Some(ENDED) => {
                for result in args["args"]["result"].as_array().into_iter().flatten() {
                    let seat = self.player(result, ["player", "name"])?;
                    self.players[seat].total = number(&result["score"]);
                    if is_set(&result["concede"]) {
                        self.forfeit(seat, ForfeitCause::Resigned);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn record(mut self) -> Result<Record, ImportError> {
        // The log ends in the middle of that move, so its tile is still in hand.
        if self.is_placing {
            self.moves.pop();
        }
        let start = State::new(Rules::new(RuleSet::Modern), self.players.len());
        let names = self.players.iter().map(|it| it.name.clone()).collect();
        let mut record = Game::dealt(start.map_err(RecordError::from)?, Vec::new()).record(names);
        record.deck = self.deck.iter().chain(&self.hand).map(|tile| tile.id().to_owned()).collect();
        record.moves =
            self.moves.iter().map(|&(_, tile, it)| RecordedMove::new(tile, it)).collect();
        if let Some(turn) =
            (0..).zip(&self.moves).position(|(turn, it)| it.0 != turn % self.players.len())
        {
            return Err(ImportError::OutOfTurn(turn + 1));
        }
        let game = record.replay()?;
        self.check_scores(&game)?;
        let forfeit = |&(seat, cause): &(usize, _)| {
            Some(Forfeit::new(game.state().seats().nth(seat)?, self.moves.len(), cause))
        };
        let forfeits = self.forfeits.iter().filter_map(forfeit).collect();
        Ok(Record { forfeits, ..game.record(record.players) })
    }

    fn check_scores(&self, game: &Game) -> Result<(), ImportError> {
        let (in_play, totals) = (game.state().scores(), game.state().final_scores());
        // After a forfeit the site's result is no count of the board.
        let is_counted = game.is_finished() && self.forfeits.is_empty();
        for (seat, player) in self.players.iter().enumerate() {
            let total = player.total.filter(|_| is_counted).map(|it| (it, totals[seat]));
            // A log need not mark where the final count begins.
            let has_all = game.is_finished() && player.in_play == i64::from(totals[seat]);
            let before = (!has_all).then_some((player.in_play, in_play[seat]));
            for (stated, counted) in total.into_iter().chain(before) {
                if stated != i64::from(counted) {
                    let name = player.name.chars().take(40).collect();
                    return Err(ImportError::Scores { name, stated, counted });
                }
            }
        }
        Ok(())
    }
}
