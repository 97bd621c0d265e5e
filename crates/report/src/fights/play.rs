//! Each character's range, from careless to best play.

use sonmat_lab::model::{Character, Play};
use sonmat_pack::Yardstick;

use crate::Report;
use crate::block::{Block, Cell};
use crate::chart::{self, Span, tier_class};
use crate::numbers::{count, fixed};
use crate::parts::anchor;
use crate::words::say;

/// Of a larger roster, the drawing has those whose ranges are widest.
const MOST_DRAWN: usize = 20;
/// A gain of this much under best play could change a tier.
const NOTABLE_GAIN: f64 = 0.1;

fn width(play: &Play) -> f64 {
    play.best.mean - play.careless.mean
}

impl<'a> Report<'a> {
    fn plays(&self) -> impl Iterator<Item = (&'a Character, &'a Play)> {
        self.analysis
            .characters
            .iter()
            .filter_map(|character| Some((character, character.play.as_ref()?)))
    }

    /// Who played the characters, as a sentence.
    pub(crate) fn player(&self) -> String {
        let analysis = self.analysis;
        let is_named = analysis.yardstick == Yardstick::Encounters
            && analysis.encounters.iter().all(|encounter| encounter.policy.is_some());
        let changed = self.plays().filter(|(_, play)| play.policy != "pack").count();
        match &analysis.settings.policy {
            _ if is_named => self.words.get("player-named"),
            Some(name) => say!(self.words, "player-setting", name = name),
            None if changed == 0 => self.words.get("player-own"),
            None => say!(self.words, "player-competent", count = changed),
        }
    }

    /// A caveat that names the characters that the search plays much better than their ranked
    /// policy does.
    pub(crate) fn unranked_gains(&self) -> Option<String> {
        let gaining =
            self.plays().filter(|(_, play)| play.best.mean - play.competent.mean >= NOTABLE_GAIN);
        let names: Vec<String> = gaining.map(|(own, _)| self.name(own)).collect();
        (!names.is_empty())
            .then(|| say!(self.words, "caveat-best-play", names = self.some_of(&names)))
    }

    pub(super) fn play(&self) -> Vec<Block> {
        let mut plays: Vec<_> = self.plays().collect();
        if plays.iter().all(|(_, play)| width(play) == 0.0 && play.searched == 0) {
            return Vec::new();
        }
        plays.sort_by(|x, y| width(y.1).total_cmp(&width(x.1)));
        let span = |(character, play): &(&Character, &Play)| {
            let [careless, competent, best] =
                [play.careless, play.competent, play.best].map(|rate| 100.0 * rate.mean);
            Span {
                label: self.name(character),
                link: Some(anchor("who", character)),
                group: None,
                class: tier_class(Some(character.standing.tier)),
                range: [careless.min(competent), competent, best.max(careless)],
                text: [careless, competent, best].map(|rate| fixed(rate, 0)).join(" · "),
            }
        };
        let spans: Vec<Span> = plays.iter().take(MOST_DRAWN).map(span).collect();
        let figure =
            if self.analysis.yardstick == Yardstick::Duels { "duels" } else { "encounters" };
        let legend = [("even", "key-competent"), ("whisker", "key-range")]
            .map(|(class, key)| (class.to_owned(), self.words.get(key)));
        let markup =
            chart::spans(&self.words.get(&format!("chart-play-{figure}")), &legend, 0.0, &spans);
        let row = |(own, play): &(&Character, &Play)| {
            let rates = [play.careless, play.own, play.competent, play.best].map(Cell::rate);
            let searched =
                Cell::or_none((play.searched > 0).then(|| Cell::plain(play.searched as f64)));
            let best = Cell::or_none(
                (play.best_policy != play.policy).then(|| Cell::code(&play.best_policy)),
            );
            [self.character_cell(own)]
                .into_iter()
                .chain(rates)
                .chain([Cell::code(&play.policy), best, searched])
                .collect()
        };
        let search = self.analysis.search;
        let effort = say!(
            self.words,
            if search.searched > 0 { "play-searched" } else { "play-unsearched" },
            searched = search.searched,
            characters = search.characters,
            fights = count(search.fights as f64),
            rollouts = search.rollouts
        );
        vec![
            self.aside(&format!("play-{figure}")),
            Block::drawing(markup),
            self.table(
                "character careless own-policy competent best-play played-by best-by searched",
                plays.iter().map(row),
            ),
            Block::Aside(effort),
        ]
    }
}
