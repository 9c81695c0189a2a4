//! The training samples for five in a row. A sample is far larger than a move, so games are kept as
//! moves, and are replayed whenever their samples are needed.

use crate::engine::search::gomoku::GomokuPosition;
use crate::engine::search::gomoku::layout::AXES;
use crate::engine::search::gomoku::net::patterns::PatternTable;
use crate::engine::search::gomoku::net::{GomokuNet, Role};
use crate::engine::search::{MoveIndex, Position};
use crate::engine::train::self_play::RecordedMove;
use crate::{FiveRule, Game, Mark};

pub(in crate::engine::train) struct PlayedGame {
    pub opening: Game,
    pub moves: Vec<RecordedMove>,
}

/// One position, with its value target and its policy target.
pub(super) struct Sample {
    pub mover: Role,
    pub squares: Vec<SampleSquare>,
    /// The index of the square that should rank first, if the net has embeddings of that square.
    pub best: Option<usize>,
    pub target: f32,
}

/// The numbers of the rows that add up to one embedding.
type EmbeddingRows = [u16; AXES + 2];

pub(super) struct SampleSquare {
    /// The rows of the mover's embedding, and of the opponent's.
    pub rows: [EmbeddingRows; 2],
    /// Whether the square is among the moves to choose from.
    pub is_choice: bool,
}

impl PlayedGame {
    /// Replays the game, and appends a sample for each position. `net` is needed only to build the
    /// position, and is never evaluated.
    pub(super) fn add_samples(&self, net: &GomokuNet, samples: &mut Vec<Sample>) {
        let rule = self.opening.rules().five_rule().expect("the game is of five in a row");
        let mut position = GomokuPosition::new(&self.opening, net);
        for recorded in &self.moves {
            // The search never evaluates a position with a four to block.
            if position.must_block().is_none() {
                samples.push(sample_of(&position, rule, recorded));
            }
            position.play(recorded.played);
        }
    }
}

fn sample_of(position: &GomokuPosition, rule: FiveRule, recorded: &RecordedMove) -> Sample {
    let mut choices = Vec::new();
    position.list_promising_moves(&mut choices);
    choices.sort_by_key(|listed| listed.mv);

    let viewers = [position.to_move(), position.to_move().opponent()];
    let mut squares = Vec::new();
    let mut best = None;
    for mv in position.active_squares().iter() {
        if mv == recorded.best {
            best = Some(squares.len());
        }
        squares.push(SampleSquare {
            rows: viewers.map(|viewer| embedding_rows(position, rule, viewer, mv)),
            is_choice: choices.binary_search_by_key(&mv, |listed| listed.mv).is_ok(),
        });
    }
    Sample { mover: Role::of(position.to_move(), rule), squares, best, target: recorded.target }
}

fn embedding_rows(
    position: &GomokuPosition,
    rule: FiveRule,
    viewer: Mark,
    mv: MoveIndex,
) -> EmbeddingRows {
    let role = Role::of(viewer, rule);
    let patterns = PatternTable::get();
    let [across, down, falling, rising] =
        position.lines_through(mv).map(|line| patterns.number_for(viewer, line));
    let own = role.own_row(position.threat_info(viewer, mv).combination);
    let opponents = role.opponents_row(position.threat_info(viewer.opponent(), mv).combination);
    [across, down, falling, rising, own, opponents]
}
