//! Lookaround and back-references, which only Gua's selectors take.
//!
//! The engine counts only its backtracking. A few bytes of pattern can make it compile or loop
//! without end in other ways, so those shapes are refused first.

use fancy_regex::{Assertion, Expr, Regex, RegexBuilder};

use super::pattern::{MAX_COMPILED_BYTES, TOO_COSTLY};

/// Each level multiplies the work.
const MAX_LOOKAROUND_DEPTH: usize = 2;

/// Whether the regex crate's syntax cannot say it.
pub(super) fn is_needed_for(tree: &Expr) -> bool {
    tree.has_descendant_or_self(|it| !is_regular(it))
}

pub(super) fn compile(pattern: &str, tree: &Expr, max_backtracks: usize) -> Result<Regex, String> {
    let groups = Groups::of(tree);
    groups.check(tree, 0)?;
    let backtracks = max_backtracks / groups.idle_turns(tree);
    if backtracks == 0 {
        return Err(TOO_COSTLY.to_owned());
    }
    let mut builder = RegexBuilder::new(pattern);
    builder.delegate_size_limit(MAX_COMPILED_BYTES).backtrack_limit(backtracks);
    builder.build().map_err(|error| error.to_string())
}

fn is_regular(part: &Expr) -> bool {
    match part {
        Expr::Assertion(it) => !matches!(it, Assertion::EndTextIgnoreTrailingNewlines { .. }),
        Expr::Empty | Expr::Any { .. } | Expr::Literal { .. } | Expr::Delegate { .. } => true,
        Expr::Concat(_) | Expr::Alt(_) | Expr::Group(_) | Expr::Repeat { .. } => true,
        _ => false,
    }
}

/// What a pattern's capturing groups hold, in the order of their numbers.
struct Groups<'a>(Vec<&'a Expr>);

impl<'a> Groups<'a> {
    fn of(tree: &'a Expr) -> Self {
        let own = matches!(tree, Expr::Group(_)).then_some(tree);
        Self(own.into_iter().chain(tree.children_iter().flat_map(|it| Self::of(it).0)).collect())
    }

    /// None for a group that has a back-reference itself, as the compiler writes those out.
    fn referred_to_by(&self, number: usize) -> Option<&'a Expr> {
        let group = *self.0.get(number.checked_sub(1)?)?;
        (!group.has_descendant(|it| matches!(it, Expr::Backref { .. }))).then_some(group)
    }

    fn check(&self, tree: &Expr, depth: usize) -> Result<(), &'static str> {
        let depth = depth + usize::from(matches!(tree, Expr::LookAround(..)));
        match *tree {
            _ if depth > MAX_LOOKAROUND_DEPTH => Err("lookaround is nested too deeply"),
            Expr::Repeat { lo, hi, .. } if lo > hi => Err("a count's numbers are out of order"),
            Expr::Backref { group, .. } if self.referred_to_by(group).is_none() => {
                Err("a back-reference must name a group that has no back-reference in it")
            }
            Expr::Backref { .. } | Expr::LookAround(..) | Expr::AtomicGroup(_) => Ok(()),
            Expr::Assertion(_) | Expr::GeneralNewline { .. } => Ok(()),
            _ if is_regular(tree) => Ok(()),
            _ => Err("the regular expression has syntax that ECMAScript lacks"),
        }?;
        tree.children_iter().try_for_each(|it| self.check(it, depth))
    }

    /// How often loops such as `(?:\1{999}){999}` can turn on the spot.
    fn idle_turns(&self, tree: &Expr) -> usize {
        let own = match *tree {
            Expr::Repeat { ref child, lo, hi, .. } if !self.always_advances(child) => {
                if hi == usize::MAX { lo } else { hi }
            }
            _ => 1,
        };
        let inner = tree.children_iter().map(|it| self.idle_turns(it)).max();
        own.max(1).saturating_mul(inner.unwrap_or(1))
    }

    fn always_advances(&self, tree: &Expr) -> bool {
        let advances = |part| self.always_advances(part);
        match tree {
            Expr::Any { .. } | Expr::Literal { .. } | Expr::Delegate { .. } => true,
            Expr::Concat(parts) => parts.iter().any(advances),
            Expr::Alt(parts) => parts.iter().all(advances),
            Expr::Group(inner) => advances(inner),
            Expr::Backref { group, .. } => self.referred_to_by(*group).is_some_and(advances),
            Expr::Repeat { child, lo, .. } => *lo > 0 && advances(child),
            _ => false,
        }
    }
}
