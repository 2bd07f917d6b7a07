//! `bastide play`, with its input piped.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use bastide::game::Record;
use tempfile::TempDir;

/// What is printed for these lines, and the folder with what was saved.
fn play(arguments: &[&str], lines: impl AsRef<[u8]>) -> (String, TempDir) {
    let folder = TempDir::new().unwrap();
    (play_in(&folder, arguments, lines), folder)
}

fn play_in(folder: &TempDir, arguments: &[&str], lines: impl AsRef<[u8]>) -> String {
    let mut child = start(folder, arguments);
    child.stdin.take().unwrap().write_all(lines.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// The folder is also the user's home.
fn start(folder: &TempDir, arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bastide"));
    command.arg("play").args(arguments).current_dir(folder);
    command.env("HOME", folder.path()).env_remove("XDG_DATA_HOME");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

fn saved_record(folder: &Path) -> Record {
    let mut paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let path = paths.find(|path| path.extension().is_some_and(|it| it == "json")).unwrap();
    Record::from_bytes(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn two_people_play_a_whole_game_at_one_keyboard() {
    // Whatever is drawn, one of the four fits spot 1.
    let moves = "1a none\n1b none\n1c none\n1d none\n".repeat(71);
    // Lines beyond the end may have silenced the players, so someone else asks for the record.
    let lines = format!("start\n{moves}Cy: !record");
    let (printed, folder) = play(&["Ada", "Bo", "--dir", "out"], lines);
    let record = saved_record(&folder.path().join("out"));
    assert!(record.replay().unwrap().is_finished());
    assert!(printed.contains("\nAda> 1") && printed.contains("\nBo> 1"), "{printed}");
    assert!(printed.contains("Game over"), "{printed}");
    let picture = std::fs::read(folder.path().join("out/bastide.png")).unwrap();
    assert!(picture.starts_with(b"\x89PNG"));
}

#[test]
fn each_piped_line_waits_for_the_computer() {
    let moves = "1a none\n1b none\n1c none\n1d none\n".repeat(2);
    let (printed, folder) = play(&[], format!("!start easy\n{moves}!record\n"));
    let game = saved_record(folder.path());
    let person = game.players.iter().position(|id| id == "@player").unwrap();
    let game = game.replay().unwrap();
    assert!(game.turns().len() >= 4, "{printed}");
    assert_eq!(game.state().to_move().index(), person);
    assert!(!printed.contains("not your turn") && !printed.contains("earlier picture"));
}

#[test]
fn a_name_speaks_for_another_and_a_vote_comes_from_who_is_asked() {
    let (printed, _) = play(&["Ada"], "Bo: !join\nstart\nAda: !reset\naccept\n");
    assert!(printed.contains("\nBo> accept\n"), "{printed}");
    assert!(printed.contains("The game is dropped"), "{printed}");
}

#[test]
fn nonsense_is_answered_in_the_language_asked_for() {
    let (printed, _) = play(&["--language", "de"], b"\n\xff\x1b[2J\n");
    assert!(printed.contains("\nSpieler: "), "{printed}");
    assert!(!printed.contains('\x1b'));
}

#[test]
fn with_text_every_turn_lists_its_spots() {
    let (printed, _) =
        play(&["Ada", "Bo", "--text"], "start\n1a none\n1b none\n1c none\n1d none\n");
    let turns = printed.matches("your turn.").count();
    assert!(turns >= 2 && printed.matches("\n1: ").count() == turns, "{printed}");
}

#[test]
fn a_terminal_that_answers_no_query_gets_its_picture() {
    const ON_A_TERMINAL: &str = "
import os, pty, signal, sys
child, terminal = pty.fork()
if not child:
    os.execv(sys.argv[1], sys.argv[1:])
signal.alarm(300)
os.write(terminal, b'start\\n')
seen = b''
while b'your turn.' not in seen:
    seen += os.read(terminal, 65536)
sys.stdout.buffer.write(seen)";
    for terminal in ["xterm-256color", "xterm-kitty"] {
        let (mut python, folder) = (Command::new("python3"), TempDir::new().unwrap());
        python.args(["-c", ON_A_TERMINAL, env!("CARGO_BIN_EXE_bastide"), "play", "Ada", "Bo"]);
        let output = python
            .args(["--save", "game.json"])
            .env("TERM", terminal)
            .current_dir(&folder)
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains('▄'), "{terminal}: {output:?}");
    }
}

const SOME_MOVES: &str = "1a none\n1b none\n1c none\n1d none\n";

#[test]
fn a_game_that_is_killed_goes_on_from_its_last_move() {
    let folder = TempDir::new().unwrap();
    let mut child = start(&folder, &["Ada", "Bo"]);
    let lines = format!("start river\n{SOME_MOVES}{SOME_MOVES}!record\n!rules\n");
    child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    let mut printed = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(printed.any(|line| line.ends_with("> !rules")));
    child.kill().unwrap();
    child.wait().unwrap();
    let before = saved_record(folder.path());
    assert!(before.moves.len() >= 2);

    play_in(&folder, &["--resume", "--dir", "later"], format!("{SOME_MOVES}!record\n"));
    let after = saved_record(&folder.path().join("later"));
    assert!(after.moves.len() > before.moves.len() && after.moves.starts_with(&before.moves));
    assert!(after.deck.starts_with(&before.deck) && after.players == before.players);
}

#[test]
fn a_new_game_does_not_destroy_the_one_in_its_file() {
    let (_, folder) = play(&["Ada", "Bo", "--save", "game"], format!("start\n{SOME_MOVES}"));
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    let first = read("game");
    assert!(!Record::from_bytes(&first).unwrap().moves.is_empty());
    play_in(&folder, &["Ada", "Bo", "--save", "game"], "start\n");
    assert_eq!(read("game.1"), first);
}

#[test]
fn the_latest_unfinished_game_is_resumed_in_its_language() {
    let (_, folder) = play(&["Ada", "Bo", "--language", "fr"], format!("start\n{SOME_MOVES}"));
    play_in(&folder, &["Cy", "Dee"], "start\nresign\nresign\n");
    let printed = play_in(&folder, &["--resume"], "");
    assert!(printed.contains("à toi") && !printed.contains("Dee"), "{printed}");
}

#[test]
fn two_processes_that_go_on_with_one_file_lose_neither_game() {
    let (_, folder) = play(&["Ada", "Bo", "--save", "game"], "start\n");
    let mut slow = start(&folder, &["--save", "game", "--resume"]);
    let mut printed = BufReader::new(slow.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(printed.any(|line| line.contains("your turn")));
    play_in(&folder, &["--save", "game", "--resume"], SOME_MOVES.repeat(3));
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    let quick = read("game");
    slow.stdin.take().unwrap().write_all(SOME_MOVES.as_bytes()).unwrap();
    assert!(printed.any(|line| line.contains("game.1")));
    printed.for_each(drop);
    slow.wait().unwrap();
    assert_eq!(read("game.1"), quick);
}
