//! Tests of the state machine, each of which drives a whole app as a player would.

mod analysis;
mod bell;
mod bots;
mod challenges;
mod clocks;
mod endings;
mod given_up;
mod kept_games;
mod ladder;
mod learning;
mod lobby;
mod menu;
mod next_steps;
mod open_tables;
mod people;
mod playing;
mod progress;
mod reviews;
mod square_names;
mod stalling;
mod swap2;
mod variants;
mod winning;
