//! What the next start of a server finds.

use std::time::{Duration, Instant};

use tictactoe::{Game, Level, Mark, Rules, Rung, Swap2Choice};

use super::{TestClub, names_in};
use crate::club::{ClubRequest, Privacy, TIME_FOR_FIRST_MOVE, TournamentStage, TournamentTerms};
use crate::formats::import::Imported;
use crate::formats::study::{NodeId, SavedStudy, Study};
use crate::play::{
    Cause, Cpu, GameId, GameRecord, Opening, Player, Request, SavedGame, Seat, Setting, TimeControl,
};
use crate::testing::{TestVisitor, X_WINS};
use crate::text::notation::replay;

const CLOCK: TimeControl = TimeControl::in_seconds(3600, 7);

fn ladder_game(moves: &str) -> GameRecord {
    let players = [Player::OWNER, Player::Cpu(Cpu::Ladder(Rung::LOWEST))];
    let mut record = GameRecord::new(Rules::CLASSIC, players, Mark::X);
    record.game = replay(Rules::CLASSIC, moves).unwrap();
    record
}

#[test]
fn a_table_comes_back_with_its_game_its_clock_and_its_codes() {
    let server = TestClub::new();
    let mut al = TestVisitor::member(&server.club, "al");
    let mut guest = TestVisitor::guest(&server.club, "Jos\u{e9}");
    al.meet(
        &mut guest,
        ClubRequest::Open(Rules::CLASSIC, Opening::Free, Some(CLOCK), Privacy::Private),
    );
    al.play_with(&guest, "a1 b2 c3");
    let before = al.series();
    let seating = guest.seating.unwrap();

    let server = server.restarted();
    let guest = TestVisitor::guest(&server.club, &seating.seat_code.unwrap().to_string());
    let after = guest.series();
    assert_eq!(after.game(), before.game());
    assert_eq!(after.record.names, before.record.names);
    let x_left = |record: &GameRecord| record.clock.unwrap().x_left.as_millis();
    assert_eq!(x_left(&after.record), x_left(&before.record));
    assert_eq!(guest.seating.unwrap().table_code, seating.table_code);
    assert!(TestVisitor::member(&server.club, "al").seating.is_some());
}

#[test]
fn a_finished_game_is_counted_once_however_often_the_server_restarts() {
    let mut server = TestClub::new();
    let [_al, bo] = server.al_and_bo("a1 b2");
    bo.ask_table(Request::Resign);
    for _ in 0..2 {
        server = server.restarted();
        let mut al = TestVisitor::member(&server.club, "al");
        assert_eq!(al.series().record.ending().unwrap().cause, Cause::Resignation);
        assert_eq!(al.series().score.wins(Seat::First), 1);
        assert_eq!(al.standings(), ["al 1662?", "bo 1338?"]);
        assert_eq!(al.lobby().recent_games.len(), 1);
        assert_eq!(server.stored_games().len(), 1);
    }
}

#[test]
fn a_member_finds_their_settings_ladder_and_games_as_they_left_them() {
    let server = TestClub::new();
    let [_al, bo] = server.al_and_bo(X_WINS);
    let mut store = server.store_of(&bo);
    store.save_setting(Setting::Level(Level::Hard.into()));
    store.add_to_record(&ladder_game(X_WINS), None);
    store.save_game(SavedGame::new(ladder_game("b2 a1")));

    let server = server.restarted();
    let mut store = server.store_of(&TestVisitor::member(&server.club, "bo"));
    assert_eq!(store.settings().level, Level::Hard.into());
    assert_eq!(store.ladder().progress_on(Rules::CLASSIC).rung.number(), 2);
    assert_eq!(store.unfinished(), [ladder_game("b2 a1")]);

    let games = store.past_games().page(None).unwrap().games;
    let winners: Vec<_> = games.iter().map(GameRecord::winner).collect();
    assert_eq!(winners, [Some(Seat::First), Some(Seat::Second)]);
    assert_eq!(names_in(&games[1]), [Some("bo".into()), Some("al".into())]);
    assert_eq!(server.stored_games().len(), 1);

    let mut anothers = server.store_of(&TestVisitor::member(&server.club, "cy"));
    assert!(anothers.unfinished().is_empty());
}

#[test]
fn a_member_finds_their_analysis_board_and_is_told_when_it_outgrows_the_limit() {
    let server = TestClub::new();
    let mut store = server.store_of(&TestVisitor::member(&server.club, "al"));
    let mut study = Study::from(Imported::from(Game::new(Rules::RENJU)));
    let mut with_more_text = |letter: &str| {
        study.tree.annotation_mut(NodeId::ROOT).add_comment(&letter.repeat(100 * 1024));
        SavedStudy::new(GameId(1), &study, NodeId::ROOT, None, true)
    };
    let saved = with_more_text("a");
    store.save_study(saved.clone());
    store.save_study(with_more_text("b"));
    store.save_study(with_more_text("c"));
    assert_eq!(store.take_notices(), ["Cannot save this board: it is over 128 KiB"]);

    let server = server.restarted();
    assert!(server.store_of(&TestVisitor::member(&server.club, "al")).studies() == [saved]);
    assert!(server.store_of(&TestVisitor::member(&server.club, "bo")).studies().is_empty());
}

#[test]
fn a_guest_who_is_remembered_keeps_what_the_visit_has_brought() {
    let mut server = TestClub::new();
    let mut guest = TestVisitor::guest(&server.club, "cy");
    let mut store = server.store_of(&guest);
    store.add_to_record(&ladder_game(X_WINS), None);
    guest.ask(ClubRequest::RememberMe).unwrap();
    assert_eq!(guest.receive_news(), [], "the code is told before it is stored");
    server.save();
    guest.receive_news();
    let profile = guest.visitor.profile.clone();
    store.transfer_to(profile.member.unwrap());

    let server = server.restarted();
    let back = TestVisitor::guest(&server.club, &profile.members_code.unwrap().to_string());
    let mut store = server.store_of(&back);
    assert_eq!(store.ladder().progress_on(Rules::CLASSIC).rung.number(), 2);
    assert_eq!(store.past_games().page(None).unwrap().games.len(), 1);
}

#[test]
fn a_members_games_are_paged_without_gap_or_repeat() {
    let mut server = TestClub::new();
    let al = TestVisitor::member(&server.club, "al");
    let mut store = server.store_of(&al);
    for _ in 0..600 {
        store.add_to_record(&ladder_game(X_WINS), None);
    }
    server.save();

    assert!(store.past_games().page(None).unwrap().older.is_some());
    let (stats, _) = store.past_games().count_games().unwrap();
    assert_eq!(
        stats.by_opponent().map(|(.., opponent_stats)| opponent_stats.score.games()).sum::<u64>(),
        600
    );
}

#[test]
fn a_tournament_goes_on_and_is_not_charged_for_the_time_that_the_server_was_down() {
    let server = TestClub::new();
    let terms = TournamentTerms {
        rules: Rules::CLASSIC,
        opening: Opening::Free,
        clock: CLOCK,
        length: Duration::from_secs(600),
    };
    let [mut al, mut bo] = ["al", "bo"].map(|name| TestVisitor::member(&server.club, name));
    al.ask(ClubRequest::StartTournament(terms)).unwrap();
    bo.ask(ClubRequest::JoinTournament).unwrap();
    let start = Instant::now();
    server.club.sweep(start);
    al.receive_news();
    bo.receive_news();
    al.play_with(&bo, X_WINS);
    server.club.sweep(start + Duration::from_secs(120));

    let server = server.restarted();
    let [mut al, _bo] = ["al", "bo"].map(|name| TestVisitor::member(&server.club, name));
    server.club.sweep(start + Duration::from_secs(3600));
    al.receive_news();
    let view = al.lobby().tournament.clone().unwrap();
    assert_eq!(view.stage, TournamentStage::Open { minutes_left: 8 });
    assert_eq!(view.placings[0].entrant.points(), 2);
    assert!(view.placings[0].game.is_some());
}

#[test]
fn a_tournament_game_comes_back_in_its_swap2_opening_and_is_scored_by_the_final_marks() {
    let server = TestClub::new();
    let length = Duration::from_secs(600);
    let terms =
        TournamentTerms { rules: Rules::GOMOKU, opening: Opening::Swap2, clock: CLOCK, length };
    let [mut al, mut bo] = ["al", "bo"].map(|name| TestVisitor::member(&server.club, name));
    al.ask(ClubRequest::StartTournament(terms)).unwrap();
    bo.ask(ClubRequest::JoinTournament).unwrap();
    let mut now = Instant::now();
    server.club.sweep(now);
    al.receive_news();
    bo.receive_news();

    // Each stone has its own time limit, though one player places all three.
    assert!(al.is_to_move());
    for square in ["h8", "a1", "i8"] {
        server.club.sweep(now);
        now += TIME_FOR_FIRST_MOVE - Duration::from_secs(1);
        server.club.sweep(now);
        al.play_with(&bo, square);
    }
    bo.ask_table(Request::Choose(Swap2Choice::AddTwo));
    al.play_with(&bo, "c1");

    let mut server = server.restarted();
    let [mut al, bo] = ["al", "bo"].map(|name| TestVisitor::member(&server.club, name));
    assert!(bo.is_to_move());
    al.play_with(&bo, "j8");
    al.ask_table(Request::Choose(Swap2Choice::Take(Mark::O)));
    al.play_with(&bo, "e1 k8 g1 l8");
    assert_eq!(al.standings(), ["bo 1662?", "al 1338?"]);
    assert_eq!(al.lobby().tournament.clone().unwrap().terms, terms);

    server.save();
    let game = &server.stored_games()[0];
    assert_eq!((game.first_mark, game.opening_stones()), (Mark::O, 5));
}

#[test]
fn a_rating_comes_back_less_certain_after_a_year_away() {
    let mut server = TestClub::new();
    let _players = server.al_and_bo(X_WINS);
    server.save();
    let settle = "UPDATE ratings SET deviation = 60";
    server.database.connection.execute_batch(settle).unwrap();
    let server = server.restarted();
    assert_eq!(TestVisitor::guest(&server.club, "cy").standings(), ["al 1662", "bo 1338"]);

    let go_back_a_year = "UPDATE ratings SET as_of = as_of - 365 * 24 * 60 * 60";
    server.database.connection.execute_batch(go_back_a_year).unwrap();

    let server = server.restarted();
    assert_eq!(TestVisitor::guest(&server.club, "cy").standings(), ["al 1662?", "bo 1338?"]);
}
