//! A battle as bytes, and a battle under edited rules.

use std::sync::Arc;

use sonmat_diagnostics::{Diagnostics, Place, Text, text};
use sonmat_engine::{Battle, LoadError, Saved, Sink};
use xxhash_rust::xxh3::xxh3_64;

use crate::Pack;

/// Starts a snapshot. Then come the format, the rules' hash, the state, and a checksum of all before it. Numbers are little-endian.
const MAGIC: &[u8] = b"SONMAT-BATTLE";
const FORMAT: u32 = 2;

fn refusal(code: &'static str, message: Text, remedy: Text) -> Diagnostics {
    Diagnostics::of_error(code, Place::default(), message, remedy)
}

fn damaged() -> Diagnostics {
    refusal(
        "damaged-file",
        text!("the snapshot is cut short or damaged"),
        text!("restore an earlier one"),
    )
}

impl Pack {
    /// A battle of this pack as bytes, with a format version, the rules' hash and a checksum.
    pub fn snapshot(&self, battle: &Battle) -> Result<Vec<u8>, Diagnostics> {
        if !battle.plays_by(&self.inner.rules) {
            return Err(refusal(
                "other-rules",
                text!("the battle is not one of this pack"),
                text!("ask the pack that started or reloaded it"),
            ));
        }
        let saved = battle.save().map_err(|fault| self.explain(&fault))?;
        let mut bytes = [MAGIC, &FORMAT.to_le_bytes(), &self.rules_hash().to_le_bytes()].concat();
        rmp_serde::encode::write_named(&mut bytes, &saved).map_err(|_| {
            refusal(
                "bad-setup",
                text!("a fighter has a policy that is not the pack's"),
                text!("play it by the pack or by the host"),
            )
        })?;
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        Ok(bytes)
    }

    /// The battle of a snapshot, with the same future. It refuses one that was taken under other rules.
    pub fn restore(&self, snapshot: &[u8]) -> Result<Battle, Diagnostics> {
        match self.read_snapshot(snapshot)? {
            (saved, true) => self.load(saved),
            _ => Err(refusal(
                "other-rules",
                text!("the snapshot was taken under other rules"),
                text!("restore it with that pack, or go on under this one with `restore_edited`"),
            )),
        }
    }

    /// As [`Self::restore`], and as [`Self::reload`] if the tables have been edited since.
    pub fn restore_edited(
        &self,
        snapshot: &[u8],
        sink: &mut impl Sink,
    ) -> Result<Battle, Diagnostics> {
        let (saved, has_same_rules) = self.read_snapshot(snapshot)?;
        let mut battle = self.load(saved)?;
        if !has_same_rules {
            self.reload(&mut battle, sink)?;
        }
        Ok(battle)
    }

    /// Has a running battle go on under this pack's rules. If it cannot, it is left as it was.
    ///
    /// Ids of units and shots stay. Look up those of skills, stats and the rest again.
    pub fn reload(&self, battle: &mut Battle, sink: &mut impl Sink) -> Result<(), Diagnostics> {
        battle
            .reload(Arc::clone(&self.inner.rules), sink)
            .map_err(|error| self.explain_refusal(&error))
    }

    fn load(&self, saved: Saved) -> Result<Battle, Diagnostics> {
        Battle::load(Arc::clone(&self.inner.rules), saved)
            .map_err(|error| self.explain_refusal(&error))
    }

    fn explain_refusal(&self, error: &LoadError) -> Diagnostics {
        match error {
            LoadError::Fault(fault) => self.explain(fault).into(),
            LoadError::Damaged => damaged(),
            _ => {
                refusal("other-rules", error.text(), text!("undo that edit, or start a new battle"))
            }
        }
    }

    /// What a snapshot holds, and whether it was taken under these rules.
    fn read_snapshot(&self, snapshot: &[u8]) -> Result<(Saved, bool), Diagnostics> {
        let (body, checksum) = snapshot.split_last_chunk().ok_or_else(damaged)?;
        let (format, rest) =
            body.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or_else(damaged)?;
        let (hash, state) = rest.split_first_chunk().ok_or_else(damaged)?;
        let hash = u64::from_le_bytes(*hash);
        match u32::from_le_bytes(*format) {
            _ if xxh3_64(body) != u64::from_le_bytes(*checksum) => Err(damaged()),
            1 => {
                let saved = rmp_serde::from_slice(state)
                    .ok()
                    .and_then(Saved::from_format_1)
                    .ok_or_else(damaged)?;
                Ok((
                    saved,
                    hash == self.rules_hash() || hash == self.inner.draft.rules_hash_without_ties(),
                ))
            }
            FORMAT => Ok((
                rmp_serde::from_slice(state).map_err(|_| damaged())?,
                hash == self.rules_hash(),
            )),
            format => {
                let message = text!(
                    "the snapshot has format {format}, and this Sonmat reads up to {FORMAT}",
                    format,
                    FORMAT
                );
                Err(refusal("unknown-format", message, text!("update Sonmat")))
            }
        }
    }
}
