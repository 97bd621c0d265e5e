//! Saves: damaged, cut off, from another version, and under edited packs.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use sonmat::Refusal;
use sonmat::campaign::{Direction, FolderStorage, Order, Save, Saves, Storage};

use crate::support::{Player, buy, item, skill, small};

/// With a catch, a quest under way and equipment, in the second round against a trainer.
fn under_way() -> Player {
    let mut player = Player::new(&[]);
    player
        .does(Order::Interact)
        .does(buy("potion", 2))
        .does(buy("collar", 1))
        .meet_rat()
        .does(item("net"))
        .step(Direction::Up);
    let creature = player.game.journal().party[1].id;
    player
        .does(Order::Equip { item: "collar".to_owned(), creature })
        .meet_ann()
        .does(skill("bite"));
    player
}

fn resumed(bytes: &[u8], edits: &[(&str, &str)]) -> (Player, Vec<String>) {
    let pack = small(edits);
    let (game, warnings) = pack.resume(Save::from_bytes("save", bytes).unwrap()).unwrap();
    (
        Player { pack, game, news: Vec::new() },
        warnings.iter().map(|found| format!("{} {}", found.code, found.place)).collect(),
    )
}

#[test]
fn a_save_of_each_format_opens_whole_and_plays_on() {
    let first: &[u8] = include_bytes!("../fixtures/campaign-v1.save");
    assert_eq!(Save::from_bytes("save", first).unwrap().saved_at, 1_800_000_000);
    for bytes in [first, include_bytes!("../fixtures/campaign-v2.save")] {
        let ((mut player, warnings), mut fresh) = (resumed(bytes, &[]), under_way());
        assert!(warnings.is_empty() && player.game.battle().unwrap().round() == 2);
        assert_eq!(player.game.journal(), fresh.game.journal());
        assert_eq!(player.bite_on().game.journal(), fresh.bite_on().game.journal());
        // 100 - 20 - 51, then 3 for the rat, 43 for Ann and 7 for the quest.
        assert_eq!((player.game.journal().name.as_str(), player.game.journal().gold), ("민아", 82));
    }
}

#[test]
fn a_spent_skill_stays_spent_and_looking_at_every_screen_changes_no_roll() {
    let edits = [
        ("id,hit,priority\nbite,blow,", "id,hit,priority,cooldown\nbite,blow,,999"),
        ("\"a.atk\"", "\"a.atk * random()\""),
    ];
    let mut player = Player::new(&edits);
    let saved = player.meet_rat().does(skill("bite")).bytes();
    let (id, battle) = (player.leader().id, player.game.battle().unwrap());
    let unit = battle.awaited().next().unwrap();
    assert!(
        player.game.preview(id).is_ok()
            && player.game.exp_needed(id).is_ok()
            && player.game.shop().is_ok()
    );
    assert!(battle.options(unit, unit).count() == 4 && player.bytes() == saved);
    let (mut loaded, _) = resumed(&saved, &edits);
    for player in [&mut player, &mut loaded] {
        player.cannot(skill("bite"), Refusal::OnCooldown);
        while player.game.battle().is_some() {
            player.does(Order::Run);
        }
    }
    assert!(player.bytes() == loaded.bytes());
}

#[test]
fn a_save_that_is_cut_at_any_length_or_has_a_flipped_byte_is_refused_by_name() {
    let whole = Player::new(&[]).beat_rat().bytes();
    // The last byte is the line's end.
    for at in 0..whole.len() - 1 {
        let mut flipped = whole.clone();
        flipped[at] ^= 1 << (at % 8);
        for bytes in [&whole[..at], &flipped] {
            let Err(fault) = Save::from_bytes("mine", bytes) else {
                panic!("{}", String::from_utf8_lossy(bytes))
            };
            assert!(
                ["damaged-file", "unknown-format"].contains(&fault[0].code)
                    && fault[0].message.contains("`mine`")
            );
        }
    }
}

#[test]
fn a_damaged_or_later_save_is_left_as_it_is_and_the_backup_is_the_last_good_one() {
    let (folder, game) = (tempfile::tempdir().unwrap(), Player::new(&[]).game);
    let (mut saves, path) = (
        Saves::new(FolderStorage::open(folder.path()).unwrap()),
        folder.path().join("slot-1.save"),
    );
    (1..=2).for_each(|time| saves.write("1", &game.save(time).unwrap()).unwrap());
    let later = std::fs::read_to_string(&path).unwrap().replacen("\"format\":2", "\"format\":3", 1);
    std::fs::write(&path, &later).unwrap();
    assert_eq!(
        [saves.read("1").map(drop), saves.write("1", &game.save(3).unwrap())]
            .map(|result| result.unwrap_err()[0].code),
        ["unknown-format"; 2]
    );
    assert_eq!(std::fs::read_to_string(&path).unwrap(), later);

    std::fs::write(&path, "{\"form").unwrap();
    assert!(saves.read("1").unwrap_err()[0].message.contains("slot-1.save"));
    saves.write("1", &game.save(4).unwrap()).unwrap();
    assert_eq!(
        [saves.read("1"), saves.read_backup("1")].map(|save| save.unwrap().saved_at),
        [4, 1]
    );
    assert_eq!(
        std::fs::read_to_string(folder.path().join("slot-1.save.damaged-1")).unwrap(),
        "{\"form"
    );
    assert_eq!(
        (saves.slots().unwrap(), saves.read("../1").unwrap_err()[0].code),
        (vec!["1".to_owned()], "bad-slot")
    );
}

/// Takes only so many writes.
struct Cramped(BTreeMap<String, Vec<u8>>, u32);

impl Storage for Cramped {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.1 = self.1.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        self.0.write(name, bytes)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.0.names()
    }
}

#[test]
fn a_full_storage_is_reported_and_the_earlier_save_survives() {
    for writes in [1, 2] {
        let (mut saves, game) =
            (Saves::new(Cramped(BTreeMap::new(), writes)), Player::new(&[]).game);
        saves.write("1", &game.save(1).unwrap()).unwrap();
        assert_eq!(
            saves.write("1", &game.save(2).unwrap()).unwrap_err()[0].code,
            "unwritable-file"
        );
        assert_eq!(saves.read("1").unwrap().saved_at, 1);
    }
}

#[test]
fn a_save_survives_rows_that_are_reordered_and_rebalanced_even_in_battle() {
    let edits = [
        ("pup,45,10,5,bite,dog,6\n", ""),
        ("moth,30", "pup,45,500,5,bite,dog,6\nmoth,30"),
        ("bite,blow,\n", "yap,blow,\nbite,blow,\n"),
    ];
    let (mut player, warnings) = resumed(&under_way().bytes(), &edits);
    player.does(skill("bite")).does(skill("bite"));
    assert!(warnings.is_empty() && player.game.journal().beaten.contains("ann"));
}

#[test]
fn what_the_pack_has_lost_is_reported_and_kept_and_comes_back() {
    let original = under_way();
    let (mut player, warnings) = resumed(
        &original.bytes(),
        &[("rat,", "vole,"), ("collar", "ruff"), ("town", "city"), ("city.tmx", "town.tmx")],
    );
    assert_eq!(
        warnings,
        [
            "missing-id species.rat",
            "missing-id items.collar",
            "missing-id maps.town",
            "battle-called-off "
        ]
    );
    assert_eq!(player.beat_rat().game.journal().party.len(), 1);
    let (player, _) = resumed(&player.bytes(), &[]);
    assert_eq!(player.game.journal().collection, original.game.journal().party[1..]);
}

const WRITER: &str = "SONMAT_TEST_SAVE_FOLDER";

#[test]
fn a_process_that_is_killed_as_it_saves_always_leaves_a_save_that_loads() {
    let mut player = under_way();
    if let Some(folder) = std::env::var_os(WRITER) {
        // A long name makes each write long enough to be cut off.
        player.game = player.pack.campaign(&"가".repeat(30_000), "pup", 1).unwrap();
        let mut saves = Saves::new(FolderStorage::open(folder).unwrap());
        for time in 1..10_000 {
            saves.write("auto", &player.game.save(time).unwrap()).unwrap();
            println!("\nsaved {time}");
        }
        return;
    }
    let (folder, mut cut_off) = (tempfile::tempdir().unwrap(), 0);
    let is_writing = || {
        std::fs::read_dir(folder.path())
            .unwrap()
            .any(|file| file.unwrap().file_name().to_string_lossy().starts_with('.'))
    };
    for attempt in 0..60 {
        let mut writer = Command::new(std::env::current_exe().unwrap());
        writer
            .args(["killed_as_it_saves", "--nocapture"])
            .env(WRITER, folder.path())
            .stdout(Stdio::piped());
        let mut writer = writer.spawn().unwrap();
        let mut lines = BufReader::new(writer.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == "saved 1"));
        // Every other kill waits for a file that is half written, and the rest fall anywhere.
        std::thread::sleep(Duration::from_micros(attempt * 200));
        while attempt % 2 == 0 && !is_writing() && writer.try_wait().unwrap().is_none() {}
        writer.kill().and_then(|()| writer.wait()).unwrap();
        cut_off += u32::from(is_writing());
        let saves = Saves::new(FolderStorage::open(folder.path()).unwrap());
        assert!(player.pack.resume(saves.read("auto").unwrap()).is_ok() && !is_writing());
    }
    assert!(cut_off > 0, "no kill fell within a write");
}
