//! What one running instance last saw of the unfinished games. Comparing that with the file shows
//! what other instances have changed.

use super::files::games::{InstanceId, StoredGame};
use crate::play::GameId;

/// One running instance's view of `game.txt`.
#[derive(Default)]
pub struct KnownGames {
    pub instance: InstanceId,
    /// The games that this instance has loaded or saved, each as it last saw it.
    pub games: Vec<StoredGame>,
    /// The file's bytes at the last comparison with those games, so that an unchanged file is not
    /// parsed again.
    pub compared_bytes: Option<Vec<u8>>,
}

impl KnownGames {
    /// Takes a game out, and returns a predicate for whether a stored game is that one, and may be
    /// changed.
    pub fn take(&mut self, id: GameId) -> impl Fn(&StoredGame) -> bool + use<> {
        let instance = self.instance;
        let last_seen = self.games.extract_if(.., |known| known.game.id == id).next();
        move |stored| {
            let is_own = stored.game.id == id && stored.saved_by == Some(instance);
            is_own || Some(stored) == last_seen.as_ref()
        }
    }
}
