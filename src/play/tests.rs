use tictactoe::{Level, Mark, Rules};

use super::*;

const CPU: Player = Player::Cpu(Level::Random);

fn play(series: &mut Series, moves: &str) {
    for square in moves.split_whitespace() {
        let square = square.parse().unwrap();
        let for_cpu = series.cpu_to_move().map(|level| Request::PlaceForCpu(level, square));
        series.request(Person::LOCAL, for_cpu.unwrap_or(Request::Place(square))).unwrap();
    }
}

fn undo(series: &mut Series) -> Result<usize, Refusal> {
    series
        .request(Person::LOCAL, Request::Propose(Proposal::Undo))
        .map(|_| series.game().moves().len())
}

#[test]
fn against_the_cpu_undo_and_redo_stop_at_your_own_turn() {
    let mut series = Series::new(Rules::CLASSIC, [Player::LOCAL, CPU], PlayAs::O);
    play(&mut series, "a1 b1 c1 a2 b2 c2");
    assert_eq!(
        [(); 4].map(|()| undo(&mut series)),
        [Ok(5), Ok(3), Ok(1), Err(Refusal::NothingToUndo)]
    );
    let redone = [(); 4].map(|()| {
        series.request(Person::LOCAL, Request::Redo).map(|_| series.game().moves().len())
    });
    assert_eq!(redone, [Ok(3), Ok(5), Ok(6), Err(Refusal::NothingToRedo)]);
}

#[test]
fn two_players_undo_one_mark_at_a_time_and_a_new_move_ends_redo() {
    let mut series = Series::new(Rules::CLASSIC, [Player::LOCAL, Player::LOCAL], PlayAs::X);
    play(&mut series, "a1 b1");
    assert_eq!([(); 3].map(|()| undo(&mut series)), [Ok(1), Ok(0), Err(Refusal::NothingToUndo)]);
    play(&mut series, "c3");
    assert_eq!(series.request(Person::LOCAL, Request::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn alternating_swaps_the_marks_and_the_score_follows_the_seats() {
    let mut series = Series::new(Rules::CLASSIC, [Player::LOCAL, CPU], PlayAs::Alternate);
    for mark in [Mark::X, Mark::O, Mark::X] {
        assert_eq!(series.record.first_mark, mark);
        play(&mut series, "a1 a2 b1 b2 c1");
        assert_eq!(
            series.request(Person::LOCAL, Request::Propose(Proposal::AnotherGame)),
            Ok(Progress::NewGame)
        );
    }
    assert_eq!([Seat::First, Seat::Second].map(|seat| series.score.wins(seat)), [2, 1]);
}

#[test]
fn the_score_runs_until_the_opponent_or_the_board_changes() {
    for (rules, opponent, games) in [
        (Rules::CLASSIC, CPU, 1),
        (Rules::MISERE, CPU, 0),
        (Rules::CLASSIC, Player::Cpu(Level::Easy), 0),
    ] {
        let mut series = Series::new(Rules::CLASSIC, [Player::LOCAL, CPU], PlayAs::X);
        play(&mut series, "a1 a2 b1 b2 c1");
        series = series.next(rules, [Player::LOCAL, opponent], PlayAs::O);
        assert_eq!(series.score.games(), games);
    }
}

#[test]
fn a_table_tells_every_viewer_and_obeys_only_the_one_to_move() {
    let (watcher, place) = (Person::GUEST, Request::Place("b2".parse().unwrap()));
    let table = Table::new(Series::new(Rules::CLASSIC, [CPU, Player::LOCAL], PlayAs::O));
    let join = |person| table.join(person, std::task::Waker::noop().clone());
    let viewers = [join(Person::LOCAL), join(watcher), join(watcher)];
    assert_eq!(viewers[1].request(0, place), Err(Refusal::OutOfTurn));
    assert_eq!(viewers[0].request(0, place), Ok(Progress::Moved));
    assert_eq!(viewers[0].request(0, Request::Propose(Proposal::Undo)), Err(Refusal::TooLate));
    let for_cpu = Request::PlaceForCpu(Level::Random, "a1".parse().unwrap());
    for request in [Request::Propose(Proposal::Undo), Request::Redo, for_cpu] {
        assert_eq!(viewers[1].request(1, request), Err(Refusal::NotYourGame));
    }
    for viewer in &viewers {
        assert_eq!(viewer.news().last().unwrap().series.game().moves().len(), 1);
    }
}

#[test]
fn a_viewer_who_has_been_put_out_can_no_longer_play() {
    let table = Table::new(Series::new(Rules::CLASSIC, [Player::LOCAL, CPU], PlayAs::X));
    let [old, new] = [(); 2].map(|()| table.join(Person::LOCAL, std::task::Waker::noop().clone()));
    let place = Request::Place("b2".parse().unwrap());
    assert_eq!((old.is_put_out(), old.request(0, place)), (true, Err(Refusal::NotYourGame)));
    assert_eq!((new.is_put_out(), new.request(0, place)), (false, Ok(Progress::Moved)));
}

#[test]
fn a_name_is_short_visible_and_its_own() {
    for (given, shown) in [
        ("  Mary  Jo ", "Mary Jo"),
        (
            "\u{674e}\u{674e}\u{674e}\u{674e}\u{674e}\u{674e}\u{674e}",
            "\u{674e}\u{674e}\u{674e}\u{674e}\u{674e}\u{674e}",
        ),
        ("a\u{301}\u{200d}\u{feff}\u{2066}\u{9b}\u{7f}\u{ffa0}\u{5b0}b", "ab"),
        ("\u{202e}", "Guest"),
        ("ANN", "ANN (2)"),
        ("ann (3)", "ann 3"),
        ("you", "you (2)"),
    ] {
        assert_eq!(Name::new(given).among([Name::new("ann")].iter()).to_string(), shown);
    }
}
