//! A battle as bytes, and a battle under edited rules.

use std::sync::Arc;

use sonmat_diagnostics::{Diagnostics, Place};
use sonmat_engine::{Battle, Misfit, Saved, Sink};
use xxhash_rust::xxh3::xxh3_64;

use crate::Pack;

/// Then come the format, the rules' hash, the state, and a checksum of all before it. Numbers are little-endian.
const MAGIC: &[u8] = b"SONMAT-BATTLE";
const FORMAT: u32 = 1;

fn refusal(code: &'static str, message: impl Into<String>, remedy: &str) -> Diagnostics {
    Diagnostics::of_error(code, Place::default(), message, remedy)
}

fn damaged() -> Diagnostics {
    refusal("damaged-file", "the snapshot is cut short or damaged", "restore an earlier one")
}

impl Pack {
    /// A battle of this pack as bytes, with a format version, the rules' hash and a checksum.
    pub fn snapshot(&self, battle: &Battle) -> Result<Vec<u8>, Diagnostics> {
        if !battle.plays_by(&self.inner.rules) {
            return Err(refusal(
                "other-rules",
                "the battle is not one of this pack",
                "ask the pack that started or reloaded it",
            ));
        }
        let saved = battle.save().map_err(|fault| self.explain(&fault))?;
        let mut bytes = [MAGIC, &FORMAT.to_le_bytes(), &self.rules_hash().to_le_bytes()].concat();
        rmp_serde::encode::write_named(&mut bytes, &saved).map_err(|_| {
            refusal(
                "bad-setup",
                "a fighter has a policy that is not the pack's",
                "play it by the pack or by the host",
            )
        })?;
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        Ok(bytes)
    }

    /// The battle of a snapshot, with the same future. It refuses one that was taken under other rules.
    pub fn restore(&self, snapshot: &[u8]) -> Result<Battle, Diagnostics> {
        match open(snapshot)? {
            (hash, saved) if hash == self.rules_hash() => self.load(saved),
            _ => Err(refusal(
                "other-rules",
                "the snapshot was taken under other rules",
                "restore it with that pack, or go on under this one with `restore_edited`",
            )),
        }
    }

    /// As [`Self::restore`], and as [`Self::reload`] if the tables have been edited since.
    pub fn restore_edited(
        &self,
        snapshot: &[u8],
        sink: &mut impl Sink,
    ) -> Result<Battle, Diagnostics> {
        let (hash, saved) = open(snapshot)?;
        let mut battle = self.load(saved)?;
        if hash != self.rules_hash() {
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
            .map_err(|misfit| self.explain_misfit(&misfit))
    }

    fn load(&self, saved: Saved) -> Result<Battle, Diagnostics> {
        Battle::load(Arc::clone(&self.inner.rules), saved)
            .map_err(|misfit| self.explain_misfit(&misfit))
    }

    fn explain_misfit(&self, misfit: &Misfit) -> Diagnostics {
        match misfit {
            Misfit::Fault(fault) => self.explain(fault).into(),
            Misfit::Damaged => damaged(),
            _ => {
                refusal("other-rules", misfit.to_string(), "undo that edit, or start a new battle")
            }
        }
    }
}

fn open(snapshot: &[u8]) -> Result<(u64, Saved), Diagnostics> {
    let (body, checksum) = snapshot.split_last_chunk().ok_or_else(damaged)?;
    let (format, rest) =
        body.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or_else(damaged)?;
    let (hash, state) = rest.split_first_chunk().ok_or_else(damaged)?;
    match u32::from_le_bytes(*format) {
        _ if xxh3_64(body) != u64::from_le_bytes(*checksum) => Err(damaged()),
        FORMAT => {
            Ok((u64::from_le_bytes(*hash), rmp_serde::from_slice(state).map_err(|_| damaged())?))
        }
        format => {
            let message =
                format!("the snapshot has format {format}, and this Sonmat reads up to {FORMAT}");
            Err(refusal("unknown-format", message, "update Sonmat"))
        }
    }
}
