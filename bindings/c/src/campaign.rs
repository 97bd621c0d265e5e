//! Campaigns. Orders, news and the journal are trees of data, so they cross as JSON, with the shapes that JavaScript has.

use std::ffi::c_char;

use num_enum::TryFromPrimitive;
use serde_json::{Value, json};
use sonmat::campaign::Save;
use sonmat_host::{NamedCampaign, catalog, parse};

use crate::error::{Done, Error, guard};
use crate::handles::Registry;
use crate::pack::Pack;
use crate::raw::{Code, In, Out, Text, list, text};

/// A game in progress: party, growth, world and quests.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Campaign {
    handle: u64,
}

/// Something to read of a campaign.
#[repr(u32)]
#[derive(Clone, Copy, TryFromPrimitive)]
pub enum Topic {
    /// The news and the refusal of the latest order or advance. At first, the news of a new game.
    Answer = 1,
    /// All that the player has.
    Journal = 2,
    /// The creature whose id is the subject, as it is outside battle.
    Sheet = 3,
    /// What the shop at hand sells.
    Shop = 4,
    /// How far each objective has come of the quest that is the subject.
    Progress = 5,
    /// Each thing in its save that the pack no longer has.
    Warnings = 6,
    /// The battle under way, or null.
    View = 7,
    /// Its fighters, the fallen too.
    Fighters = 8,
    /// The trainer that it is against, or null.
    Opponent = 9,
    /// The skills of the creature whose turn it is.
    Options = 10,
}

/// Each with its latest answer, which is kept so that a buffer that is too small loses nothing.
static CAMPAIGNS: Registry<(NamedCampaign, Value)> = Registry::new("campaign");

impl Campaign {
    fn of(own: NamedCampaign) -> Self {
        let answer = json!({"news": own.campaign.opening(), "refused": null});
        Self { handle: CAMPAIGNS.add((own, answer)) }
    }

    fn answer(self, work: impl FnOnce(&mut NamedCampaign) -> Done<Value>) -> Error {
        guard(|| {
            CAMPAIGNS.with(self.handle, |(own, answer)| {
                // One that fails must not leave the news of the one before to be read twice.
                *answer = json!({"news": [], "refused": null});
                work(own).map(|new| *answer = new)
            })
        })
    }
}

/// A pack's items, trainers, quests and maps, as JSON.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_pack_content(
    pack: Pack,
    buffer: Out<c_char>,
    capacity: usize,
    size: Out<usize>,
) -> Error {
    text(buffer, capacity, size, |write| {
        pack.get().map(|pack| write(&catalog::of_campaign(&pack).to_string()))
    })
}

/// A new game, with one of the pack's starters.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_campaign_new(
    pack: Pack,
    player: Text,
    starter: Text,
    seed: u64,
    result: Out<Campaign>,
) -> Error {
    result.give(|| {
        Ok(Campaign::of(NamedCampaign::start(
            &*pack.get()?,
            player.read("player")?,
            starter.read("starter")?,
            seed,
        )?))
    })
}

/// The campaign of a save, which any binding may have written.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_campaign_resume(
    pack: Pack,
    bytes: In<u8>,
    length: usize,
    result: Out<Campaign>,
) -> Error {
    result.give(|| {
        let save = Save::from_bytes("the save", bytes.read(length, "bytes")?)?;
        Ok(Campaign::of(NamedCampaign::resume(&*pack.get()?, save)?))
    })
}

/// Frees a campaign.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_campaign_free(campaign: Campaign) -> Error {
    guard(|| CAMPAIGNS.free(campaign.handle))
}

/// Carries out an order, which is JSON. Read its answer next.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_campaign_order(campaign: Campaign, order: Text) -> Error {
    campaign.answer(|own| Ok(own.order(&parse("order", order.read("order")?)?)?))
}

/// Lets time pass in a real-time battle. Read its answer next.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_campaign_advance(campaign: Campaign, seconds: f64) -> Error {
    campaign.answer(|own| Ok(json!({"news": own.advance(seconds)?, "refused": null})))
}

/// Lets the campaign take debug orders from here on.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_campaign_allow_debug(campaign: Campaign) -> Error {
    guard(|| {
        CAMPAIGNS.with(campaign.handle, |(own, _)| {
            own.campaign.allows_debug = true;
            Ok(())
        })
    })
}

/// A topic, as JSON. The subject is read only by the topics that name one.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_campaign_read(
    campaign: Campaign,
    topic: Code<Topic>,
    subject: Text,
    buffer: Out<c_char>,
    capacity: usize,
    size: Out<usize>,
) -> Error {
    text(buffer, capacity, size, |write| {
        let found = CAMPAIGNS.with(campaign.handle, |(own, answer)| {
            Ok(match topic.read("topic")? {
                Topic::Answer => answer.clone(),
                Topic::Journal => json!(own.campaign.journal()),
                Topic::Sheet => own.sheet(parse("subject", subject.read("subject")?)?)?,
                Topic::Shop => own.shop()?,
                Topic::Progress => own.progress(subject.read("subject")?)?,
                Topic::Warnings => json!(own.warnings),
                Topic::View => own.view(),
                Topic::Fighters => own.fighters(),
                Topic::Opponent => json!(own.campaign.opponent()),
                Topic::Options => own.options().into(),
            })
        });
        found.map(|value| write(&value.to_string()))
    })
}

/// The game as it stands, also in the middle of a battle. The time is usually seconds since 1970.
#[unsafe(no_mangle)]
pub extern "C" fn sonmat_campaign_save(
    campaign: Campaign,
    time: u64,
    buffer: Out<u8>,
    capacity: usize,
    count: Out<usize>,
) -> Error {
    list(buffer, capacity, count, |push| {
        CAMPAIGNS
            .with(campaign.handle, |(own, _)| Ok(own.save(time)?))?
            .to_bytes()
            .into_iter()
            .for_each(push);
        Ok(())
    })
}
