//! How floats and doubles are printed. The rest of the crate is tested through loop-trace.

use java_interp::decimal::Decimal;

/// Java 17 prints the first two with a needless digit. These are Java 25's.
#[test]
fn the_hard_cases_are_as_in_newer_java() {
    assert_eq!(Decimal::Double(2e23).to_string(), "2.0E23");
    assert_eq!(Decimal::Double(2.82879384806159e17).to_string(), "2.82879384806159E17");
    assert_eq!(Decimal::Double(5e-324).to_string(), "4.9E-324");
    assert_eq!(Decimal::Double(2_f64.powi(50) + 0.25).to_string(), "1.1258999068426242E15");
    assert_eq!(Decimal::Float(f32::from_bits(1)).to_string(), "1.4E-45");
}
