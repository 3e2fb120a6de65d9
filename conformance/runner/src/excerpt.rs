//! Text as a report quotes it: cut to a readable length, and without secrets.
//!
//! Text is cut long before the secrets of its case are at hand. So each cut is marked, and the
//! piece of a secret that touches a mark is masked like a whole one.

use std::iter::successors;

use crate::json::escaped;

const CUT_START: &str = "…";
const CUT_END: &str = "… (";

/// `text`, cut between characters if it is long.
pub(crate) fn shorten(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}{CUT_END}{} bytes)", &text[..end], text.len()),
        None => text.to_owned(),
    }
}

/// The end of a longer text, which may begin amid a character.
pub(crate) fn tail(text: &str) -> String {
    [CUT_START, text.trim_start_matches(char::REPLACEMENT_CHARACTER)].concat()
}

/// Replaces each secret, also as JSON writes it and as JSON writes that.
pub(crate) fn mask(text: &str, secrets: &[&str], stand_in: &str) -> String {
    let forms =
        |&secret: &&str| successors(Some(secret.to_owned()), |it| Some(escaped(it))).take(3);

    let mut is_secret = vec![false; text.len()];
    for form in secrets.iter().flat_map(forms) {
        let wholes = text.match_indices(&form).map(|(at, _)| at..at + form.len());
        let mut places = Vec::from_iter(wholes);
        for (head, rest) in form.char_indices().skip(1).map(|(at, _)| form.split_at(at)) {
            if text.strip_prefix(CUT_START).is_some_and(|text| text.starts_with(rest)) {
                places.push(CUT_START.len()..CUT_START.len() + rest.len());
            }
            let cuts = text.match_indices(CUT_END).filter(|&(at, _)| text[..at].ends_with(head));
            places.extend(cuts.map(|(at, _)| at - head.len()..at));
        }
        places.into_iter().for_each(|place| is_secret[place].fill(true));
    }

    let mut masked = String::new();
    for (at, character) in text.char_indices() {
        if !is_secret[at] {
            masked.push(character);
        } else if at == 0 || !is_secret[at - 1] {
            masked.push_str(stand_in);
        }
    }
    masked
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    #[test]
    fn no_piece_of_a_secret_is_left_wherever_a_text_is_cut() {
        let secrets = [r#"ÖPEN "SESAME""#, "PENCIL"];
        let text = format!("{0} or {1} or {2}", secrets[0], secrets[1], Value::from(secrets[0]));
        for cut in 0..text.len() {
            let end = tail(&String::from_utf8_lossy(&text.as_bytes()[cut..]));
            for excerpt in [shorten(&text, cut), end] {
                let masked = mask(&excerpt, &secrets, "[secret]");
                assert!(!masked.contains(char::is_uppercase), "{masked}");
            }
        }
        assert_eq!(mask(&text, &secrets, "_"), r#"_ or _ or "_""#);
    }
}
