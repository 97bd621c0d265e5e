use std::path::{Path, PathBuf};
use std::sync::Arc;

use sonmat_diagnostics::{Diagnostics, Place, text};
use sonmat_pack::import::{Imported, Importer};
use sonmat_pack::{Change, Draft, Patch, folder_of};
use sonmat_tables::{Files, Folder, Source};

use crate::Pack;

/// Loads a pack, or an Unreal export or an RPG Maker project as a pack, with a profile and overrides.
#[derive(Clone, Debug, Default)]
pub struct Loader {
    profile: Option<PathBuf>,
    patches: Vec<PathBuf>,
    overrides: Vec<(String, String)>,
    keep_going: bool,
}

/// Data that has been read and imported, and not yet checked.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Prepared {
    pub draft: Draft,
    findings: Diagnostics,
    imported: Option<Arc<Files>>,
}

impl Loader {
    /// A loader with nothing set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads an export through this profile, and not the `profile.toml` in its folder.
    pub fn profile(mut self, path: impl Into<PathBuf>) -> Self {
        self.profile = Some(path.into());
        self
    }

    /// Lays a patch file over the data. Patches go on in order, and before any [`Self::set`].
    pub fn patch(mut self, path: impl Into<PathBuf>) -> Self {
        self.patches.push(path.into());
        self
    }

    /// Replaces the value at an address such as `units.ogre.atk`. The files are left as they are.
    pub fn set(mut self, address: impl Into<String>, value: impl ToString) -> Self {
        self.overrides.push((address.into(), value.to_string()));
        self
    }

    /// Loads despite bad rows. They stay in [`Pack::diagnostics`], and an analysis leaves out whoever depends on them.
    pub fn keep_going(mut self) -> Self {
        self.keep_going = true;
        self
    }

    /// Loads a folder: a pack if it has a `sonmat.toml`, and an export otherwise.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Pack, Diagnostics> {
        self.read(&Folder::new(folder_of(path.as_ref())?))
    }

    /// As [`Self::open`], from any source of files.
    pub fn read(&self, source: &dyn Source) -> Result<Pack, Diagnostics> {
        self.compile(&self.prepare(source)?)
    }

    /// The slow half of [`Self::read`], which overrides do not bear on.
    #[doc(hidden)]
    pub fn prepare(&self, source: &dyn Source) -> Result<Prepared, Diagnostics> {
        let mut imported =
            self.importer(source)?.map(|importer| importer.import(source)).transpose()?;
        let findings =
            imported.as_mut().map(|own| std::mem::take(&mut own.findings)).unwrap_or_default();
        let draft = imported.as_ref().map_or_else(|| Draft::read(source), Imported::draft);
        let draft = draft.map_err(|failure| merged(&findings, failure))?;
        Ok(Prepared { draft, findings, imported: imported.map(|own| own.files.into()) })
    }

    /// The quick half of [`Self::read`]: applies the overrides, and compiles.
    #[doc(hidden)]
    pub fn compile(&self, prepared: &Prepared) -> Result<Pack, Diagnostics> {
        let Prepared { draft, mut findings, imported } = prepared.clone();
        let mut inner = (self.overridden(draft).and_then(Draft::compile))
            .map_err(|failure| merged(&findings, failure))?;
        if imported.is_none() && !inner.sources.is_empty() {
            recall_import_faults(&inner, &mut findings);
        }
        findings = merged(&findings, inner.findings);
        if findings.has_errors() && !self.keep_going {
            return Err(findings);
        }
        inner.findings = findings;
        Ok(Pack { inner: inner.into(), imported, rules_hash: Default::default() })
    }

    /// The files of a source that these changes touch, with just those values replaced. It writes nothing.
    #[doc(hidden)]
    pub fn edited_files(
        &self,
        source: &dyn Source,
        changes: &[Change],
    ) -> Result<Files, Diagnostics> {
        match self.importer(source)? {
            Some(importer) => importer.edited_files(source, changes),
            None => Draft::edited_files(source, changes),
        }
    }

    #[cfg(feature = "import")]
    fn importer(&self, source: &dyn Source) -> Result<Option<Box<dyn Importer>>, Diagnostics> {
        crate::importers::detect(source, self.profile.as_deref())
    }

    #[cfg(not(feature = "import"))]
    fn importer(&self, source: &dyn Source) -> Result<Option<Box<dyn Importer>>, Diagnostics> {
        if self.profile.is_none() && source.has(sonmat_pack::MANIFEST) {
            return Ok(None);
        }
        Err(Diagnostics::of_error(
            "no-importer",
            Place::file(sonmat_pack::MANIFEST),
            text!("this is not a pack, and this build of Sonmat reads only packs"),
            text!(
                "write one with `sonmat import FOLDER --out DIR`, or turn the feature `import` on"
            ),
        ))
    }

    fn overridden(&self, mut draft: Draft) -> Result<Draft, Diagnostics> {
        let mut failures = Diagnostics::default();
        for file in self.patches.iter().map(|path| path.to_string_lossy()) {
            draft.overlay(&Patch::read(&Folder::new(""), &file)?, &file)?;
        }
        for (address, value) in &self.overrides {
            failures.append(draft.set(address, value).err().unwrap_or_default());
        }
        if failures.has_errors() { Err(failures) } else { Ok(draft) }
    }
}

fn merged(first: &Diagnostics, second: Diagnostics) -> Diagnostics {
    let mut all = first.clone();
    all.append(second);
    all.tidy();
    all
}

/// An import marks a skill that it could not read as unused. Loaded on its own, the pack must not forget that.
fn recall_import_faults(pack: &sonmat_pack::Pack, findings: &mut Diagnostics) {
    for (skill, _) in
        pack.skills.entries().filter(|(_, info)| info.usage == sonmat_pack::SkillUse::Unused)
    {
        let id = &pack.rules.skills[skill].id;
        let (place, message) = (
            Place::default().address(format!("skills.{id}.use")),
            text!("the skill `{id}` is left out of every figure", id),
        );
        findings.warning(
            "unused-skill",
            place,
            message,
            text!("if the import could not read it, fix the export and import again"),
        );
    }
}
