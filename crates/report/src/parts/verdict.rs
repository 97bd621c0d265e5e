//! Who the outliers are, and why each is one.

use sonmat_lab::model::{Character, Direction, OddNumber, Quality, Tier};

use crate::Report;
use crate::changes::value;
use crate::numbers::{fixed, points, rate, signed};
use crate::words::say;

/// An element's multiplier that is nearer than this to even is given as no reason.
const NOTABLE: f64 = 0.05;
impl<'a> Report<'a> {
    /// A tier's members, the farthest from its peers first.
    pub(crate) fn in_tier(&self, tier: Tier) -> Vec<&'a Character> {
        let distance =
            |character: &Character| (character.standing.over_peers.unwrap_or(1.0) - 1.0).abs();
        let mut members: Vec<_> = self
            .analysis
            .characters
            .iter()
            .filter(|character| character.standing.tier == tier)
            .collect();
        members.sort_by(|x, y| distance(y).total_cmp(&distance(x)));
        members
    }

    /// The answer in a sentence.
    pub(crate) fn verdict(&self) -> String {
        if self.is_by_dps()
            && self.is_anyone_judged()
            && self.characters().all(|character| character.standing.score == 0.0)
        {
            return self.words.get("verdict-no-damage");
        }
        let named = |tier, key: &str| match self
            .in_tier(tier)
            .iter()
            .map(|own| own.name.as_str())
            .collect::<Vec<_>>()[..]
        {
            [] => None,
            ref few if few.len() <= 4 => Some(say!(self.words, key, names = few.join(", "))),
            ref many => Some(say!(
                self.words,
                &format!("{key}-many"),
                count = many.len(),
                names = many[..3].join(", ")
            )),
        };
        let found: Vec<String> =
            [named(Tier::Op, "verdict-strong"), named(Tier::C, "verdict-weak")]
                .into_iter()
                .flatten()
                .collect();
        match found.is_empty() {
            true if self.is_anyone_judged() => self.words.get("verdict-even"),
            true => self.words.get("verdict-too-few"),
            false => found.join(" "),
        }
    }

    pub(crate) fn is_anyone_judged(&self) -> bool {
        self.characters().any(|character| character.standing.over_peers.is_some())
    }

    pub(crate) fn oddity(&self, odd: &OddNumber) -> String {
        let name = self.number_name(odd.subject.as_ref(), &odd.column);
        say!(
            self.words,
            "why-odd",
            name = name,
            value = value(odd.value),
            usual = crate::trimmed(odd.usual)
        )
    }

    /// The figure that makes it an outlier, and then what sets it apart in that direction.
    pub(crate) fn why(&self, character: &Character, direction: Direction) -> Vec<String> {
        let (words, is_nerf) = (&self.words, direction == Direction::Nerf);
        let mut lines = vec![match (character.worth, &character.duels) {
            _ if self.is_by_dps() => say!(
                words,
                "why-score",
                ratio = fixed(character.standing.over_peers.unwrap_or_default(), 2)
            ),
            (Some(worth), _) if self.is_by_margin() && worth.mean.abs() < 0.1 => {
                words.get(if is_nerf { "why-margin-more" } else { "why-margin-less" })
            }
            (Some(worth), _) => say!(words, "why-worth", worth = points(worth)),
            (None, duels) => say!(
                words,
                "why-wins",
                rate = rate(duels.as_ref().map(|own| own.win_rate).unwrap_or_default())
            ),
        }];
        lines.extend(character.odd.iter().take(2).map(|odd| self.oddity(odd)));
        for duels in character.duels.iter().filter(|_| !self.is_by_dps()) {
            let by_element =
                [("why-offence", duels.offence, 1.0), ("why-exposure", duels.exposure, -1.0)];
            let helps = by_element.into_iter().filter(|(_, times, sign)| {
                (times - 1.0) * sign * if is_nerf { 1.0 } else { -1.0 } >= NOTABLE
            });
            lines.extend(helps.map(|(key, times, _)| say!(words, key, times = fixed(times, 2))));
        }
        let standouts =
            if is_nerf { &character.traits.strengths } else { &character.traits.weaknesses };
        let counts = |quality| {
            matches!(quality, Quality::Basic | Quality::Rotation | Quality::Burst)
                || (quality == Quality::Health && !self.is_by_dps())
        };
        let is_wanted = self.is_by_dps() || lines.len() == 1;
        lines.extend(standouts.iter().find(|standout| is_wanted && counts(standout.quality)).map(
            |standout| {
                say!(
                    words,
                    "why-peers",
                    what = self.quality(standout.quality),
                    change = signed(standout.over_peers * 100.0, 0)
                )
            },
        ));
        if self.is_by_dps() {
            lines.extend(self.main_source(character));
            lines.extend((!is_nerf && character.traits.runs_dry).then(|| words.get("runs-dry")));
        }
        lines
    }
}
