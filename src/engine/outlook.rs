//! Hard's view of a position that the solver has not settled: the prover, and then the timed
//! search with the best estimate that the board has.

use rand::Rng;

use super::game::Goal;
use super::search::gomoku::is_gomoku_like;
use super::search::gomoku::net::ShapeNet;
use super::search::ultimate::net::{Net, NetJudge};
use super::search::{
    Clock, Effort, GomokuPosition, GridPosition, Move, Position, Score, Search, Table,
    UltimatePosition,
};
use crate::{Game, Mark, Square};

#[derive(Debug, Clone, Default)]
pub(super) struct Outlook {
    /// The best move, and what is expected after it.
    pub line: Vec<Square>,
    pub estimates: Vec<(Square, Score)>,
    pub depth: u16,
    /// The winner and the most plies, if `line` is a proven win.
    pub forced: Option<(Mark, u16)>,
    /// Moves after which the opponent has a proven win.
    pub refuted: Vec<Square>,
    /// The search ran out of things to find before it ran out of budget.
    pub has_ended: bool,
}

pub(super) struct Question<'a> {
    pub game: &'a Game,
    pub allowed: &'a [Square],
    /// How many moves to estimate. With none, only a move is wanted.
    pub lines: usize,
    pub report: &'a mut dyn FnMut(&Outlook),
}

pub(super) fn look(
    question: Question,
    table: &mut Table,
    clock: &Clock,
    rng: &mut impl Rng,
) -> Outlook {
    let game = question.game;
    match game.rules() {
        rules if rules.goal() == Goal::LineOfBoards => look_at(
            UltimatePosition::new(game, NetJudge::new(Net::learned())),
            question,
            table,
            clock,
            rng,
        ),
        rules if is_gomoku_like(rules) => {
            look_at(GomokuPosition::new(game, ShapeNet::learned()), question, table, clock, rng)
        }
        _ => look_at(GridPosition::new(game), question, table, clock, rng),
    }
}

fn look_at<P: Position>(
    mut position: P,
    question: Question,
    table: &mut Table,
    clock: &Clock,
    rng: &mut impl Rng,
) -> Outlook {
    let Question { game, allowed, lines, report } = question;
    let (mover, can_prove) = (position.to_move(), is_gomoku_like(game.rules()));
    let mut moves = position.legal_moves();
    moves.retain(|&mv| allowed.contains(&position.square(mv)));
    let mut outlook = Outlook::default();

    // Knowing of a certain loss would not help to choose a move.
    let attackers = [mover, mover.opponent()].into_iter().take(if lines == 0 { 1 } else { 2 });
    let mut undecided = Vec::new();
    for attacker in attackers {
        let first_try = clock.eighths(1);
        if outlook.prove(&mut position, attacker, &first_try) {
            break;
        }
        undecided.extend(first_try.is_spent().then_some(attacker));
    }
    if outlook.is_settled(mover, lines) {
        return outlook;
    }
    moves.retain(|&mv| outlook.is_open(position.square(mv)));

    table.prepare(position.free(), clock);
    let mut search = Search::new(&mut position, Effort::FULL, table, clock.eighths(2));
    if let Some(first) = (!can_prove)
        .then(|| search.winning_run())
        .flatten()
        .filter(|first| lines <= 1 && moves.contains(first))
    {
        moves = vec![first];
    }
    search.begin(&moves, outlook.to_estimate(lines), rng);
    loop {
        search.clock = clock.eighths(if can_prove { 7 } else { 8 });
        outlook.has_ended = loop {
            if search.roots.len() <= usize::from(lines == 0) {
                break true;
            }
            let deepened = search.deepen(outlook.to_estimate(lines));
            // The search sees a win long before the prover has been through every defence.
            if let Some(winner) =
                search.winner().filter(|it| outlook.forced.is_none() && undecided.contains(it))
            {
                undecided.clear();
                outlook.depth = search.depth;
                outlook.prove(search.position, winner, &clock.eighths(7));
                if outlook.is_settled(mover, lines) {
                    return outlook;
                }
                search.roots.retain(|root| outlook.is_open(search.position.square(root.mv)));
            }
            match deepened {
                Ok(true) if lines > 0 => report(outlook.read(&mut search, lines)),
                Ok(true) => {}
                ended => break ended.is_ok(),
            }
        };

        let Some(best) =
            search.roots.first().map(|root| root.mv).filter(|_| outlook.forced.is_none())
        else {
            break;
        };
        search.position.play(best);
        let is_refuted = search.position.final_score().is_none()
            && search.position.prove_win(mover.opponent(), &clock.eighths(4)).is_some();
        search.position.undo(best);
        if !is_refuted || search.roots.len() == 1 {
            break;
        }
        outlook.refuted.push(search.position.square(best));
        search.roots.remove(0);
        search.depth = 0;
    }
    outlook.read(&mut search, lines);
    outlook
}

impl Outlook {
    /// Takes a win for `attacker` as its line, if one is proven in time.
    fn prove(&mut self, position: &mut impl Position, attacker: Mark, clock: &Clock) -> bool {
        let Some(win) = position.prove_win(attacker, clock) else { return false };
        self.line = squares(position, &win.line);
        self.forced = Some((attacker, win.marks - position.marks()));
        self.estimates.clear();
        true
    }

    /// Whether a proof has left nothing to estimate.
    fn is_settled(&self, mover: Mark, lines: usize) -> bool {
        self.forced.is_some_and(|(winner, _)| lines <= 1 || winner != mover)
    }

    /// False of a move that is proven to win.
    fn is_open(&self, square: Square) -> bool {
        self.forced.is_none() || self.line.first() != Some(&square)
    }

    fn to_estimate(&self, lines: usize) -> usize {
        (lines - usize::from(self.forced.is_some())).max(1)
    }

    fn read<P: Position>(&mut self, search: &mut Search<P>, lines: usize) -> &Self {
        let rated = search.roots.iter().take(self.to_estimate(lines));
        let calibrated = |score| (f32::from(score) * P::TUNING.confidence) as Score;
        self.estimates = rated
            .filter_map(|root| Some((search.position.square(root.mv), calibrated(root.score?))))
            .collect();
        self.depth = self.depth.max(search.depth);
        if let (None, Some(best)) = (self.forced, search.roots.first()) {
            let line = search.line(best.mv, self.depth);
            let line = squares(search.position, &line);
            // The table may have lost the end of a line that it gave before.
            if !self.line.starts_with(&line) {
                self.line = line;
            }
        }
        self
    }
}

pub(super) fn squares(position: &impl Position, moves: &[Move]) -> Vec<Square> {
    moves.iter().map(|&mv| position.square(mv)).collect()
}
