//! A self-test for rollback netcode.

use std::collections::VecDeque;

use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_engine::Battle;

/// Rolls a game back after every frame and has it play those frames again, to find the first that comes out otherwise.
///
/// `T` is what the game rolls back: a [`Battle`], or a state of its own that holds one.
///
/// ```
/// # std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))?;
/// # let pack = sonmat::Pack::open("examples/duel")?;
/// # let mut battle = pack.battle(pack.versus("hero", "ogre")?, 7)?;
/// let mut test = sonmat::SyncTest::new(8);
/// while test.next_frame(&mut battle)? < 600 {
///     battle.advance(sonmat::Time::from_millis(16), &mut sonmat::Discard)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SyncTest<T = Battle> {
    depth: u8,
    /// The game and its checksum as each of the latest frames began, from the frame `oldest` on.
    kept: VecDeque<(T, u64)>,
    oldest: u32,
    /// The frame at whose start the game stands.
    frame: u32,
}

impl<T: Clone + AsRef<Battle>> SyncTest<T> {
    /// `depth` is how many frames it goes back: at least 1.
    pub fn new(depth: u8) -> Self {
        Self { depth: depth.max(1), kept: VecDeque::new(), oldest: 0, frame: 0 }
    }

    /// Checks the frame that was just played, and gives the one to play now, from 0. For an earlier one, it has rolled `game` back.
    pub fn next_frame(&mut self, game: &mut T) -> Result<u32, Diagnostics> {
        let checksum = game.as_ref().checksum();
        match self.kept.get((self.frame - self.oldest) as usize) {
            Some((_, first)) if *first == checksum => {}
            Some(_) => {
                return Err(Diagnostics::of_error(
                    "desync",
                    Place::default(),
                    text!(
                        "frame {frame} comes out otherwise after a rollback",
                        frame = self.frame - 1
                    ),
                    text!(
                        "let its commands and its length follow from the frame's number and the battle alone"
                    ),
                ));
            }
            None => {
                self.kept.push_back((game.clone(), checksum));
                if self.kept.len() > usize::from(self.depth) + 1 {
                    self.kept.pop_front();
                    self.oldest += 1;
                }
                game.clone_from(&self.kept[0].0);
                self.frame = self.oldest;
            }
        }
        self.frame += 1;
        Ok(self.frame - 1)
    }
}
