//! Playing in a room by typed commands.

use super::{Account, Event, Room, Turn};
use crate::rules::flood_fill;

impl Room {
    /// Everyone joins, and the first person types `start`. Gives the first turn.
    pub async fn begin(&mut self, start: &str) -> Turn {
        self.seat_everyone().await;
        self.say(&self.people[0], start).await;
        self.next_turn().await
    }

    /// The same, with a clock such as `1h`, which has started by the time this returns.
    pub async fn begin_with_clock(&mut self, clock: &str, start: &str) -> Turn {
        self.seat_everyone().await;
        self.say(&self.people[0], &format!("!clock {clock}")).await;
        self.say(&self.people[0], start).await;
        self.next_turn().await;
        // The clock starts when the bot sees its own picture.
        self.board().await
    }

    pub async fn seat_everyone(&self) {
        for person in &self.people {
            let joined = self.say(person, "!join").await;
            if person.server != self.people[0].server {
                self.await_delivery(&self.people[0], &joined).await;
            }
        }
    }

    pub async fn next_turn(&mut self) -> Turn {
        Turn::new(self.next_from_bot("a turn's picture", Event::is_turn).await)
    }

    pub fn on_turn(&self, turn: &Turn) -> Account {
        let person = self.people.iter().find(|person| person.id == turn.player());
        person.unwrap_or_else(|| panic!("{} is on turn", turn.player())).clone()
    }

    /// Someone who is not on turn.
    pub fn waiting(&self, turn: &Turn) -> Account {
        self.people.iter().find(|person| person.id != turn.player()).unwrap().clone()
    }

    /// The player on turn types the turn's choice. Gives the event's id.
    pub async fn type_move(&self, turn: &Turn) -> String {
        let player = self.on_turn(turn);
        if player.server != self.people[0].server {
            self.await_delivery(&player, &turn.event.id).await;
        }
        self.say(&player, &turn.choice().typed).await
    }

    /// Awaits the next picture, which must show that the choice of `turn` was played.
    pub async fn turn_after(&mut self, turn: &Turn) -> Turn {
        let next = self.next_turn().await;
        next.assert_follows(turn);
        next
    }

    pub async fn play(&mut self, turn: &Turn) -> Turn {
        self.type_move(turn).await;
        self.turn_after(turn).await
    }

    pub async fn play_moves(&mut self, mut turn: Turn, moves: usize) -> Turn {
        for _ in 0..moves {
            turn = self.play(&turn).await;
        }
        turn
    }

    pub async fn play_until_turn_of(&mut self, mut turn: Turn, person: &Account) -> Turn {
        while turn.player() != person.id {
            turn = self.play(&turn).await;
        }
        turn
    }

    /// Plays the rest, and checks the final scores against the flood fill.
    pub async fn play_to_end(&mut self, mut turn: Turn) -> Turn {
        while !turn.finished {
            turn = self.play(&turn).await;
        }
        assert!(turn.record.replay().unwrap().is_finished());
        assert_eq!(turn.scores, flood_fill::final_scores(&turn.record));
        turn
    }

    /// Types `!resign` twice.
    pub async fn resign(&self, person: &Account) {
        for _ in 0..2 {
            self.say(person, "!resign").await;
        }
    }

    /// Asks for the board. The bot answers in order, so by then it has dealt with all before.
    pub async fn board(&mut self) -> Turn {
        let asked = self.say(&self.people[0], "!board").await;
        self.read_to(&asked).await;
        self.next_turn().await
    }

    /// Checks that the game stands at `turn`, and that the bot has sent nothing since its picture.
    pub async fn assert_quiet_since(&mut self, turn: &Turn) -> Turn {
        let board = self.board().await;
        assert_eq!(board, *turn);
        let sent: Vec<_> = self.sent_after(&turn.event).into_iter().map(Event::body).collect();
        assert_eq!(sent, [board.event.body()]);
        board
    }
}
