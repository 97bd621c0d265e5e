//! The intervals of clear rates and worths, against exact odds.

use sonmat::{Files, Loader, Pack, RunOptions};

/// Each hero's one shot fells the ogre with its luck, and then the ogre fells them all.
pub fn keep(lucks: &[f64], size: usize) -> Pack {
    let heroes: String = lucks
        .iter()
        .enumerate()
        .map(|(place, luck)| format!("h{place},,1,{luck},shot\n"))
        .collect();
    let manifest = format!(
        "format = 1\n[tables]\nunits = 'units.csv'\nskills = 'skills.csv'\nactions = 'actions.csv'\n\
         [hits.shot]\ndamage = 'if(chance(a.luck), 1, 0)'\n[hits.roar]\ndamage = '1'\n\
         [analysis]\nbasic_seconds = 1\nrotation_seconds = 1\nburst_seconds = 1\n\
         [analysis.encounters.gate]\nagainst = 'ogre'\nsize = {size}\n"
    );
    let files = Files::from_iter([
        ("sonmat.toml", manifest.as_str()),
        ("units.csv", &format!("id,ranked,hp,luck,skills\n{heroes}ogre,no,1,0,roar\n")),
        ("skills.csv", "id,duration,cooldown\nshot,1,999\nroar,2,\n"),
        (
            "actions.csv",
            "id,skill,at,do,what,target\ns,shot,end,hit,shot,\nr,roar,end,hit,roar,enemies\n",
        ),
    ]);
    Loader::new().read(&files).unwrap()
}

/// The mean clear rate of the parties, as sets of bits, that pass a test.
fn exact(lucks: &[f64], size: usize, counts: impl Fn(u32) -> bool) -> f64 {
    let parties = (0..1u32 << lucks.len())
        .filter(|party| party.count_ones() as usize == size && counts(*party));
    let all_miss = |party: u32| {
        (0..lucks.len())
            .filter(|hero| party >> hero & 1 == 1)
            .map(|hero| 1.0 - lucks[hero])
            .product::<f64>()
    };
    let rates: Vec<f64> = parties.map(|party| 1.0 - all_miss(party)).collect();
    rates.iter().sum::<f64>() / rates.len() as f64
}

#[test]
fn intervals_cover_about_95_percent_whether_parties_are_all_fought_or_sampled() {
    const SEEDS: u64 = 150;
    let many = [0.02, 0.03, 0.05, 0.06, 0.08, 0.1, 0.11, 0.13, 0.15, 0.2, 0.3, 0.5];
    for (lucks, size, is_sample) in [(&[0.1, 0.2, 0.3, 0.4, 0.6][..], 2, false), (&many, 4, true)] {
        let (pack, rate) = (keep(lucks, size), exact(lucks, size, |_| true));
        let worth = |hero: usize| {
            exact(lucks, size, |party| party >> hero & 1 == 1)
                - exact(lucks, size, |party| party >> hero & 1 == 0)
        };
        let worths: Vec<f64> = (0..lucks.len()).map(worth).collect();
        let (mut of_rates, mut of_worths) = (0.0, 0.0);
        for seed in 0..SEEDS {
            let mut options = RunOptions::default().seed(seed).runs(200);
            options.proposes = false;
            let gate = pack.analyze(&options).unwrap().encounters.remove(0);
            assert_eq!(gate.sampled, is_sample);
            of_rates += f64::from((gate.clear_rate.mean - rate).abs() <= gate.clear_rate.ci95)
                / SEEDS as f64;
            for member in &gate.members {
                let (found, exact) =
                    (member.worth.unwrap(), worths[member.id[1..].parse::<usize>().unwrap()]);
                of_worths += f64::from((found.mean - exact).abs() <= found.ci95)
                    / (SEEDS as f64 * lucks.len() as f64);
            }
        }
        assert!(
            (0.9..0.995).contains(&of_rates) && (0.92..0.985).contains(&of_worths),
            "{of_rates} {of_worths}"
        );
    }
}
