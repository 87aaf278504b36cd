//! The interval round an estimate.

use yahtzee_sim::confidence_interval;

/// The score-method examples of Newcombe, "Two-sided confidence intervals for the single
/// proportion", Statistics in Medicine 17 (1998).
#[test]
fn intervals_match_published_values() {
    for (count, rolls, expected) in [
        (81, 263, "25.53 36.62"),
        (15, 148, "6.24 16.05"),
        (0, 20, "0.00 16.11"),
        (1, 29, "0.61 17.18"),
    ] {
        let (low, high) = confidence_interval(count, rolls).into_inner();
        assert_eq!(format!("{low:.2} {high:.2}"), expected);
    }
}

#[test]
fn never_and_always_are_inside_their_intervals() {
    for rolls in [1, 3, 1000, u64::MAX] {
        assert!(confidence_interval(0, rolls).contains(&0.0));
        assert!(confidence_interval(rolls, rolls).contains(&100.0));
    }
}

#[test]
fn an_impossible_count_has_no_interval() {
    for (count, rolls) in [(0, 0), (3, 2)] {
        let (low, high) = confidence_interval(count, rolls).into_inner();
        assert!(low.is_nan() && high.is_nan());
    }
}
