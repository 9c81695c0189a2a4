"""Hard against OpenSpiel's MCTS at Ultimate, with the same time for a move and one thread each.

    pip install open_spiel
    cargo build --release
    python3 benches/openspiel.py

Hard plays through plain mode, as any script could. OpenSpiel is the referee too, so each game
also checks that both programs agree on the rules.
"""

import argparse
import re
import statistics
import subprocess
import time

import pyspiel

GAME = pyspiel.load_game("ultimate_tic_tac_toe")


def square_name(board: int, cell: int) -> str:
    return "abcdefghi"[board % 3 * 3 + cell % 3] + str(board // 3 * 3 + cell // 3 + 1)


PLACES = {square_name(board, cell): (board, cell) for board in range(9) for cell in range(9)}


def is_choosing_board(state) -> bool:
    """In OpenSpiel a free choice of board is an action of its own, before the square."""
    return state.action_to_string(state.legal_actions()[0]).startswith("Choose")


class Hard:
    def __init__(self, options, hard_is_x: bool, seed: int):
        flags = f"--plain --board ultimate --cpu hard --think {options.ms} --seed {seed}"
        self.process = subprocess.Popen(
            [options.program, *flags.split(), "--play-as", "o" if hard_is_x else "x"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)

    def move(self, state) -> None:
        played = next(filter(None, (re.match(r"CPU plays (\w+)", line) for line in self.process.stdout)))
        board, cell = PLACES[played[1].lower()]
        for action in [board, cell] if is_choosing_board(state) else [cell]:
            assert action in state.legal_actions(), f"OpenSpiel refuses {played[1]}"
            state.apply_action(action)

    def hear(self, square: str) -> None:
        self.process.stdin.write(square + "\n")

    def result(self) -> float:
        with self.process:
            last_line = self.process.stdout.read().splitlines()[-1]
        return {"CPU wins!": 1.0, "It's a draw!": 0.5, "You win!": 0.0}[last_line]


def mcts_move(state, seconds: float, seed: int, rates: list[float]) -> str:
    """One search for a whole move: the square comes from the tree that chose the board."""
    bot = pyspiel.MCTSBot(
        GAME, pyspiel.RandomRolloutEvaluator(1, seed), uct_c=2**0.5, max_simulations=10**9,
        max_memory_mb=1000, solve=True, seed=seed, verbose=False, max_wall_clock_time=seconds)
    started = time.perf_counter()
    node = bot.mcts_search(state)
    rates.append(node.explore_count / (time.perf_counter() - started))
    if is_choosing_board(state):
        choice = node.best_child()
        state.apply_action(choice.action)
        node = choice if choice.children else bot.mcts_search(state)
    cell = node.best_child().action
    board = int(re.search(r"board (\d)", state.action_to_string(cell))[1])
    state.apply_action(cell)
    return square_name(board, cell)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--ms", type=int, default=100, help="time for a move")
    parser.add_argument("--program", default="target/release/tictactoe")
    options = parser.parse_args()

    results, rates = [], []
    for number in range(options.games):
        side, state = number % 2, GAME.new_initial_state()
        hard = Hard(options, side == 0, number)
        while not state.is_terminal():
            if state.current_player() == side:
                hard.move(state)
            else:
                hard.hear(mcts_move(state, options.ms / 1000, 1000 * number + len(state.history()), rates))
        results.append(hard.result())
        assert results[-1] == (state.returns()[side] + 1) / 2, "the programs disagree on the result"

    won, drawn, lost = (results.count(points) for points in (1.0, 0.5, 0.0))
    print(f"Hard: {won} won, {drawn} drawn, {lost} lost: {statistics.mean(results):.1%}")
    print(f"OpenSpiel: {statistics.median(rates):,.0f} simulations a second (median)")


if __name__ == "__main__":
    main()
