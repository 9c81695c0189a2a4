//! Drives an [`App`] in tests, standing in for the clock, the pool and the disk.

use std::task::Waker;
use std::time::{Duration, Instant};

use super::{
    App, Choices, Complaint, Effect, Event, Invitation, Key, Model, Reach, Screen, Venue, playing,
    puzzle,
};
use crate::coach::{Job, ThinkOptions, TimeShare};
use crate::play::club::{Club, ClubLimits, Identity, Member};
use crate::play::{Person, Player, Recall, Settings, Table, Viewer};
use crate::store::Store;
use crate::text::words::{joined, lower};

pub struct Driver {
    pub app: App,
    pub now: Instant,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    pub job: Option<Job>,
    store: Store,
    club: Option<Club>,
    member: Option<Member>,
    table: Option<Table>,
    pub viewer: Option<Viewer>,
    /// Requests and news wait to be delivered by hand.
    pub is_delayed: bool,
    pub think_options: ThinkOptions,
}

impl Driver {
    pub fn new(settings: Settings, opponent: Option<Player>) -> Self {
        let mut model = Model::new(settings, Vec::new(), Instant::now());
        if let Some(opponent) = opponent {
            model.start([Player::LOCAL, opponent]);
        }
        Self::of(App::new(model))
    }

    pub fn of(app: App) -> Self {
        let think_options = ThinkOptions { time: Duration::from_secs(600), seed: Some(1) };
        let mut driver = Self {
            app,
            now: Instant::now(),
            effects: Vec::new(),
            job: None,
            store: Store::off(),
            club: None,
            member: None,
            table: None,
            viewer: None,
            is_delayed: false,
            think_options,
        };
        driver.send(Event::Resize(80, 24));
        driver
    }

    pub fn menu() -> Self {
        Self::new(Settings::default(), None)
    }

    pub fn two_players(board: &str) -> Self {
        let settings = Settings { rules: board.parse().unwrap(), ..Settings::default() };
        Self::new(settings, Some(Player::LOCAL))
    }

    /// A host whose friend has not come yet.
    pub fn host() -> Self {
        Self::host_of("classic")
    }

    pub fn host_of(board: &str) -> Self {
        let mut host =
            Self::new(Settings { rules: board.parse().unwrap(), ..Settings::default() }, None);
        host.sit_at(Table::new(host.app.model.series_to_host()));
        host.send(Event::Hosting(Invitation {
            lines: [("192.0.2.7", Reach::Anywhere), ("10.0.0.7", Reach::SameNetwork)]
                .map(|(ip, reach)| (format!("ssh -p 2222 abcd-efgh-jkmn@{ip}"), reach))
                .into(),
            listening_on: "0.0.0.0:2222 (every interface)".into(),
            fingerprint: "SHA256:0Oll57I7bkXgHBmsAkleIOG/chE+wPVpcadCJANZrMc".into(),
            is_key_temporary: false,
        }));
        host
    }

    fn sit_at(&mut self, table: Table) {
        self.viewer = Some(table.join(self.app.model.person(), Waker::noop().clone()));
        self.table = Some(table);
    }

    pub fn join(&mut self) -> Self {
        let club = Club::around(self.table.clone().unwrap(), ClubLimits::STANDARD);
        let mut guest = Self::visiting(self.club.get_or_insert(club), Venue::HostsTable, "", None);
        self.exchange(&mut guest);
        guest
    }

    pub fn visiting(club: &Club, venue: Venue, user: &str, key: Option<&str>) -> Self {
        let identity =
            Identity { user: user.into(), key: key.map(Into::into), origin: [192, 0, 2, 1].into() };
        let (member, welcome) = club.admit(identity, Waker::noop().clone());
        let (app, viewer) = App::visiting(venue, Settings::default(), welcome, Instant::now());
        let mut visitor = Self::of(app);
        (visitor.member, visitor.viewer) = (Some(member), viewer);
        visitor
    }

    /// Brings a host and a guest up to date.
    pub fn exchange(&mut self, guest: &mut Self) {
        while self.hear() | guest.hear() {}
    }

    /// Delivers the oldest news, if there is any.
    pub fn hear(&mut self) -> bool {
        let news = self.viewer.as_ref().and_then(|viewer| viewer.news().next());
        let event =
            news.map(Event::News).or_else(|| self.member.as_mut()?.lobby_news().map(Event::Lobby));
        event.map(|event| self.send(event)).is_some()
    }

    pub fn ask_table(&mut self, effect: &Effect) {
        if let (&Effect::Request(revision, request), Some(viewer)) = (effect, &self.viewer)
            && let Err(refusal) = viewer.request(revision, request)
        {
            self.send(Event::Refused(refusal));
        }
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let mut replies = Vec::new();
        for effect in self.app.update(event, self.now) {
            match &effect {
                Effect::Think(job) => self.job = Some(job.clone()),
                Effect::StopThinking => self.job = None,
                Effect::Open(series) => self.sit_at(Table::new(series.clone())),
                Effect::StopHosting => (self.table, self.viewer) = (None, None),
                &Effect::ReadGames(end) => {
                    replies.push(Event::Games(end, self.store.past_games().page(end).unwrap()));
                }
                &Effect::ReadPractice(rules) => {
                    replies.push(Event::Practice(self.store.practice(rules, Recall::Everything)()))
                }
                &Effect::CountPuzzle(rules, missed) => self.store.count_puzzle(rules, missed),
                &Effect::Club(request) => {
                    let granted = self
                        .member
                        .as_mut()
                        .map(|member| member.request(request, &mut self.viewer));
                    replies.extend(granted.and_then(Event::of_club_reply));
                }
                Effect::Record(record) => self.store.add_to_record(record),
                _ if self.is_delayed => {}
                other => self.ask_table(other),
            }
            self.effects.push(effect);
        }
        replies.into_iter().for_each(|reply| _ = self.send(reply));
        while !self.is_delayed && self.hear() {}
        self
    }

    /// Comes to the table if this is a host, or leaves it.
    pub fn toggle_friend(&mut self, friend: &mut Option<Viewer>) {
        let join = |table: &Table| table.join(Person::GUEST, Waker::noop().clone());
        *friend = self.table.as_ref().filter(|_| friend.is_none()).map(join);
        while self.hear() {}
    }

    /// Presses keys a second apart. `\r` is Enter, and `\x1b` is Esc.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            self.now += Duration::from_secs(1);
            self.send(Event::Key(match c {
                '\r' => Key::Enter,
                '\x1b' => Key::Esc,
                '\x7f' => Key::Backspace,
                c => Key::Char(c),
            }));
        }
        self
    }

    /// Types each square of a list.
    pub fn play(&mut self, squares: &str) -> &mut Self {
        for square in squares.split_whitespace() {
            self.keys(&format!("/{square}\r"));
        }
        self
    }

    /// Answers the job that is waiting, if there is one.
    pub fn think(&mut self) -> &mut Self {
        match self.job.take() {
            Some(job) => self.send(Event::Answer(
                job.revision,
                self.think_options.answer(
                    &mut Default::default(),
                    &job.task,
                    &self.think_options.budget(),
                    TimeShare::WHOLE,
                ),
            )),
            None => self,
        }
    }

    pub fn think_it_through(&mut self) -> &mut Self {
        while self.think().job.is_some() {}
        self
    }

    /// Selects a row of the list that is showing, and chooses it.
    pub fn choose(&mut self, label: &str) -> &mut Self {
        assert!(self.list().0.contains(&label), "no {label} in {:?}", self.list());
        while self.list().1 != label {
            self.keys(" ");
        }
        self.keys("\r")
    }

    /// The labels of the list that is showing, and the selected one.
    pub fn list(&self) -> (Vec<&'static str>, &'static str) {
        fn labels<T>(choices: &Choices<T>) -> (Vec<&'static str>, &'static str) {
            (choices.rows.iter().map(|row| row.1).collect(), choices.rows[choices.index].1)
        }
        match &self.app.screen {
            Screen::SeatChoice(choice) => labels(&choice.0),
            Screen::Menu(menu) => labels(&menu.items),
            Screen::Playing(playing::Playing { mode: playing::Mode::Paused(items), .. }) => {
                labels(items)
            }
            Screen::Result(result) => labels(&result.items),
            Screen::Puzzle(puzzle::Puzzling { stage: puzzle::Stage::Set(_, attempt), .. }) => {
                match &**attempt {
                    puzzle::Attempt::Refuted(.., items) | puzzle::Attempt::Solved(items) => {
                        labels(items)
                    }
                    other => panic!("no list on {other:?}"),
                }
            }
            other => panic!("no list on {other:?}"),
        }
    }

    pub fn complaint(&self) -> Option<String> {
        let Screen::Playing(playing) = &self.app.screen else { panic!("not playing") };
        playing.complaint.as_ref().map(|complaint| match complaint {
            Complaint::Refused(why) => why.to_string(),
            Complaint::Mistyped(why) => why.to_string(),
            spent => format!("{spent:?}"),
        })
    }

    pub fn moves(&self) -> String {
        lower(joined(self.app.model.series.game().moves(), " "))
    }
}
