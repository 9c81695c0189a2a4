//! Tests that the graph hides no blunder, and never contradicts the comment beside it.

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::{Just, prop_oneof};
use proptest::sample::Index;
use proptest::{prop_assert, prop_assert_eq, proptest};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;
use tictactoe::{Level, Mark, Rules};

use super::{Graph, LABEL_WIDTH, moves_to_plot};
use crate::app::Target;
use crate::coach::testing::{cpu_game, nodes, review_from};
use crate::coach::{Review, Verdict};
use crate::ui::theme::{Charset, Palette, Theme};
use crate::ui::view::Targets;

const THEME: Theme = Theme { charset: Charset::Ascii, palette: Palette::Basic };

proptest! {
    #[test]
    fn the_move_on_show_and_as_many_blunders_as_fit_have_columns_of_their_own(
        verdicts in vec(weighted(0.2, prop_oneof![Just(Verdict::Mistake), Just(Verdict::Blunder)]), 1..400),
        shown in proptest::arbitrary::any::<Index>(),
        room in 1..70_usize,
    ) {
        let shown = shown.index(verdicts.len());
        let verdict_on = |index: usize| verdicts.get(index).copied().flatten();
        let plotted = moves_to_plot(0..verdicts.len(), shown, room, verdict_on);

        prop_assert_eq!(plotted.len(), room.min(verdicts.len()));
        prop_assert!(plotted.is_sorted_by(|earlier, later| earlier < later));
        prop_assert!(plotted.contains(&shown));

        let is_other_blunder = |&index: &usize| index != shown && verdict_on(index) == Some(Verdict::Blunder);
        let blunders = (0..verdicts.len()).filter(is_other_blunder).count();
        prop_assert_eq!(plotted.into_iter().filter(is_other_blunder).count(), blunders.min(room - 1));
    }
}

/// A graph that has been drawn.
struct Drawn {
    buffer: Buffer,
    targets: Targets,
}

impl Drawn {
    fn new(review: &Review, shown: usize, width: u16, height: u16) -> Self {
        let area = Rect::new(0, 0, width, height);
        let mut drawn = Self { buffer: Buffer::empty(area), targets: Targets::default() };
        Graph { review, shown, theme: THEME }.render(area, &mut drawn.buffer, &mut drawn.targets);
        drawn
    }

    /// Returns the area that leads to a move when it is clicked.
    fn column_of(&self, index: usize) -> Option<Rect> {
        let mut targets = self.targets.clickable.iter();
        targets.find(|(_, target)| *target == Target::Row(index)).map(|&(area, _)| area)
    }

    fn has_sign(&self, column: Rect, sign: &str) -> bool {
        column.positions().any(|position| self.buffer[position].symbol() == sign)
    }

    /// Reads a bar by its colour: the halves of a row that are X's, less those that are O's.
    fn lead_of_x(&self, column: Rect) -> i32 {
        let middle = column.height / 2 - 1;
        let mut lead = 0;
        for y in column.top()..column.bottom() {
            let cell = &self.buffer[(column.x, y)];
            let halves = match cell.symbol() {
                "#" => 2,
                "." | "'" => 1,
                _ => continue,
            };
            let owner = if y < middle { Mark::X } else { Mark::O };
            assert_eq!(Some(cell.fg), THEME.mark(owner).fg);
            lead += if owner == Mark::X { halves } else { -halves };
        }
        lead
    }
}

#[track_caller]
fn assert_agrees_with_review(drawn: &Drawn, review: &Review, index: usize) {
    let judged = review.judged(index).unwrap();
    let column = drawn.column_of(index).unwrap();
    assert_eq!(drawn.has_sign(column, "?"), judged.verdict.is_some());

    let lead = drawn.lead_of_x(column);
    let percent = judged.after.for_side(judged.mover).percent();
    assert!(if percent >= 50 { lead >= 0 } else { lead <= 0 }, "{lead} for {percent}%");

    if judged.verdict == Some(Verdict::Blunder)
        && let Some(previous) = index.checked_sub(1).and_then(|index| drawn.column_of(index))
    {
        let rise = lead - drawn.lead_of_x(previous);
        assert!(if judged.mover == Mark::X { rise < 0 } else { rise > 0 }, "move {index}");
    }
}

#[test]
fn at_every_size_each_bar_agrees_with_the_review_and_no_mistake_goes_unmentioned() {
    let game = cpu_game(Rules::ULTIMATE, [Level::Easy; 2], 1, usize::MAX);
    let review = review_from(&game, 0, &nodes(2_000));
    let moves = 0..game.moves().len();
    let is_blunder = |index| review.judged(index).unwrap().verdict == Some(Verdict::Blunder);
    assert!(review.mistakes().any(is_blunder));

    for width in LABEL_WIDTH + 1..=120 {
        for shown in moves.clone() {
            let height = Graph::SHORTEST + 2 * (width % 3);
            let drawn = Drawn::new(&review, shown, width, height);
            assert!(drawn.has_sign(drawn.column_of(shown).unwrap(), "^"));

            for index in moves.clone().filter(|&index| drawn.column_of(index).is_some()) {
                assert_agrees_with_review(&drawn, &review, index);
            }
            let is_one_left_out = review.mistakes().any(|index| drawn.column_of(index).is_none());
            assert_eq!(drawn.has_sign(drawn.buffer.area, "+"), is_one_left_out);
        }
    }
}
