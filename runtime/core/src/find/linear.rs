//! Regular expressions that may run on the game's thread, because their work is counted.
//!
//! Linear time is not enough: `(.?){700}` follows 700 paths for every byte. A lazy DFA does that
//! only where it has not been before, so most patterns take few steps on any amount of text.

use std::error::Error;
use std::sync::Mutex;

use gua_protocol::limits;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::nfa::thompson::pikevm::{self, PikeVM};
use regex_automata::nfa::thompson::{NFA, State, WhichCaptures};
use regex_automata::util::prefilter::Prefilter;
use regex_automata::util::syntax;
use regex_automata::{Input, MatchKind};
use regex_syntax::hir::{Hir, HirKind, LookSet};

use super::folding::folded_classes;
use super::pattern::{MAX_COMPILED_BYTES, TOO_COSTLY};

pub(super) const UNPOISONED: &str = "nothing can panic under this lock";
const TOO_LARGE: &str = "the regular expression is too large. Lower its counts, or use `+`";
/// The widest class takes a few milliseconds.
const STEPS_TO_FOLD_A_CLASS: usize = 125_000;

/// What is left of the work that one search may do. The default is a locator's.
pub(crate) struct Steps(pub(super) usize);

impl Default for Steps {
    fn default() -> Self {
        Self(limits::MAX_LOCATOR_STEPS)
    }
}

impl Steps {
    fn take(&mut self, steps: usize) -> Result<(), String> {
        self.0 = self.0.checked_sub(steps).ok_or(TOO_COSTLY)?;
        Ok(())
    }
}

pub(crate) struct Linear {
    /// Finds the first place at which a match could start.
    prefilter: Option<Prefilter>,
    exact: Lazy,
    /// For a word boundary among letters that are not ASCII, which a DFA cannot tell. The first
    /// ignores boundaries, and so keeps most texts from the second, which is slow.
    fallback: Option<(Lazy, Pike)>,
}

impl Linear {
    pub fn new(pattern: &str, steps: &mut Steps) -> Result<Self, String> {
        steps.take(STEPS_TO_FOLD_A_CLASS * folded_classes(pattern))?;
        let this = Self::compile(pattern).map_err(|error| error.to_string())?;
        steps.take(this.exact.dfa.get_nfa().memory_usage())?;
        Ok(this)
    }

    fn compile(pattern: &str) -> Result<Self, Box<dyn Error>> {
        let tree = syntax::parse(pattern)?;
        let exact = Lazy::new(&tree)?;
        let nfa = exact.dfa.get_nfa();
        let prefilter = Prefilter::from_hir_prefix(MatchKind::LeftmostFirst, &tree)
            .filter(|it| it.is_fast() && !nfa.is_always_start_anchored());
        let mut fallback = None;
        if nfa.look_set_any().contains_word_unicode() {
            let vm = PikeVM::new_from_nfa(nfa.clone())?;
            let pike = Pike { cache: Mutex::new(vm.create_cache()), vm };
            fallback = Some((Lazy::new(&without_word_boundaries(&tree))?, pike));
        }
        Ok(Self { prefilter, exact, fallback })
    }

    pub fn is_match(&self, text: &str, steps: &mut Steps) -> Result<bool, String> {
        let mut input = Input::new(text);
        if let Some(prefilter) = &self.prefilter {
            let Some(first) = prefilter.find(text.as_bytes(), input.get_span()) else {
                return Ok(false);
            };
            input.set_start(first.start);
        }
        if let Some(verdict) = self.exact.walk(&input, steps) {
            return verdict;
        }
        let (loose, pike) = self.fallback.as_ref().ok_or(TOO_COSTLY)?;
        if loose.walk(&input, steps).transpose()? == Some(false) {
            return Ok(false);
        }
        steps.take(self.exact.width.saturating_mul(input.get_span().len()))?;
        Ok(pike.vm.is_match(&mut pike.cache.lock().expect(UNPOISONED), input))
    }
}

struct Pike {
    vm: PikeVM,
    cache: Mutex<pikevm::Cache>,
}

struct Lazy {
    dfa: DFA,
    cache: Mutex<Cache>,
    /// The most paths that one byte can take.
    width: usize,
}

impl Lazy {
    fn new(tree: &Hir) -> Result<Self, Box<dyn Error>> {
        let config = NFA::config()
            .nfa_size_limit(Some(MAX_COMPILED_BYTES))
            .which_captures(WhichCaptures::Implicit);
        let nfa = NFA::compiler().configure(config).build_from_hir(tree).or(Err(TOO_LARGE))?;
        let width = nfa.states().iter().map(paths_through).sum();
        let config = DFA::config()
            .match_kind(MatchKind::All)
            .unicode_word_boundary(true)
            .skip_cache_capacity_check(true);
        let dfa = DFA::builder().configure(config).build_from_nfa(nfa)?;
        Ok(Self { cache: Mutex::new(dfa.create_cache()), dfa, width })
    }

    /// The DFA's own search cannot count its work. None if the DFA cannot tell.
    fn walk(&self, input: &Input, steps: &mut Steps) -> Option<Result<bool, String>> {
        let cache = &mut *self.cache.lock().expect(UNPOISONED);
        let mut state = self.dfa.start_state_forward(cache, input).ok()?;
        for (&byte, at) in input.haystack()[input.get_range()].iter().zip(input.start()..) {
            let known =
                (!state.is_tagged()).then(|| self.dfa.next_state_untagged(cache, state, byte));
            state = match known.filter(|next| !next.is_unknown()) {
                Some(next) => next,
                None => match steps.take(self.width) {
                    Ok(()) => self.dfa.next_state(cache, state, byte).ok()?,
                    Err(spent) => return Some(Err(spent)),
                },
            };
            // A match shows one byte after its end.
            if state.is_dead() || (state.is_match() && input.is_char_boundary(at)) {
                return Some(Ok(state.is_match()));
            }
            if state.is_quit() {
                return None;
            }
        }
        Some(Ok(self.dfa.next_eoi_state(cache, state).ok()?.is_match()))
    }
}

fn without_word_boundaries(tree: &Hir) -> Hir {
    let each = |parts: &[Hir]| parts.iter().map(without_word_boundaries).collect();
    match tree.kind() {
        HirKind::Look(look) if LookSet::singleton(*look).contains_word_unicode() => Hir::empty(),
        HirKind::Repetition(it) => Hir::repetition(it.with(without_word_boundaries(&it.sub))),
        HirKind::Capture(it) => without_word_boundaries(&it.sub),
        HirKind::Concat(parts) => Hir::concat(each(parts)),
        HirKind::Alternation(parts) => Hir::alternation(each(parts)),
        _ => tree.clone(),
    }
}

fn paths_through(state: &State) -> usize {
    let first = match state {
        State::ByteRange { trans } => Some(trans),
        State::Sparse(sparse) => sparse.transitions.first(),
        State::Union { alternates } => return alternates.len(),
        _ => None,
    };
    // A class such as `\w` has hundreds of states inside a character, and a text is in one at most.
    usize::from(!first.is_some_and(|transition| (0x80..0xC0).contains(&transition.start)))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    const PIECES: [&str; 20] = [
        "a",
        "ab",
        "é",
        "字",
        " ",
        ".",
        "[^a]",
        r"\d",
        r"\b",
        r"\B",
        r"(?-u:\B)",
        "^",
        "$",
        "(?m)",
        "(?i)",
        "|",
        "?",
        "*",
        "{2}",
        "(a|é字)",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_matches_what_the_regex_crate_does(
            pieces in vec(select(&PIECES), 0..6), texts in vec("[abAéÉ字1 \n]{0,8}", 16),
        ) {
            let pattern = pieces.concat();
            let (ours, theirs) = (Linear::new(&pattern, &mut Steps::default()), regex::Regex::new(&pattern));
            prop_assert_eq!(ours.is_ok(), theirs.is_ok());
            for (ours, theirs) in ours.iter().zip(&theirs) {
                for text in &texts {
                    prop_assert_eq!(ours.is_match(text, &mut Steps::default()), Ok(theirs.is_match(text)), "{:?}", text);
                }
            }
        }
    }
}
