//! Parsers for the values of arguments.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gua_client::protocol::{Point, Publication};

/// One of the members of an enum of the protocol, by name.
pub fn one_of<T, const N: usize>(
    members: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(members.map(name)).try_map(move |given| {
        members.into_iter().find(|&member| name(member) == given).ok_or("no such name")
    })
}

/// Seconds, or a number that ends in `ms` or `s`.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let (number, unit) =
        text.strip_suffix("ms").map_or((text.trim_end_matches('s'), 1.0), |number| (number, 0.001));
    let duration =
        number.parse().ok().and_then(|number: f64| Duration::try_from_secs_f64(number * unit).ok());
    duration
        .filter(|duration| duration.as_millis() > 0)
        .ok_or("expected a time such as 10, 2.5s or 200ms")
}

/// The same, for the `timeoutMs` of a request.
pub fn milliseconds(text: &str) -> Result<u32, &'static str> {
    duration(text)?.as_millis().try_into().map_err(|_| "that is too long")
}

pub fn number(text: &str) -> Result<f64, &'static str> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite()).ok_or("expected a number")
}

pub fn point(text: &str) -> Result<Point, &'static str> {
    let (x, y) = text.split_once(',').ok_or("expected two numbers, such as 40,-8")?;
    Ok(Point { x: number(x)?, y: number(y)? })
}

pub fn nodes(pattern: &str) -> Result<Publication, &'static str> {
    let nodes = Publication { node: pattern.to_owned(), property: None };
    (!pattern.is_empty()).then_some(nodes).ok_or("expected a node, such as Player")
}

#[test]
fn a_time_is_in_seconds_unless_it_says_otherwise() {
    assert_eq!(["10", "2.5s", "200ms"].map(milliseconds), [Ok(10_000), Ok(2500), Ok(200)]);
    for bad in ["", "0", "-1", "nan", "inf", "1e30", "5m"] {
        assert!(milliseconds(bad).is_err(), "{bad}");
    }
}
