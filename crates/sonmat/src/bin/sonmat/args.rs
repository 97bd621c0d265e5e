//! The arguments that commands share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Parser, Subcommand, ValueEnum};
use sonmat::{Diagnostics, Language, Loader, Party, RunOptions, Text, text};
use sonmat_lab::Workers;

use crate::progress::Bar;
use crate::usage::read_by;
use crate::{analyze, diff, fight, import, inspect, new, replay, schema, sim, study, tune};

/// A combat engine and balance lab: who is too strong, why, and which numbers fix it.
#[derive(Parser)]
#[command(name = "sonmat", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Print JSON to standard output
    #[arg(long, global = true)]
    pub json: bool,
    /// The language of messages, tables and reports
    #[arg(long, global = true, default_value = "en")]
    pub lang: Lang,
}

#[derive(Subcommand)]
pub enum Command {
    /// Rank the characters of a pack, your own sheets, an Unreal export or an RPG Maker project, and write the balance report
    Analyze(analyze::Arguments),
    /// Turn your own sheets, an Unreal export or an RPG Maker project into a pack that you can edit, or suggest a profile
    Import(import::Arguments),
    /// Show one exported file or spreadsheet as Sonmat reads it
    Inspect(inspect::Arguments),
    /// List every fault of a pack or an export
    Check(Input),
    /// Play one fight, and print its log
    Fight(fight::Arguments),
    /// Play a recording again, and check that each event is the same
    Replay(replay::Arguments),
    /// Play many fights, and give the win rate and a meter for each unit
    Sim(sim::Arguments),
    /// Fight everyone against everyone, and find what players will pick
    Matrix(study::MatrixArguments),
    /// Find what each stat and skill is worth
    Weights(study::WeightsArguments),
    /// Plot DPS, a win rate or a clear rate over the steps of some values
    Sweep(study::SweepArguments),
    /// Find the smallest change that meets some targets, and write it as a patch
    Tune(tune::Arguments),
    /// Tell what a change to the data did, as Markdown for a pull request
    Diff(diff::Arguments),
    /// Start from a copy of an example
    New(new::Arguments),
    /// Print the JSON Schema of a manifest or a profile, for completion in editors
    Schema { of: schema::Kind },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

impl Command {
    /// The folder that file names in messages are relative to.
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Analyze(args) => Some(&args.input.path),
            Self::Import(args) => Some(&args.path),
            Self::Check(input) => Some(&input.path),
            Self::Fight(args) => Some(&args.input.path),
            Self::Sim(args) => Some(&args.input.path),
            Self::Matrix(args) => Some(&args.study.input.path),
            Self::Weights(args) => Some(&args.study.input.path),
            Self::Sweep(args) => Some(&args.study.input.path),
            Self::Tune(args) => Some(&args.input.path),
            Self::Replay(_)
            | Self::Inspect(_)
            | Self::Schema { .. }
            | Self::Diff(_)
            | Self::New(_)
            | Self::Completions { .. } => None,
        }
    }
}

#[derive(Args, Clone)]
pub struct Input {
    /// The folder of a pack, your own sheets, an Unreal export or an RPG Maker project
    pub path: PathBuf,
    #[command(flatten)]
    pub loading: Loading,
}

#[derive(Args, Clone)]
pub struct Loading {
    /// How to read an export [default: profile.toml in its folder]
    #[arg(long, value_name = "FILE")]
    pub profile: Option<PathBuf>,
    /// Lay a patch over the data for this run
    #[arg(long, value_name = "FILE")]
    pub patch: Vec<PathBuf>,
    /// Replace a value for this run, such as units.ogre.atk=60
    #[arg(long, value_name = "TABLE.ROW.COLUMN=VALUE", value_parser = read_by(assignment))]
    pub set: Vec<(String, String)>,
}

impl Loading {
    /// A loader that leaves the data as it is.
    pub fn unchanged(&self) -> Loader {
        self.profile.iter().fold(Loader::new(), Loader::profile)
    }

    pub fn is_as_written(&self) -> bool {
        self.patch.is_empty() && self.set.is_empty()
    }

    pub fn loader(&self) -> Loader {
        let loader = self.patch.iter().fold(self.unchanged(), Loader::patch);
        self.set.iter().fold(loader, |loader, (address, value)| loader.set(address, value))
    }
}

impl Input {
    /// The arguments that load the same data again.
    pub fn arguments(&self) -> Vec<String> {
        let Loading { profile, patch, set } = &self.loading;
        let files = profile
            .iter()
            .map(|file| ("--profile", file))
            .chain(patch.iter().map(|file| ("--patch", file)));
        let files = files.flat_map(|(flag, file)| [flag.to_owned(), file.display().to_string()]);
        let values = set
            .iter()
            .flat_map(|(address, value)| ["--set".to_owned(), format!("{address}={value}")]);
        [self.path.display().to_string()].into_iter().chain(files).chain(values).collect()
    }

    /// The same data, with this as its `analysis.policy`.
    pub fn played_by(&self, policy: Option<&String>) -> Self {
        let mut input = self.clone();
        input.loading.set.extend(policy.map(|name| ("analysis.policy".to_owned(), name.clone())));
        input
    }

    pub fn open(&self) -> Result<sonmat::Pack, Diagnostics> {
        open(self.loading.loader(), &self.path)
    }
}

/// Goes on past the rows that an import has left out, but refuses a pack with bad rows, whose values are stand-ins.
pub fn open(loader: Loader, path: &Path) -> Result<sonmat::Pack, Diagnostics> {
    loader.keep_going().open(path)?.sound().cloned()
}

#[derive(Args)]
pub struct Sides {
    /// A unit or a team, or a party with commas between; knight+sword is a unit with one more status
    #[arg(long, value_name = "ID")]
    pub a: String,
    /// The other side
    #[arg(long, value_name = "ID")]
    pub b: String,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Args)]
pub struct Play {
    /// The level of all on side A
    #[arg(long, value_name = "N", requires = "b", value_parser = clap::value_parser!(u16).range(1..))]
    level: Option<u16>,
    /// Who plays side A: random, greedy, search, search:ROLLOUTS or a policy of the pack; with commas, one for each unit
    #[arg(long, value_name = "NAME", requires = "b")]
    policy: Option<String>,
    /// The level of all on side B
    #[arg(long, value_name = "N", requires = "b", value_parser = clap::value_parser!(u16).range(1..))]
    level_b: Option<u16>,
    /// Who plays side B
    #[arg(long, value_name = "NAME", requires = "b")]
    policy_b: Option<String>,
    /// Side B cannot fall, so that a loop or a lock can be watched
    #[arg(long, requires = "b")]
    immortal_b: bool,
}

impl Play {
    pub fn parties(&self, a: &str, b: &str) -> [Party; 2] {
        let [a, b] = [(a, self.level, &self.policy), (b, self.level_b, &self.policy_b)].map(
            |(units, level, policy)| Party::new(units).at_level(level).played_by(policy.clone()),
        );
        [a, b.immortal(self.immortal_b)]
    }
}

impl Sides {
    pub fn parties(&self) -> [Party; 2] {
        self.play.parties(&self.a, &self.b)
    }
}

#[derive(Args)]
pub struct Subject {
    /// The character to measure; with --b, the side whose win rate counts
    #[arg(long, value_name = "ID")]
    pub a: Option<String>,
    /// The opponent of --a
    #[arg(long, value_name = "ID", requires = "a")]
    pub b: Option<String>,
}

#[derive(Args, Clone)]
pub struct Simulation {
    /// The same seed gives the same bytes
    #[arg(long, default_value_t = RunOptions::default().seed)]
    pub seed: u64,
    /// The fights behind each figure
    #[arg(long, value_parser = clap::value_parser!(u64).range(RunOptions::RUNS))]
    pub runs: Option<u64>,
    /// Fight until the 95% half-width is at most this: 0.5% of a win rate, or of a DPS figure; --runs is then a cap
    #[arg(long, value_name = "ERROR", value_parser = read_by(error))]
    pub target_error: Option<f64>,
    /// How many threads to use, which never changes a result [default: all cores]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=i64::from(Workers::MOST)))]
    pub threads: Option<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Lang {
    En,
    Ko,
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::En => Self::English,
            Lang::Ko => Self::Korean,
        }
    }
}

impl Simulation {
    /// Runs a job on the threads asked for, under a progress bar.
    pub fn run<T: Send>(
        &self,
        language: Language,
        job: impl FnOnce(&RunOptions) -> Result<T, Diagnostics> + Send,
    ) -> Result<T, Diagnostics> {
        let workers = Workers::new(self.threads)?;
        let mut options =
            RunOptions::default().seed(self.seed).runs(self.runs.unwrap_or(0)).language(language);
        options.target_error = self.target_error;
        options.progress = Arc::new(Bar::new(language));
        workers.run(|| job(&options))
    }
}

fn assignment(text: &str) -> Result<(String, String), Text> {
    let (name, value) = text.split_once('=').ok_or(text!("it needs an `=`"))?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

fn error(text: &str) -> Result<f64, Text> {
    Some(sonmat_lab::share(text)?)
        .filter(|error| RunOptions::TARGET_ERRORS.contains(error))
        .ok_or(text!("give from 0.01% up to 50%, such as `0.5%` or `0.005`"))
}
