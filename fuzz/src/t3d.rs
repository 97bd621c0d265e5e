//! Any text export can be read, and gives times that a fight could use.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for montage in sonmat_fuzz::inspect("asset.t3d", bytes).1 {
        let times = montage.notifies.iter().flat_map(|notify| [notify.time, notify.duration]);
        assert!(times.chain([montage.duration]).all(|time| time.is_finite() && time >= 0.0));
    }
});
