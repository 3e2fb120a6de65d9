//! Choices that are read from the fuzzer's bytes. Most are plausible, so that a run gets deep, and
//! the rest are what breaks programs. Once the bytes run out, each is the first on offer.

use arbitrary::{Arbitrary, Unstructured};

/// Names that the game and its clients both use, so that they meet.
pub const NAMES: [&str; 6] = ["a", "b", "c", "jump", "steer", "game.Mode"];

const WORDS: &[&str] = &[
    "",
    " ",
    "button",
    "textbox",
    "slider",
    "checkbox",
    "list",
    "listitem",
    "KeyW",
    "Enter",
    "left",
    "south",
    "left_stick_x",
    "label",
    "bounds.x",
    "state.a",
    "1",
    "-1e999",
    "true",
    "null",
    "[]",
    "{\"x\":1,\"y\":0}",
    "hit_test,gestures,engine_step",
    "(a*)*b",
    "(?=a)\\1",
    "[",
    "\0",
    "\u{202e}",
    "日本語",
    "👩‍🚀",
    "İß",
    "data:image/png;base64,",
    "<img onerror=x>",
    "[redacted]",
    "acted",
];
const NUMBERS: &[f64] = &[
    0.5,
    -0.0,
    -1.0,
    16.0,
    1e-9,
    5e-324,
    900.0,
    60e3,
    2147483648.0,
    4294967296.0,
    9007199254740992.0,
    3.5e38,
    1e154,
    1e300,
    f64::MAX,
    f64::MIN,
    f64::INFINITY,
    f64::NAN,
];

/// A source of choices.
pub struct Dice<'a>(Unstructured<'a>);

impl<'a> Dice<'a> {
    /// Choices that these bytes decide.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(Unstructured::new(bytes))
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn any<T: Arbitrary<'a> + Default>(&mut self) -> T {
        self.0.arbitrary().unwrap_or_default()
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0.choose_index(count).unwrap_or(0)
    }

    pub(crate) fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub(crate) fn pick<'i, T>(&mut self, items: &'i [T]) -> &'i T {
        &items[self.below(items.len())]
    }

    pub(crate) fn number(&mut self) -> f64 {
        match self.below(8) {
            7 => self.any(),
            6 => *self.pick(NUMBERS),
            5 if self.one_in(4) => f64::NAN,
            _ => self.below(4) as f64,
        }
    }

    /// Often text, and not always UTF-8.
    pub(crate) fn bytes(&mut self) -> Vec<u8> {
        match self.below(16) {
            15 => {
                let length = self.below(256).min(self.0.len());
                self.0.bytes(length).unwrap_or_default().to_vec()
            }
            14 => self.pick(WORDS).repeat(*self.pick(&[43, 64, 127, 256, 2000])).into(),
            9.. => self.pick(WORDS).as_bytes().to_vec(),
            _ => self.pick(&NAMES).as_bytes().to_vec(),
        }
    }

    pub(crate) fn text(&mut self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }
}
