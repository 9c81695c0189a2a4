//! The review.

use tictactoe::Square;

use crate::app::review::{Mode, Reviewing};
use crate::coach::commentary;
use crate::coach::{Review, Tip, mover_after};
use crate::text::import::share_line;
use crate::text::words::Wording;
use crate::text::words::{capitalized, joined};
use crate::ui::prelude::*;
use crate::ui::widgets::{Board, Graph, Headline, MoveList, Panel, news, title};

/// The graph's height, its row of pointers included.
const GRAPH_ROWS: std::ops::RangeInclusive<u16> = 3..=14;

pub struct ReviewScreen<'a>(pub &'a Reviewing, pub View<'a>);

impl StatefulWidget for ReviewScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Self(reviewing @ Reviewing { review, index, mode, .. }, view @ View { theme, .. }) =
            self;
        let (rules, index, game) = (review.game.rules(), *index, reviewing.position());
        let Some(layout) =
            GameLayout::for_review(rules, area).filter(|_| !matches!(mode, Mode::Sharing))
        else {
            return render_share_line(review, area, buffer, theme);
        };
        let GameLayout { header, headline, board, panel, alignment, .. } = layout;
        let mut shown =
            Board { cursor: game.moves().last().copied(), ..Board::new(&game, board, theme) };
        let (heading, mut words) = match mode {
            Mode::Line(line, last) => about_line(review, index, line, *last),
            _ => about_move(review, index, &mut shown),
        };
        // A frame around the last move would hide what it has done to the small boards.
        shown.cursor.take_if(|_| rules.small_board_side().is_some());
        targets.cursor = board.centre(game.moves().last().copied().unwrap_or(rules.centre()));
        shown.render(board.area(), buffer);
        Headline(heading, alignment).render(headline, buffer);

        let header = header.inner(Margin::new(1, 0));
        let (title, summary) = (title([capitalized(rules), String::new()]), progress(review));
        let room = header.width.saturating_sub(title.width() as u16 + 2);
        title.render(header, buffer);
        summary.fit(room).right_aligned().render(header, buffer);

        words.extend(news(view));
        let [text, graph, moves] = divide(panel, alignment);
        Panel(&words, alignment).render(text, buffer);
        Graph(review, index, theme).render(graph, buffer, targets);
        MoveList { moves: review.game.moves(), review: Some((review, index)), theme }
            .render(moves, buffer, targets);
    }
}

/// Divides the room among the words, the graph and the moves, in that order. None depends on the
/// move on show, so that nothing jumps.
fn divide(panel: Rect, alignment: Alignment) -> [Rect; 3] {
    let wanted = match panel.width {
        _ if alignment == Alignment::Center => 3,
        ..24 => 4,
        24..56 => 8,
        _ => 6,
    };
    let words =
        if panel.height >= wanted + GRAPH_ROWS.start() { wanted } else { panel.height.min(4) };
    let rest = panel.height - words;
    let graph = (rest * 3 / 5 / 2 * 2).clamp(*GRAPH_ROWS.start(), *GRAPH_ROWS.end()).min(rest);
    panel.layout(&Layout::vertical([Length(words), Length(graph), Fill(1)]))
}

fn phrase(Wording { long, short }: Wording) -> Phrase {
    Phrase::new(long).or(short)
}

fn progress(review: &Review) -> Phrase {
    match (review.has_glanced(), review.next_round(), commentary::summary(review)) {
        (false, ..) => Phrase::default(),
        (_, Some(_), Wording { long, short }) => {
            Phrase::new(format!("{long}; looking deeper")).or(short + "...")
        }
        (_, None, summary) => phrase(summary),
    }
}

/// The headline and the words for a move of the game. It marks on the board what they speak of.
fn about_move<'a>(
    review: &'a Review,
    index: usize,
    board: &mut Board<'a>,
) -> (Phrase, Vec<Phrase>) {
    let (count, accent) = (review.game.moves().len(), board.theme.accent());
    let place = format!("{} of {count}", index + 1);
    let heading = match index < count {
        true => Phrase::new(format!("Review: move {place}")).or(format!("Review: {place}")),
        false => Phrase::new(format!("Review: {} to move", mover_after(index))),
    };
    let Some(judged) = review.judged(index) else {
        let best =
            review.rating(index).and_then(|rating| rating.best.as_ref()).filter(|_| index == count);
        board.cursor = best.map(|tip| tip.square).or(board.cursor);
        board.about = best.map_or(&[], |tip| &tip.about);
        return (heading, about_position(review, index, best));
    };
    let punishment = commentary::punishment(review, index, &judged);
    let better = judged
        .better
        .filter(|better| better.equals.len() == 1)
        .map(|better| &better.tip)
        .filter(|tip| !tip.about.is_empty());
    // In a small board that is marked whole, the better square would be lost.
    let told = better.filter(|_| review.game.rules().small_board_side().is_none());
    board.about = told
        .or(punishment.as_ref().map(|punishment| punishment.reply))
        .map_or(&[], |tip| &tip.about);
    board.notes =
        judged.better.map(|better| (judged.mover, better.equals.iter().take(9).copied().collect()));

    let style = if judged.verdict.is_some() { accent } else { Style::new() };
    let judgement = phrase(commentary::judgement(review, index, &judged)).styled(style);
    let rest = [
        commentary::better(&judged),
        commentary::chances(&judged),
        punishment.map(|punishment| punishment.words),
    ];
    (heading, [judgement].into_iter().chain(rest.into_iter().flatten().map(phrase)).collect())
}

fn about_position(review: &Review, index: usize, best: Option<&Tip>) -> Vec<Phrase> {
    let mover = mover_after(index);
    let Some((tip, chance)) = best.zip(review.chance(index)) else {
        return vec![Phrase::new(if review.has_glanced() {
            "Not rated"
        } else {
            "Coach is thinking"
        })];
    };
    let chance = chance.for_side(mover);
    vec![
        Phrase::new(tip),
        Phrase::new(format!("{mover}'s chance: {chance}")).or(format!("{mover}: {chance:#}")),
    ]
}

fn about_line(
    review: &Review,
    index: usize,
    line: &[Square],
    last: usize,
) -> (Phrase, Vec<Phrase>) {
    let is_better = review.judged(index).is_some_and(|judged| judged.better.is_some());
    let (kind, place) =
        (if is_better { "Better" } else { "Best" }, format!("{} of {}", last + 1, line.len()));
    let heading = Phrase::new(format!("{kind} line: {place}")).or(format!("{kind}: {place}"));
    let named = |(step, square): (usize, &Square)| {
        if step == last { format!("[{square}]") } else { square.to_string() }
    };
    let this = format!("{} at {}", mover_after(index + last), line[last]);
    let instead = review.game.moves().get(index).map(|played| {
        Phrase::new(format!("In place of move {}, {played}:", index + 1))
            .or(format!("In place of {played}:"))
    });
    let moves = Phrase::new(joined(line.iter().enumerate().map(named), " "))
        .or(joined(line[last..].iter().take(4), " "));
    (heading, vec![Phrase::new(this), instead.unwrap_or(Phrase::new("From here:")), moves])
}

/// It runs from edge to edge, so that selecting it takes nothing else along.
fn render_share_line(review: &Review, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let line = Phrase::new(share_line(&review.game)).styled(theme.accent());
    let how = "Copied, if your terminal allows that; if not, select it. To open it, paste it into the menu.";
    let words = [line, Phrase::default(), Phrase::new(how)];
    let text = Text::from_iter(words.iter().flat_map(|phrase| phrase.wrap(area.width)));
    let place = centred(area, area.width, text.height() as u16);
    text.render(place, buffer);
}
