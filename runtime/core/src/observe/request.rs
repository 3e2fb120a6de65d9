//! Observe's requests, which are read more strictly than Gua's others.

use gua_protocol::{Command, CommandKind, Refusal};
use serde_json::{Map, Value};

use crate::LARGEST_EXACT_INTEGER;
use crate::wire::Envelope;

/// The id for the reply, and the command or its refusal.
pub(crate) fn parse(kind: CommandKind, envelope: &Envelope) -> (u64, Result<Command, String>) {
    let invalid = || Refusal::InvalidRequest.to_string();
    let is_sound = !envelope.is_too_deep()
        && !envelope.repeats_a_name()
        && envelope.members().all(|(_, json)| serde_json::from_str::<Value>(json).is_ok());
    let id = envelope.member("id").and_then(exact_id);
    let Some(id) = id.filter(|_| is_sound) else { return (0, Err(invalid())) };

    // Every field of these commands is an id.
    let fields: Map<_, _> =
        envelope.fields().map(|(name, json)| (name.to_owned(), exact_id(json).into())).collect();
    (id, Command::parse(kind, fields.into()).map_err(|_| invalid()))
}

/// A JSON number from 1 up that is whole, judged by its digits: a float would round
/// `7.000000000000000001` to 7.
fn exact_id(json: &str) -> Option<u64> {
    let (mantissa, exponent) = json.split_once(['e', 'E']).unwrap_or((json, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole, fraction].concat();
    let significant = digits.trim_end_matches('0');
    let zeros = (digits.len() - significant.len()).cast_signed() - fraction.len().cast_signed();
    let power = u32::try_from(exponent.parse::<isize>().ok()?.checked_add(zeros)?).ok()?;
    let id = significant.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(power)?)?;
    (id <= LARGEST_EXACT_INTEGER).then_some(id)
}

#[test]
fn an_id_is_judged_by_its_digits() {
    for whole in ["70", "70.0", "700e-1", "7E+1", "0.7e2", "0.0070e4"] {
        assert_eq!(exact_id(whole), Some(70), "{whole}");
    }
    assert_eq!(exact_id("9007199254740991"), Some(LARGEST_EXACT_INTEGER));
    let fractions = ["7.000000000000000001", "7e-1"];
    let out_of_range = ["0", "0e99999", "-7", "9007199254740992", "1e99999999999999999999"];
    for other in fractions.iter().chain(&out_of_range).chain(&["\"7\"", "true", "[7]"]) {
        assert_eq!(exact_id(other), None, "{other}");
    }
}
