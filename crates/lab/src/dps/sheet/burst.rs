//! Burst DPS: the ultimate, every skill once, and basic attacks in the time left.

use sonmat_engine::SkillId;
use sonmat_formula::floor;
use sonmat_pack::Pack;

use super::{Basic, Sum};
use crate::dps::accounts::Account;
use crate::dps::kit::{Kit, Move};

/// `opener` ends with the ultimate, if the burst has one. `buffed` is the kit under that ultimate's buffs.
pub(crate) fn burst(
    kit: &Kit,
    buffed: &Kit,
    opener: &[SkillId],
    basic: Option<SkillId>,
    pack: &Pack,
) -> Sum {
    let mut sum = Sum::over(pack.analysis.burst_seconds);
    let mut buff_ends = 0.0;
    for skill in opener.iter().filter_map(|id| kit.skill(*id)) {
        let is_last = Some(&skill.id) == opener.last();
        if cast(&mut sum, skill) && is_last {
            buff_ends = elapsed(&sum)
                + skill.buffs.iter().map(|(_, duration)| *duration).fold(0.0, f64::max);
        }
    }
    let in_force = |sum: &Sum| if elapsed(sum) < buff_ends { buffed } else { kit };

    let mut attacks = kit.rotation(&pack.rules);
    attacks.retain(|skill| !opener.contains(&skill.id));
    let pace = |skill: &Move| {
        (skill.damage
            + skill.summons.iter().map(|summon| summon.damage_within(sum.window)).sum::<f64>())
            / skill.time().max(1e-6)
    };
    attacks.sort_by(|x, y| pace(y).total_cmp(&pace(x)));
    let mut repeats = Vec::new();
    for plain in attacks {
        let skill = in_force(&sum).skill(plain.id).unwrap_or(plain);
        if cast(&mut sum, skill) && skill.summons.is_empty() {
            // "Once" is once for each charge, and twice as often on a halved cooldown, if it is back in time.
            let sooner = if skill.cooldown < plain.cooldown {
                floor(plain.cooldown / skill.cooldown) - 1.0
            } else {
                0.0
            };
            let in_time = floor(sum.time_left() / (skill.cooldown + skill.time()));
            repeats.push((plain, f64::from(skill.charges - 1) + sooner.min(in_time)));
        }
    }
    for (plain, wanted) in repeats {
        let skill = in_force(&sum).skill(plain.id).unwrap_or(plain);
        let uses = wanted.min(sum.room_for(skill));
        sum.add_casts(skill, if uses.is_finite() { uses } else { 0.0 });
    }

    let dps = |kit| Basic::ranked(kit, pack, basic).map(|basic| basic.dps());
    if let Some((plain, raised)) = dps(kit).zip(dps(buffed)) {
        let left = sum.time_left();
        let under_buff = (buff_ends - elapsed(&sum)).clamp(0.0, left);
        sum.add(Account::Basic, None, left, under_buff * raised + (left - under_buff) * plain);
    }
    sum
}

fn elapsed(sum: &Sum) -> f64 {
    sum.window - sum.time_left()
}

/// Casts a skill once, if it fits.
fn cast(sum: &mut Sum, skill: &Move) -> bool {
    let fits = sum.room_for(skill) >= 1.0;
    if fits {
        sum.add_casts(skill, 1.0);
        sum.add_summons(skill);
    }
    fits
}
