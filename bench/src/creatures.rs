//! Six against six with random choices. The peers play Pokémon's first generation, and not the rules of `examples/creatures`.

use anyhow::{Result, anyhow};
use poke_engine::choices::Choices;
use poke_engine::engine::generate_instructions::generate_instructions_from_move_pair;
use poke_engine::engine::state::MoveChoice;
use poke_engine::pokemon::PokemonName;
use poke_engine::state::{PokemonMoveIndex, PokemonType, State, pokemon_index_iter};
use serde_json::Value;
use sonmat_engine::{Rolls, Side};

use crate::measure::{ROUNDS, cpu_seconds, print_peer, print_ratio, program, run, sonmat, spread};

const OWN_BATTLES: u32 = 50_000;
const PEER_BATTLES: u32 = 10_000;
const MOST_TURNS: u32 = 1000;

/// Both sides have the team of `team.json`, as in Showdown.
fn first_state() -> Result<State> {
    let team: Vec<Value> = serde_json::from_str(include_str!("../peers/team.json"))?;
    let word =
        |value: &Value| value.as_str().unwrap_or_default().replace([' ', '-'], "").to_uppercase();
    let unknown = |_| anyhow!("poke-engine does not know a name in team.json");
    let mut state = State::default();
    for side in [&mut state.side_one, &mut state.side_two] {
        for (index, set) in pokemon_index_iter().zip(&team) {
            let pokemon = &mut side.pokemon[index];
            pokemon.id = word(&set["species"]).parse::<PokemonName>().map_err(unknown)?;
            let kind = |place| word(&set["types"][place]).parse().unwrap_or(PokemonType::TYPELESS);
            pokemon.types = (kind(0), kind(1));
            let [hp, attack, defense, special, speed] =
                serde_json::from_value(set["stats"].clone())?;
            (pokemon.hp, pokemon.maxhp, pokemon.attack, pokemon.defense) =
                (hp, hp, attack, defense);
            (pokemon.special_attack, pokemon.special_defense, pokemon.speed) =
                (special, special, speed);
            use PokemonMoveIndex::{M0, M1, M2, M3};
            for (place, slot) in [M0, M1, M2, M3].into_iter().enumerate() {
                pokemon.replace_move(
                    slot,
                    word(&set["moves"][place]).parse::<Choices>().map_err(unknown)?,
                );
            }
        }
    }
    Ok(state)
}

/// As Sonmat's random policy: any move, and a switch only when there is nothing else.
fn choose(mut options: Vec<MoveChoice>, rolls: &mut Rolls) -> MoveChoice {
    if options.iter().any(|option| matches!(option, MoveChoice::Move(_))) {
        options.retain(|option| matches!(option, MoveChoice::Move(_)));
    }
    options[(rolls.roll() * options.len() as f64) as usize]
}

/// It lists every outcome of a turn with its chance, and one of them is drawn. Replacing the fallen is no turn.
fn poke_engine_turns(first: &State) -> u64 {
    let (mut rolls, mut turns) = (Rolls::of_fighter(1, Side::A, 0), 0);
    for _ in 0..PEER_BATTLES {
        let mut state = first.clone();
        for _ in 0..MOST_TURNS {
            if state.battle_is_over() != 0.0 {
                break;
            }
            let (one, two) = state.get_all_options();
            let choices = [choose(one, &mut rolls), choose(two, &mut rolls)];
            turns += u64::from(choices.iter().any(|own| matches!(own, MoveChoice::Move(_))));
            let outcomes =
                generate_instructions_from_move_pair(&mut state, &choices[0], &choices[1], false);
            let mut left = rolls.roll() * 100.0;
            let drawn = outcomes.iter().find(|outcome| {
                left -= f64::from(outcome.percentage);
                left < 0.0
            });
            if let Some(outcome) = drawn.or(outcomes.last()) {
                state.apply_instructions(&outcome.instruction_list);
            }
        }
    }
    turns
}

pub fn compare() -> Result<()> {
    let line =
        format!("sim examples/creatures --a red --b blue --runs {OWN_BATTLES} --threads 1 --json");
    let (first, mut rounds, mut lengths) = (first_state()?, Vec::new(), [0.0; 2]);
    for _ in 0..ROUNDS {
        let (turns, seconds) = cpu_seconds(|| poke_engine_turns(&first));
        let own = sonmat(&line)?;
        // A round counts as a second.
        lengths = [turns as f64 / f64::from(PEER_BATTLES), own.number("/seconds/mean")?];
        rounds.push([lengths[1] * f64::from(OWN_BATTLES) / own.cpu, turns as f64 / seconds]);
    }
    let [own, peer] = [0, 1].map(|who| spread(rounds.iter().map(|paces| paces[who]))[1]);
    println!(
        "Six against six, in turns, on one thread. The peers play Pokémon's rules, not Sonmat's"
    );
    println!("  {:22} {own:12.0} a second", "sonmat sim");
    print_peer("poke-engine", peer, own);
    let showdown = run(&mut program("BENCH_NODE", "bench/peers/showdown.js")?)?;
    print_peer("Showdown", showdown.number("/turns")? / showdown.number("/seconds")?, own);
    print_ratio("Pace", "poke-engine's", &rounds);
    println!("  Turns in a battle: {:.1} in poke-engine, {:.1} in Sonmat", lengths[0], lengths[1]);
    Ok(())
}
