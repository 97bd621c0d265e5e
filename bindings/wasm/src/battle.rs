use std::cell::RefCell;

use js_sys::Array;
use serde::Deserialize;
use serde_json::{Value, json};
use sonmat::{Hand, Point};
use sonmat_host::{NamedBattle, Seed, pair, time_of};
use wasm_bindgen::prelude::*;

use crate::pack::Pack;
use sonmat_host::js::{Done, from_js, to_js};

/// One fight.
// Every method takes `&self`: a battle that is passed to its own method would otherwise stay locked for good.
#[wasm_bindgen]
pub struct Battle(pub(crate) RefCell<NamedBattle>);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum HandName {
    Left,
    Right,
}

impl From<NamedBattle> for Battle {
    fn from(battle: NamedBattle) -> Self {
        Self(battle.into())
    }
}

#[wasm_bindgen]
impl Battle {
    /// Lets time pass, and gives what happened. With turns, a second is a round.
    #[wasm_bindgen(unchecked_return_type = "Data.BattleEvent[]")]
    pub fn advance(&self, seconds: f64) -> Done {
        let events = self.0.borrow_mut().advance(seconds)?;
        Ok(if events.is_empty() { Array::new().into() } else { to_js(&events) })
    }

    /// Carries out a command now.
    #[wasm_bindgen(unchecked_return_type = "Data.Reply")]
    pub fn command(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Data.Command")] command: JsValue,
    ) -> Done {
        let command = from_js("command", &command)?;
        Ok(to_js(&self.0.borrow_mut().command(&command)?))
    }

    /// All that there is to draw.
    #[wasm_bindgen(unchecked_return_type = "Data.BattleView")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.borrow().view())
    }

    /// Seven numbers for each unit that stands on a plane: its id, and x and y of its position, of where to draw it, and of its facing.
    pub fn positions(&self) -> Vec<f64> {
        self.0.borrow().positions()
    }

    /// The name of the unit with an id.
    pub fn name(&self, id: f64) -> Done<String> {
        Ok(self.0.borrow().name(id)?)
    }

    /// What a unit may do.
    #[wasm_bindgen(unchecked_return_type = "Data.SkillOption[]")]
    pub fn options(&self, unit: &str) -> Done {
        Ok(to_js(&self.0.borrow().options(unit)?))
    }

    /// Where each of a unit's stats comes from.
    #[wasm_bindgen(unchecked_return_type = "Data.StatLine[]")]
    pub fn sheet(&self, unit: &str) -> Done {
        Ok(to_js(&self.0.borrow().sheet(unit)?))
    }

    /// Each instance of a status on a unit, the oldest first.
    #[wasm_bindgen(unchecked_return_type = "Data.HeldStatus[]")]
    pub fn statuses(&self, unit: &str) -> Done {
        Ok(to_js(&self.0.borrow().statuses(unit)?))
    }

    /// When the next thing happens, unless a command comes first.
    #[wasm_bindgen(js_name = nextDue, unchecked_return_type = "number | null")]
    pub fn next_due(&self) -> JsValue {
        self.0.borrow().next_due().map_or(JsValue::NULL, JsValue::from)
    }

    /// The battle as bytes, which any binding can restore.
    pub fn snapshot(&self) -> Done<Vec<u8>> {
        Ok(self.0.borrow().snapshot()?)
    }

    /// The fight so far as JSON, if it was started with `record`.
    pub fn recording(&self) -> Done<String> {
        Ok(self.0.borrow().recording()?)
    }

    /// A hash of its events so far, as `sonmat fight --digest` prints it.
    pub fn digest(&self) -> String {
        self.0.borrow().log.digest()
    }

    /// A hash of its whole state, by which two machines tell whether they still agree.
    pub fn checksum(&self) -> String {
        self.0.borrow().checksum()
    }

    /// Another battle with the same future, digest, feel and recording.
    pub fn copy(&self) -> Battle {
        self.0.borrow().clone().into()
    }

    /// Becomes a copy of another battle, as for a rollback.
    #[wasm_bindgen(js_name = copyFrom)]
    pub fn copy_from(&self, other: &Battle) {
        if !std::ptr::eq(self, other) {
            self.0.borrow_mut().clone_from(&other.0.borrow());
        }
    }

    /// Goes back to the first instant, with another seed.
    pub fn reset(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number | string")] seed: JsValue,
    ) -> Done<()> {
        let Seed(seed) = from_js("seed", &seed)?;
        Ok(self.0.borrow_mut().reset(seed)?)
    }

    /// Goes on from here with other rolls, so that a copy tells nothing of what its original will roll.
    pub fn reseed(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number | string")] seed: JsValue,
    ) -> Done<()> {
        let Seed(seed) = from_js("seed", &seed)?;
        Ok(self.0.borrow_mut().reseed(seed)?)
    }

    /// Goes on under another pack's rules. If it cannot, it throws and is left as it was.
    pub fn reload(&self, pack: &Pack) -> Done<()> {
        Ok(self.0.borrow_mut().reload(&pack.0)?)
    }

    /// Says where a unit is drawn, for its afterimages.
    #[wasm_bindgen(js_name = trackBody)]
    pub fn track_body(
        &self,
        unit: &str,
        now: f64,
        #[wasm_bindgen(unchecked_param_type = "Data.Point")] position: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Data.Point")] facing: JsValue,
    ) -> Done<()> {
        let (position, [x, y, _]) = (flat("position", &position)?, flat("facing", &facing)?);
        let own = &mut *self.0.borrow_mut();
        own.feel.track_body(own.unit(unit)?, time_of("now", now)?, position, Point::new(x, y));
        Ok(())
    }

    /// Says where a weapon is drawn, for its trail.
    #[wasm_bindgen(js_name = trackWeapon)]
    pub fn track_weapon(
        &self,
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
        let own = &mut *self.0.borrow_mut();
        own.feel.track_weapon(own.unit(unit)?, hand, time_of("now", now)?, base, tip);
        Ok(())
    }

    /// The shake, trails and afterimages to draw at a time. `shakeScale` is the player's setting, 1 by default.
    #[wasm_bindgen(unchecked_return_type = "Data.FeelFrame")]
    pub fn feel(
        &self,
        now: f64,
        #[wasm_bindgen(js_name = shakeScale)] shake_scale: Option<f64>,
    ) -> Done {
        let NamedBattle { pack, log, feel, .. } = &mut *self.0.borrow_mut();
        feel.shake_scale = shake_scale.unwrap_or(1.0);
        let now = time_of("now", now)?;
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
