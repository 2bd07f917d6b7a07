//! Whole clubs on the real actors, store and outbox, with a fake clock and a fake homeserver.
//!
//! Everything runs on one thread and draws on one seed, so a run repeats exactly. `people` acts,
//! `homeserver` and `bot` fail, and after every step `checks` looks for a broken promise.

mod bot;
mod checks;
mod competing;
mod competition_checks;
mod homeserver;
mod people;
mod snapshot;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use bot::Bot;
use checks::Checks;
use homeserver::{Faults, Homeserver};
use jiff::Timestamp;
use people::Browser;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use snapshot::Snapshot;

use crate::ambient::simulated::{self, MACHINE, Machine};
use crate::store::Scratch;

const STEPS: usize = 300;
/// Each lets the next deadline pass.
const MOST_STEPS_TO_END: usize = 500;
const MOMENT: Duration = Duration::from_millis(600);

struct Simulation {
    rng: StdRng,
    server: Arc<Mutex<Homeserver>>,
    store: Arc<Mutex<Scratch>>,
    /// None while it is down.
    bot: Option<Bot>,
    browsers: Vec<Browser>,
    /// The database, as of the last step.
    now: Snapshot,
    checks: Checks,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        // Summer time begins in Paris two nights later.
        let now: Timestamp = "2027-03-26T12:00:00Z".parse().unwrap();
        MACHINE.set(Some(Machine { rng: StdRng::from_rng(&mut rng), now }));
        let (server, store) = (Homeserver::new(StdRng::from_rng(&mut rng)), Scratch::new());
        snapshot::install_spy(&store);
        let (server, store) = (Arc::new(Mutex::new(server)), Arc::new(Mutex::new(store)));
        let (browsers, now, checks) = Default::default();
        Self { rng, server, store, bot: None, browsers, now, checks }
    }

    fn server(&self) -> MutexGuard<'_, Homeserver> {
        self.server.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    fn run(&mut self) {
        self.start_bot();
        self.found_clubs();
        for _ in 0..STEPS {
            match self.rng.random_range(0..100) {
                0..8 => self.change_faults(),
                8..12 => self.wait(),
                _ => self.act(),
            }
            let millis = [0, 3, 40, 40, 600, 600, 2000][self.rng.random_range(0..7)];
            self.pass(Duration::from_millis(millis));
        }
        self.come_to_an_end();
    }

    fn start_bot(&mut self) {
        if self.bot.is_none() {
            self.server().note("the bot starts".into());
            self.bot = Some(Bot::start(&self.server, &self.store, StdRng::from_rng(&mut self.rng)));
        }
    }

    fn change_faults(&mut self) {
        match self.rng.random_range(0..10) {
            0..2 if self.bot.is_some() => {
                self.server().note("the bot is killed".into());
                self.bot = None;
                if self.rng.random_bool(0.6) {
                    self.start_bot();
                }
            }
            2..6 => {
                let faults = Faults::random(&mut self.rng);
                self.server().set_faults(faults);
            }
            _ => {
                self.server().set_faults(Faults::default());
                self.start_bot();
            }
        }
    }

    /// Lets the bot work for so long, and checks what came of it.
    fn pass(&mut self, time: Duration) {
        self.bot.iter().for_each(|bot| bot.block_on(async { tokio::time::sleep(time).await }));
        let time = self.bot.as_mut().map_or(time, Bot::take_time_run);
        self.check(time);
    }

    /// Passes over a longer time, up to the next deadline at most.
    fn skip(&mut self, most: Duration) {
        // No step takes hours between reading the clock and its commit.
        while self.bot.as_ref().is_some_and(Bot::has_used_store) {
            self.pass(Duration::from_millis(2));
        }
        let is_heard = !self.server().faults.is_cut_off;
        // Outside its runtime, the bot's clock would go by the machine's.
        let runtime = self.bot.as_ref().map(Bot::runtime);
        let entered = runtime.as_ref().map(tokio::runtime::Handle::enter);
        let clock =
            self.bot.as_ref().map(|bot| bot.rooms.clock()).filter(|it| it.is_running() && is_heard);
        let deadline =
            clock.zip(self.now.deadline).map(|(clock, at)| at.0.saturating_sub(clock.now().0));
        let date = clock
            .and(self.now.calendar)
            .map(|at| (at - crate::ambient::now().as_millisecond()).max(0) as u64);
        let time =
            deadline.into_iter().chain(date).map(Duration::from_millis).fold(most, Duration::min);
        self.server().note(format!("{time:?} pass"));
        clock.into_iter().for_each(|clock| clock.skip(time));
        drop(entered);
        self.check(time);
        self.pass(MOMENT);
    }

    fn wait(&mut self) {
        let seconds = [20, 90, 400, 700, 700, 90_000][self.rng.random_range(0..6)];
        self.skip(Duration::from_secs(seconds));
    }

    fn check(&mut self, time: Duration) {
        simulated::with(|machine| machine.now += time);
        let next = Snapshot::take(&self.store.lock().unwrap(), &self.now);
        let before = std::mem::replace(&mut self.now, next);
        let mut server = self.server.lock().unwrap();
        let bot_time = self
            .bot
            .as_ref()
            .filter(|bot| bot.may_have_heard(&server))
            .map_or(Duration::ZERO, |_| time);
        server.uptime += bot_time;
        self.checks.after_step(&before, &self.now, &server, bot_time, &self.store.lock().unwrap());
        server.begin_step();
    }

    /// Once the faults stop, everything under way must end. In half of the runs nobody helps.
    fn come_to_an_end(&mut self) {
        self.server().set_faults(Faults::default());
        self.start_bot();
        let are_helpful = self.rng.random_bool(0.5);
        for _ in 0..MOST_STEPS_TO_END {
            self.pass(MOMENT);
            let is_busy = self.now.is_busy(&self.server());
            match self.now.under_way() {
                _ if is_busy => self.pass(Duration::from_secs(5)),
                None => {
                    return self.checks.at_rest(
                        &self.now,
                        &self.server(),
                        &self.store.lock().unwrap(),
                    );
                }
                Some(_) if self.wind_up(are_helpful) => {}
                Some(_) => self.skip(Duration::from_hours(24)),
            }
        }
        panic!("it does not end: {:?}, with {:?} owed", self.now.under_way(), self.now.owed);
    }
}

/// Gives all that was said and done, and what the run has covered.
fn simulate(seed: u64) -> (Vec<String>, checks::Coverage) {
    let mut simulation = Simulation::new(seed);
    let ended = catch_unwind(AssertUnwindSafe(|| simulation.run()));
    simulation.bot = None;
    let story = std::mem::take(&mut simulation.server().story);
    if let Err(panic) = ended {
        let shown = if setting("BASTIDE_SEED").is_some() { story.len() } else { 15 };
        eprintln!("{}", story[story.len().saturating_sub(shown)..].join("\n"));
        eprintln!(
            "Seed {seed} fails. To replay it: BASTIDE_SEED={seed} cargo test --lib whole_clubs"
        );
        resume_unwind(panic);
    }
    (story, simulation.checks.coverage)
}

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|value| value.parse().unwrap())
}

/// `BASTIDE_SEED` is the first seed, and `BASTIDE_SEEDS` says how many to run.
#[test]
fn whole_clubs_keep_their_promises() {
    let first = setting("BASTIDE_SEED");
    let count = setting("BASTIDE_SEEDS").unwrap_or(if first.is_some() { 1 } else { 200 });
    let (next, coverage) = (AtomicU64::new(0), Mutex::new(checks::Coverage::new()));
    let work = || {
        for index in std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&it| it < count)
        {
            for (what, times) in simulate(first.unwrap_or(0) + index).1 {
                *coverage.lock().unwrap().entry(what).or_default() += times;
            }
        }
    };
    std::thread::scope(|scope| (0..crate::ambient::cores()).for_each(|_| drop(scope.spawn(work))));
    let coverage = coverage.into_inner().unwrap();
    println!("{count} seeds passed, and covered {coverage:#?}");
    for what in checks::MUST_COVER.into_iter().filter(|_| count >= 200) {
        assert!(coverage.contains_key(what), "no run had {what}");
    }
}

#[test]
fn a_run_repeats_exactly() {
    for seed in 0..setting("BASTIDE_SEEDS").unwrap_or(3) {
        let again = std::thread::spawn(move || simulate(seed));
        let (one, other) = (simulate(seed), again.join().unwrap());
        one.0.iter().zip(&other.0).for_each(|(one, other)| assert_eq!(one, other, "seed {seed}"));
        assert!(one == other, "seed {seed}");
    }
}
