//! Drivers that play each other: a host and their friends, and the visitors of a club. No socket is
//! involved.

use std::mem;
use std::sync::Arc;
use std::task::Waker;
use std::time::Instant;

use parking_lot::Mutex;

use super::{Driver, Setup};
use crate::app::screens::club::lobby::Row;
use crate::app::{Action, Effect, Invitation, Reach, Screen, SshLine, Venue};
use crate::club::{Club, ClubLimits, Identity, Profile};
use crate::play::Table;
use crate::store::Store;
use crate::tui::{Hosting, Pool, Services};

/// Stands in for a host's SSH server. While it is open it has the club around the host's table.
#[derive(Clone, Default)]
pub(super) struct FakeHosting(Arc<Mutex<Option<Club>>>);

impl Hosting for FakeHosting {
    fn open(&mut self, table: Table, _: &mut Store) -> Result<Invitation, String> {
        *self.0.lock() = Some(Club::for_host(table, ClubLimits::STANDARD));
        let line = |address, reach| SshLine {
            command: format!("ssh -p 2222 abcd-efgh-jkmn@{address}"),
            reach,
        };
        Ok(Invitation {
            lines: [line("192.0.2.7", Reach::Anywhere), line("10.0.0.7", Reach::SameNetwork)]
                .into(),
            listening_on: "0.0.0.0:2222 (every interface)".into(),
            fingerprint: "SHA256:0Oll57I7bkXgHBmsAkleIOG/chE+wPVpcadCJANZrMc".into(),
            is_key_temporary: false,
        })
    }

    fn close(&mut self) {
        *self.0.lock() = None;
    }
}

impl Driver {
    /// Returns a host whose friend has not come yet.
    pub fn hosting(board: &str) -> Self {
        let mut host = Setup::on_board(board).launch();
        host.invite();
        host
    }

    /// Does what the menu's "Invite a friend" does, even in a build that lacks that row.
    pub fn invite(&mut self) -> &mut Self {
        self.execute(Effect::Host(self.app.model.series_to_host()));
        self.receive_all()
    }

    /// Returns someone who has just used this host's invitation.
    pub fn admit_friend(&mut self) -> Self {
        let club = self.fake_hosting.0.lock().clone().expect("the driver is hosting");
        let mut friend = Self::arriving(&club, |_| Venue::HostsTable, "", None);
        catch_up([self, &mut friend]);
        friend
    }

    /// Returns a visitor to a club who has no SSH key.
    pub fn visiting(club: &Club, user: &str) -> Self {
        Self::arriving(club, Venue::club_as, user, None)
    }

    /// Returns a visitor to a club whom it will know again by their key.
    pub fn visiting_with_key(club: &Club, user: &str, key: &str) -> Self {
        Self::arriving(club, Venue::club_as, user, Some(key))
    }

    fn arriving(club: &Club, venue: fn(Profile) -> Venue, user: &str, key: Option<&str>) -> Self {
        let waker = Waker::noop();
        let origin = [192, 0, 2, 1].into();
        let identity = Identity { user: user.into(), key: key.map(Into::into), origin };
        let (visitor, welcome) = club.admit(identity, waker.clone()).unwrap();

        let venue = venue(visitor.profile.clone());
        let pool = Pool::new(0);
        let options = Setup::default().think_options;
        let mut services =
            Services::for_visitor(visitor, Store::off(), pool.clone(), options, waker.clone());
        let app = services.begin_visit(venue, welcome, Instant::now());
        Self::new(app, services, pool)
    }

    /// Goes from a club's menu to a new table that the lobby lists.
    pub fn open_table(&mut self) -> &mut Self {
        self.choose("Play someone").enter()
    }

    /// Goes from a club's menu to the lobby, and down to its first table.
    pub fn select_first_table(&mut self) -> &mut Self {
        self.choose("Play someone").select_in_lobby(|row| matches!(row, Row::Table(_)))
    }

    /// Moves the lobby's selection down to the first row that is wanted.
    #[track_caller]
    pub fn select_in_lobby(&mut self, is_wanted: impl Fn(Row) -> bool) -> &mut Self {
        let Screen::Lobby(lobby) = &self.app.screen else {
            panic!("this is not the lobby");
        };
        let row = lobby.rows().into_iter().position(is_wanted).expect("the lobby has such a row");
        self.act(Action::First);
        for _ in 0..row {
            self.act(Action::Next);
        }
        self
    }

    /// Chooses a row of the lobby.
    #[track_caller]
    pub fn choose_in_lobby(&mut self, wanted: Row) -> &mut Self {
        self.select_in_lobby(|row| row == wanted).enter()
    }

    /// Joins the lobby's first table or, if that has two players, watches it.
    pub fn go_to_first_table(&mut self) -> &mut Self {
        self.select_first_table().enter()
    }

    /// Goes from a club's menu to challenge a member, and back to the lobby.
    pub fn challenge(&mut self, name: &str) -> &mut Self {
        self.choose("Play someone").choose_in_lobby(Row::ChallengeSomeone).type_text(name).enter()
    }

    /// Leaves a friend's game, and answers the question about that.
    pub fn leave_friend(&mut self) -> &mut Self {
        self.act(Action::Quit).choose("Leave")
    }
}

pub fn new_club() -> Club {
    Club::empty(ClubLimits::STANDARD)
}

/// Returns two visitors who are about to play classic. Ann is X, and her key is `ann's key`.
pub fn ann_and_bob(club: &Club) -> [Driver; 2] {
    let mut ann = Driver::visiting_with_key(club, "ann", "ann's key");
    let mut bob = Driver::visiting(club, "bob");
    ann.open_table();
    bob.go_to_first_table();
    catch_up([&mut ann, &mut bob]);
    [ann, bob]
}

/// Delivers pending events to each driver, until none has any left.
pub fn catch_up<const N: usize>(mut drivers: [&mut Driver; N]) {
    let mut has_anyone_received = true;
    while has_anyone_received {
        has_anyone_received = false;
        for driver in &mut drivers {
            has_anyone_received |= driver.receive_one();
        }
    }
}

/// Has two people play a list of moves in turn, starting with `mover`.
pub fn take_turns<'a>(mut mover: &'a mut Driver, mut waiter: &'a mut Driver, squares: &str) {
    for square in squares.split_whitespace() {
        mover.play(square);
        catch_up([mover, waiter]);
        mem::swap(&mut mover, &mut waiter);
    }
}
