//! How numbers are written.

use sonmat_lab::Estimate;

/// For a value that is not there.
pub(crate) const NONE: &str = "–";

pub(crate) fn fixed(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    // A value that rounds to zero has no sign.
    if text.bytes().all(|byte| matches!(byte, b'-' | b'0' | b'.')) {
        text.trim_start_matches('-').to_owned()
    } else {
        text
    }
}

/// At most two decimals, and no zeros at the end.
pub fn trimmed(value: f64) -> String {
    fixed(value, 2).trim_end_matches('0').trim_end_matches('.').to_owned()
}

pub(crate) fn signed(value: f64, decimals: usize) -> String {
    let text = fixed(value, decimals);
    if value > 0.0 && text != fixed(0.0, decimals) { format!("+{text}") } else { text }
}

pub(crate) fn percent(share: f64, decimals: usize) -> String {
    fixed(share * 100.0, decimals) + "%"
}

pub(crate) fn estimate(value: Estimate, decimals: usize) -> String {
    if value.ci95 > 0.0 {
        format!("{} ± {}", fixed(value.mean, decimals), fixed(value.ci95, decimals))
    } else {
        fixed(value.mean, decimals)
    }
}

/// A share, as `62% ± 2`.
pub(crate) fn rate(value: Estimate) -> String {
    percent(value.mean, 0) + &error(value, 0)
}

/// A difference of shares, as `+12 ± 3`.
pub(crate) fn points(value: Estimate) -> String {
    points_to(value, 0)
}

pub(crate) fn points_to(value: Estimate, decimals: usize) -> String {
    signed(value.mean * 100.0, decimals) + &error(value, decimals)
}

/// An error is never rounded down to 0, which would say that the figure is exact.
fn error(share: Estimate, decimals: usize) -> String {
    let least = (0..decimals).fold(1.0, |unit, _| unit / 10.0);
    if share.ci95 > 0.0 {
        format!(" ± {}", fixed((share.ci95 * 100.0).max(least), decimals))
    } else {
        String::new()
    }
}

/// A count, with commas between its thousands.
pub(crate) fn count(value: f64) -> String {
    if value >= 1e15 {
        return format!("{value:.1e}");
    }
    let digits = fixed(value, 0);
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn float_noise_and_negative_zero_do_not_show() {
        assert_eq!(
            [3.799_999_952_316_284, 100.0, -0.001, 1.2927].map(trimmed),
            ["3.8", "100", "0", "1.29"]
        );
        assert_eq!([signed(0.04, 1), signed(-0.04, 1), signed(2.0, 1)], ["0.0", "0.0", "+2.0"]);
    }
}
