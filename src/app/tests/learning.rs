//! Reviews, past games and puzzles.

use super::*;

#[test]
fn a_past_game_is_played_on_without_counting_twice_or_ousting_a_kept_game() {
    let mut driver = against_cpu(PlayAs::X);
    for square in ["1", "2", "4"] {
        driver.keys(square).think();
    }
    let kept = driver.keys("\r9").think().moves();
    let stored = changes(&driver).len();
    driver.keys("\x1b").choose("Past games").keys("\r").think_it_through();
    assert_eq!(driver.keys("b\r").think().moves(), "a1 b2 b1 c1 a3 a2");
    driver.keys("6").think();
    assert!(!driver.effects.iter().any(|effect| matches!(effect, Effect::ResumeGame(_))));
    assert_eq!((changes(&driver).len(), driver.keys("\x1b\r").moves()), (stored, kept));
}

#[test]
fn a_paste_opens_a_review_only_from_the_menu_and_a_bad_one_says_why() {
    let paste = |text: &str| Event::Paste(Some(text.into()));
    assert_eq!(Driver::two_players("classic").send(paste("a1")).app.context(), Context::Board);
    let mut driver = Driver::menu();
    assert!(driver.send(paste("a1 a1")).app.model.notices[0].contains("move 2"));
    assert_eq!(
        driver
            .send(paste("H8 I9"))
            .keys("?xc")
            .effects
            .iter()
            .filter(|it| **it == Effect::Copy("gomoku: h8 i9".into()))
            .count(),
        1
    );
    assert_eq!(driver.keys("\x1b\r").moves(), "h8 i9");
    assert_eq!(driver.app.model.series.record.players[1], Player::Cpu(Level::Hard));
}

#[test]
fn a_puzzle_is_neither_recorded_nor_kept() {
    let mut driver = Driver::menu();
    driver.choose("Puzzles").think();
    while driver.app.context() == Context::Puzzle {
        driver.keys("t").think().keys("\r").think();
    }
    assert_eq!(driver.list().1, "Next puzzle");
    assert_eq!(driver.choose("Main menu").list().1, "Start: you vs CPU");
    assert!(
        changes(&driver).is_empty()
            && driver.effects.contains(&Effect::CountPuzzle(tictactoe::Rules::CLASSIC, None))
    );
}
