use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use sonmat_diagnostics::{Diagnostic, Diagnostics, Severity, text};
use sonmat_engine::rules::{Cue, Shape};
use sonmat_engine::{
    Battle, CueId, Fault, FaultKind, Origin, ProjectileKind, ResourceId, Setup, ShapeId, SignalId,
    SkillId, StatId, StatusId, UnitKind,
};
use sonmat_feel::Feel;
use sonmat_pack::Party;
use sonmat_tables::Files;

use crate::Loader;

/// A game's rules, loaded and checked.
#[derive(Clone, Debug)]
pub struct Pack {
    pub(crate) inner: Arc<sonmat_pack::Pack>,
    pub(crate) imported: Option<Arc<Files>>,
    pub(crate) rules_hash: Arc<OnceLock<u64>>,
}

impl Pack {
    /// Loads a pack or an export from a folder. [`Loader`] has the options.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Diagnostics> {
        Loader::new().open(path)
    }

    /// For the bindings, which are released with this crate.
    #[doc(hidden)]
    pub fn compiled(&self) -> &sonmat_pack::Pack {
        &self.inner
    }

    /// The errors, warnings and notes from loading.
    pub fn diagnostics(&self) -> &Diagnostics {
        &self.inner.findings
    }

    /// [`Self::diagnostics`], and the faults that would stop each unit as it entered a fight.
    pub fn check(&self) -> Diagnostics {
        let (pack, mut findings) = (&self.inner, self.inner.findings.clone());
        if pack.characters().next().is_none() {
            findings.warning(
                "no-characters",
                pack.place("tables.units"),
                text!("the pack has no character"),
                text!("add a row to `units`"),
            );
        }
        for unit in pack.characters().filter(|unit| pack.fault_behind(*unit).is_none()) {
            if let Err(fault) = self.battle(Setup::versus(&[unit], &[unit]), 0) {
                let found = findings.push(self.explain(&fault));
                // A unit with no health can still be analysed, against the dummy.
                if fault.kind() == FaultKind::BadSetup {
                    found.severity = Severity::Warning;
                }
            }
        }
        findings.tidy();
        findings
    }

    /// Whether every row of the rules is as it was written. Only [`Loader::keep_going`] gives a pack where it is not.
    pub fn is_sound(&self) -> bool {
        self.inner.is_sound()
    }

    /// This pack if it is sound, and otherwise its faults. A bad row has only stand-ins, and a figure from those would
    /// mislead. Only an analysis can leave it out.
    pub fn sound(&self) -> Result<&Self, Diagnostics> {
        if self.is_sound() { Ok(self) } else { Err(self.diagnostics().clone()) }
    }

    /// The number of rows in each table.
    pub fn counts(&self) -> BTreeMap<String, usize> {
        self.inner.draft.counts()
    }

    /// The files of the pack that an export was turned into, without overrides.
    pub fn imported(&self) -> Option<&Files> {
        self.imported.as_deref()
    }

    /// Whether its battles are played in rounds.
    pub fn has_turns(&self) -> bool {
        self.inner.rules.turns.is_some()
    }

    /// One unit, team or trainer against another, or several with commas between, each played by its policy.
    pub fn versus(&self, a: &str, b: &str) -> Result<Setup, Diagnostics> {
        self.inner.versus(a, b)
    }

    /// As [`Self::versus`], for sides that may have a level and a policy.
    pub fn versus_parties(&self, a: &Party, b: &Party) -> Result<Setup, Diagnostics> {
        self.inner.versus_parties(a, b)
    }

    /// Starts a battle.
    pub fn battle(&self, setup: Setup, seed: u64) -> Result<Battle, Fault> {
        Battle::new(Arc::clone(&self.inner.rules), setup, seed)
    }

    /// Camera shake, trails and afterimages for a battle of this pack.
    pub fn feel(&self) -> Feel {
        Feel::new(Arc::clone(&self.inner.rules))
    }

    /// The same for the same rules, whatever their files' names, encodings, comments and labels.
    pub fn rules_hash(&self) -> u64 {
        *self.rules_hash.get_or_init(|| self.inner.draft.rules_hash())
    }

    /// A hit shape of this pack, for a host that draws it or looks for what it touches.
    pub fn shape(&self, shape: ShapeId) -> &Shape {
        &self.inner.rules.shapes[shape]
    }

    /// A row of this pack's `effects`.
    pub fn cue(&self, cue: CueId) -> &Cue {
        &self.inner.rules.cues[cue]
    }

    /// The id of a kind of projectile of this pack.
    pub fn id_of_projectile(&self, kind: ProjectileKind) -> &str {
        &self.inner.rules.projectiles[kind].id
    }

    /// A battle's fault, with its place in this pack's files.
    pub fn explain(&self, fault: &Fault) -> Diagnostic {
        self.inner.explain(fault)
    }

    /// The kind of unit with this id.
    pub fn unit(&self, id: &str) -> Option<UnitKind> {
        self.inner.rules.units.find(|unit| unit.id == id)
    }

    /// The skill with this id.
    pub fn skill(&self, id: &str) -> Option<SkillId> {
        self.inner.rules.skills.find(|skill| skill.id == id)
    }

    /// The status with this id.
    pub fn status(&self, id: &str) -> Option<StatusId> {
        self.inner.rules.statuses.find(|status| status.id == id)
    }

    /// The stat with this name.
    pub fn stat(&self, name: &str) -> Option<StatId> {
        self.inner.stat(name)
    }

    /// The resource with this name.
    pub fn resource(&self, name: &str) -> Option<ResourceId> {
        self.inner.rules.resources.find(|resource| sonmat_tables::same_column(&resource.id, name))
    }

    /// The signal with this name, if a trigger waits for it.
    pub fn signal(&self, name: &str) -> Option<SignalId> {
        self.inner.rules.signals.find(|signal| signal.eq_ignore_ascii_case(name))
    }

    /// The id of a kind of unit of this pack.
    pub fn id_of_unit(&self, kind: UnitKind) -> &str {
        &self.inner.rules.units[kind].id
    }

    /// The id of a skill, status or trigger of this pack.
    pub fn id_of(&self, origin: Origin) -> &str {
        self.inner.rules.id_of(origin)
    }
}
