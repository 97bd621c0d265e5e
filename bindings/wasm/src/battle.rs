use serde::Deserialize;
use serde_json::{Value, json};
use sonmat::{Feel, Hand, Log, Playback, Point, UnitId};
use wasm_bindgen::prelude::*;

use crate::command::{Named, refusal};
use crate::convert::{Done, bad_argument, from_js, time_of, to_js};
use crate::pack::Pack;
use crate::view::{View, pair};

/// One fight.
#[wasm_bindgen]
pub struct Battle {
    pack: sonmat::Pack,
    driver: Driver,
    log: Log,
    feel: Feel,
}

enum Driver {
    Host(Box<sonmat::Battle>),
    Recording(Box<Playback>),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum HandName {
    Left,
    Right,
}

impl Driver {
    fn battle(&self) -> &sonmat::Battle {
        match self {
            Self::Host(battle) => battle,
            Self::Recording(playback) => playback.battle(),
        }
    }

    fn hosted(&mut self) -> Done<&mut sonmat::Battle> {
        let remedy = "restore its snapshot, to take the fight over";
        match self {
            Self::Host(battle) => Ok(battle),
            Self::Recording(_) => Err(bad_argument("battle", "it plays a recording", remedy)),
        }
    }
}

impl Battle {
    pub(crate) fn new(pack: &sonmat::Pack, battle: sonmat::Battle) -> Self {
        Self::driven_by(pack, Driver::Host(Box::new(battle)))
    }

    pub(crate) fn playing(pack: &sonmat::Pack, playback: Playback) -> Self {
        Self::driven_by(pack, Driver::Recording(Box::new(playback)))
    }

    fn driven_by(pack: &sonmat::Pack, driver: Driver) -> Self {
        let mut log = Log::new(pack);
        log.introduce_all(driver.battle());
        Self { pack: pack.clone(), driver, log, feel: pack.feel() }
    }

    fn seen(&self) -> View<'_> {
        View { pack: &self.pack, battle: self.driver.battle(), log: &self.log }
    }

    fn unit(&self, name: &str) -> Done<UnitId> {
        let what = || format!("`{name}` has not been in this battle");
        self.log.unit(name).ok_or_else(|| bad_argument("unit", what(), "take a name from `view()`"))
    }
}

#[wasm_bindgen]
impl Battle {
    /// Lets time pass, and gives what happened. With turns, a second is a round.
    #[wasm_bindgen(unchecked_return_type = "Data.BattleEvent[]")]
    pub fn advance(&mut self, seconds: f64) -> Done {
        let (by, sink) = (time_of("seconds", seconds)?, &mut (&mut self.log, &mut self.feel));
        match &mut self.driver {
            Driver::Host(battle) => {
                battle.advance(by, sink).map_err(|fault| self.pack.explain(&fault))?;
            }
            Driver::Recording(playback) => playback.advance(by, sink)?,
        }
        Ok(to_js(&self.log.take()))
    }

    /// Carries out a command now.
    #[wasm_bindgen(unchecked_return_type = "Data.Reply")]
    pub fn command(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Data.Command")] command: JsValue,
    ) -> Done {
        let command = from_js::<Named>("command", &command)?.resolve(&self.pack, &self.log);
        let (battle, sink) = (self.driver.hosted()?, &mut (&mut self.log, &mut self.feel));
        let result = command.map_err(Into::into).and_then(|command| battle.command(command, sink));
        let refused = result.err().map(|error| refusal(&self.pack, error)).transpose()?;
        Ok(to_js(&json!({"events": self.log.take(), "refused": refused})))
    }

    /// All that there is to draw.
    #[wasm_bindgen(unchecked_return_type = "Data.BattleView")]
    pub fn view(&self) -> JsValue {
        to_js(&self.seen().whole(match &self.driver {
            Driver::Host(battle) => battle.outcome().is_some(),
            Driver::Recording(playback) => playback.is_over(),
        }))
    }

    /// What a unit may do.
    #[wasm_bindgen(unchecked_return_type = "Data.SkillOption[]")]
    pub fn options(&self, unit: &str) -> Done {
        Ok(to_js(&self.seen().options(self.unit(unit)?)))
    }

    /// Where each of a unit's stats comes from.
    #[wasm_bindgen(unchecked_return_type = "Data.StatLine[]")]
    pub fn sheet(&self, unit: &str) -> Done {
        Ok(to_js(&self.seen().sheet(self.unit(unit)?, None)?))
    }

    /// The battle as bytes, which any binding can restore.
    pub fn snapshot(&self) -> Done<Vec<u8>> {
        Ok(self.pack.snapshot(self.driver.battle())?)
    }

    /// A hash of its events so far, as `sonmat fight --digest` prints it.
    pub fn digest(&self) -> String {
        self.log.digest()
    }

    /// Goes on under another pack's rules. If it cannot, it throws and is left as it was.
    pub fn reload(&mut self, pack: &Pack) -> Done<()> {
        let mut log = self.log.clone();
        log.follow(&pack.0);
        pack.0.reload(self.driver.hosted()?, &mut log)?;
        (self.pack, self.log, self.feel) = (pack.0.clone(), log, pack.0.feel());
        Ok(())
    }

    /// Says where a unit is drawn, for its afterimages.
    #[wasm_bindgen(js_name = trackBody)]
    pub fn track_body(
        &mut self,
        unit: &str,
        now: f64,
        #[wasm_bindgen(unchecked_param_type = "Data.Point")] position: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Data.Point")] facing: JsValue,
    ) -> Done<()> {
        let (position, [x, y, _]) = (flat("position", &position)?, flat("facing", &facing)?);
        self.feel.track_body(self.unit(unit)?, time_of("now", now)?, position, Point::new(x, y));
        Ok(())
    }

    /// Says where a weapon is drawn, for its trail.
    #[wasm_bindgen(js_name = trackWeapon)]
    pub fn track_weapon(
        &mut self,
        unit: &str,
        #[wasm_bindgen(unchecked_param_type = "Data.Hand")] hand: JsValue,
        now: f64,
        #[wasm_bindgen(unchecked_param_type = "Data.Point")] base: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Data.Point")] tip: JsValue,
    ) -> Done<()> {
        let hand = match from_js("hand", &hand)? {
            HandName::Left => Hand::Left,
            HandName::Right => Hand::Right,
        };
        let (base, tip) = (flat("base", &base)?, flat("tip", &tip)?);
        self.feel.track_weapon(self.unit(unit)?, hand, time_of("now", now)?, base, tip);
        Ok(())
    }

    /// The shake, trails and afterimages to draw at a time. `shakeScale` is the player's setting, 1 by default.
    #[wasm_bindgen(unchecked_return_type = "Data.FeelFrame")]
    pub fn feel(
        &mut self,
        now: f64,
        #[wasm_bindgen(js_name = shakeScale)] shake_scale: Option<f64>,
    ) -> Done {
        self.feel.shake_scale = shake_scale.unwrap_or(1.0);
        let (now, feel, log, pack) = (time_of("now", now)?, &self.feel, &self.log, &self.pack);
        let ribbons = feel.ribbons(now).map(|ribbon| {
            let vertices = ribbon.vertices().iter().map(
                |own| json!({"position": own.position[..2], "uv": own.uv, "alpha": own.alpha}),
            );
            json!({
                "unit": log.name(ribbon.unit), "hand": if ribbon.hand == Hand::Left { "left" } else { "right" },
                "effect": pack.cue(ribbon.cue).id, "vertices": vertices.collect::<Value>(),
            })
        });
        let ghosts = feel.ghosts(now).map(|ghost| {
            json!({
                "unit": log.name(ghost.unit), "effect": pack.cue(ghost.cue).id, "time": ghost.time.seconds(),
                "position": ghost.position[..2], "facing": pair(ghost.facing), "alpha": ghost.alpha,
            })
        });
        Ok(to_js(&json!({
            "shake": pair(feel.shake(now)), "ribbons": ribbons.collect::<Value>(), "ghosts": ghosts.collect::<Value>(),
        })))
    }
}

fn flat(name: &str, point: &JsValue) -> Done<sonmat::Position> {
    from_js(name, point).map(|[x, y]: [f64; 2]| [x, y, 0.0])
}
