//! What was proposed, as the report shows it.

use sonmat_diagnostics::Diagnostics;
use sonmat_engine::rules::Row;
use sonmat_pack::Yardstick;

use super::characters::Measurements;
use crate::dps::Roster;
use crate::encounters::Gauntlet;
use crate::fights::Lab;
use crate::model::{Direction, Proposal, ProposedChange, Shift, Snapshot};
use crate::ranking::{Rating, Ratings};
use crate::tune::{Number, Plan, Proposals, Tweak};

/// The name of the skill, status or other unit that a number belongs to.
pub(super) fn subject_of(lab: &Lab<'_>, number: &Number) -> Option<String> {
    let pack = lab.pack;
    let name = match number.row {
        Row::Unit(unit) if pack.units[unit].ranked => return None,
        Row::Unit(unit) => &pack.units[unit].name,
        Row::Skill(skill) => &pack.skills[skill].name,
        Row::Status(status) => &pack.status_names[status],
        Row::Projectile(kind) => return Some(pack.rules.projectiles[kind].id.clone()),
    };
    Some(name.get(lab.options.language).to_owned())
}

fn changes(lab: &Lab<'_>, tweaks: &[Tweak]) -> Vec<ProposedChange> {
    let change = |Tweak { number, to, .. }: &Tweak| ProposedChange {
        change: lab.pack.change(number.edit.path(), number.edit.value, *to),
        subject: subject_of(lab, number),
        column: number.table_and_column().1.to_owned(),
        place: lab.pack.place(number.edit.path()),
    };
    tweaks.iter().map(change).collect()
}

fn direction(sign: f64) -> Direction {
    if sign < 0.0 { Direction::Nerf } else { Direction::Buff }
}

/// Nerfs and then buffs, the worst of each first, and last the changes to enemies.
pub(super) fn describe(
    measured: &Measurements<'_>,
    gauntlet: &Gauntlet<'_>,
    yardstick: Yardstick,
    before: &Ratings,
    (proposed, shifts): (&Proposals, &[Vec<Shift>]),
) -> Result<Vec<Proposal>, Diagnostics> {
    let (lab, pack, mut proposals) = (measured.lab, measured.lab.pack, Vec::new());
    let mut plans: Vec<&Plan> = proposed.plans.iter().collect();
    let distance = |plan: &Plan| before.get(&plan.unit).map_or(0.0, Rating::distance);
    plans.sort_by(|x, y| x.sign.total_cmp(&y.sign).then(distance(y).total_cmp(&distance(x))));
    let patched = measured.roster.after(&proposed.edits, &[], &measured.roster.options)?;
    let standings = [&measured.roster, &patched].map(Roster::standings);
    for plan in plans {
        let snapshot = |roster: &Roster<'_>,
                        standing: &crate::model::Standing,
                        rating: Option<&Rating>| {
            let figure =
                |wanted| rating.and_then(|rating| rating.figure).filter(|_| yardstick == wanted);
            Snapshot {
                tier: rating.map(|rating| rating.tier(&pack.analysis.tiers)).unwrap_or_default(),
                score: standing.ranking_score(&pack.analysis),
                over_median: standing.over_median,
                rotation: roster.figures[&plan.unit].rotation.dps,
                burst: roster.figures[&plan.unit].burst.dps,
                win_rate: figure(Yardstick::Duels),
                worth: figure(Yardstick::Encounters),
                clear_rate: None,
            }
        };
        let after = if plan.is_verified || plan.tweaks.is_empty() {
            snapshot(&patched, &standings[1][&plan.unit], plan.after.as_ref())
        } else {
            let edits: Vec<_> =
                proposed.edits.iter().cloned().chain(plan.tweaks.iter().map(Tweak::edit)).collect();
            let tried = patched.after(&edits, &[], &measured.roster.options)?;
            snapshot(&tried, &tried.standings()[&plan.unit], plan.after.as_ref())
        };
        proposals.push(Proposal {
            character: pack.rules.units[plan.unit].id.clone(),
            encounter: None,
            direction: direction(plan.sign),
            changes: changes(lab, &plan.tweaks),
            verified: plan.is_verified,
            limited: plan.is_limited,
            before: snapshot(&measured.roster, &standings[0][&plan.unit], before.get(&plan.unit)),
            after,
        });
    }
    for adjustment in &proposed.adjustments {
        let (encounter, shift) =
            (gauntlet.stages[adjustment.stage].encounter, &shifts[adjustment.stage][0]);
        let [before, after] = [shift.before, shift.after]
            .map(|rate| Snapshot { clear_rate: Some(rate), ..Snapshot::default() });
        proposals.push(Proposal {
            character: encounter.enemy.units.clone(),
            encounter: Some(encounter.id.clone()),
            direction: direction(adjustment.sign),
            changes: changes(lab, &adjustment.tweaks),
            verified: true,
            limited: false,
            before,
            after,
        });
    }
    Ok(proposals)
}
