//! Amounts as people write and read them.

use std::time::Duration;

/// Reads a SIZE: bytes, or a number with `K`, `M` or `G` after it, in powers of 1024.
pub(crate) fn size(text: &str) -> Result<usize, String> {
    let text = text.trim().to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len()));
    let shift = match unit {
        "" | "B" => Some(0),
        "K" | "KB" | "KIB" => Some(10),
        "M" | "MB" | "MIB" => Some(20),
        "G" | "GB" | "GIB" => Some(30),
        _ => None,
    };
    match (number.trim().parse::<f64>(), shift) {
        (Ok(number), Some(shift)) if number * f64::from(1 << shift) >= 1.0 => {
            Ok((number * f64::from(1 << shift)) as usize)
        }
        _ => Err("give a size above 0 in bytes, or with K, M or G after it, such as 512M".into()),
    }
}

/// Reads a time above zero, in seconds.
pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    // Far more would overflow when it is added to the clock.
    const CENTURY: f64 = 100.0 * 365.0 * 86_400.0;
    match text.trim().trim_end_matches('s').parse::<f64>() {
        Ok(seconds) if seconds.is_finite() && seconds > 0.0 => {
            Ok(Duration::from_secs_f64(seconds.min(CENTURY)))
        }
        _ => Err("give a number of seconds above 0, such as 30 or 0.5".into()),
    }
}

/// "1 move", "3 moves".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "512 MiB", "1.5 GiB".
pub(crate) fn bytes(amount: usize) -> String {
    match [(30, "GiB"), (20, "MiB"), (10, "KiB")].into_iter().find(|(shift, _)| amount >> shift > 0) {
        Some((shift, unit)) => format!("{} {unit}", decimal(amount as f64 / f64::from(1 << shift), 1)),
        None => count(amount, "byte"),
    }
}

/// A cost for people: three decimals at most, or six when it is below 1.
pub(crate) fn cost(value: f64) -> String {
    decimal(value, if value.abs() < 1.0 { 6 } else { 3 })
}

/// Rounds to `places` decimals and drops the zeros at the end.
pub(crate) fn decimal(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    let text = if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0".into() } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_take_a_unit_in_any_spelling() {
        for (text, wanted) in [("4096", 4096), ("2k", 2048), ("512 MB", 512 << 20), ("1.5GiB", 3 << 29)] {
            assert_eq!(size(text), Ok(wanted), "{text}");
        }
        for text in ["", "0", "-1M", "M", "12X", "nan", "inf", "1,5G"] {
            assert!(size(text).is_err(), "{text}");
        }
    }

    #[test]
    fn seconds_are_positive_and_fit_the_clock() {
        assert_eq!(seconds("0.25"), Ok(Duration::from_millis(250)));
        assert_eq!(seconds("2s"), Ok(Duration::from_secs(2)));
        assert!(std::time::Instant::now().checked_add(seconds("1e300").unwrap()).is_some());
        for text in ["0", "-1", "nan", "inf", "5ms", ""] {
            assert!(seconds(text).is_err(), "{text}");
        }
    }

    #[test]
    fn amounts_read_well() {
        assert_eq!([bytes(1), bytes(512 << 20), bytes(3 << 29)], ["1 byte", "512 MiB", "1.5 GiB"]);
        assert_eq!([cost(100.0), cost(2f64.sqrt()), cost(1e-6)], ["100", "1.414", "0.000001"]);
        assert_eq!([decimal(-0.0001, 2), decimal(120.4, 0)], ["0", "120"]);
    }
}
