//! Recordings that are nearly right. One that is accepted must survive being saved, and export.

use gua_client::recording::{self, ExportOptions, Language, ReplayOptions};

use crate::Dice;
use crate::documents::{damage, example, written};

/// Reads one file.
pub fn read(dice: &mut Dice) {
    let mut document = example("Recording", dice);
    let steps = document["steps"].as_array_mut().expect("it is valid");
    for _ in 0..dice.below(4) {
        let other = example("Recording", dice);
        steps.extend(
            other["steps"].as_array().expect("it is valid").iter().filter(|_| dice.any()).cloned(),
        );
    }
    let mut time = 0_u64;
    for step in steps {
        time = time.saturating_add(dice.number() as u64);
        step["relativeMilliseconds"] = time.into();
        if dice.one_in(8) {
            let kind = dice.pick(&["visible", "hidden", "checked", "text", "value"]);
            let parts = (0..=dice.below(2))
                .map(|_| format!(":{}{}", dice.text(), dice.pick(&["", "%20", "%ff", "%"])));
            step["waitCondition"] = format!("{kind}{}", parts.collect::<String>()).into();
        }
    }
    damage(&mut document, dice);
    let mut bytes = written(&document, dice);
    if dice.one_in(8) {
        let text = format!("\u{feff}{}", String::from_utf8_lossy(&bytes));
        bytes = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        bytes.truncate(bytes.len() - dice.below(2));
    }

    let Ok(read) = recording::parse(&bytes) else { return };
    let saved = recording::to_json(&read);
    assert_eq!(recording::parse(saved.as_bytes()).expect("what is saved opens"), read);
    let secrets = recording::secret_keys(&read).into_iter().map(|key| (key, dice.text())).collect();
    let _ = recording::check(&read, &ReplayOptions { secrets, ..ReplayOptions::default() });
    let options = ExportOptions { name: dice.text(), project: Some(dice.text()) };
    for language in [Language::CSharp, Language::Python] {
        let _ = recording::export(&read, language, &options);
    }
}
