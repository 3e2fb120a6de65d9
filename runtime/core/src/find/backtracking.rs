//! Regular expressions with lookaround or back-references, which only Gua's selectors take.

use fancy_regex::{Expr, Regex, RegexBuilder};

use super::pattern::{MAX_COMPILED_BYTES, TOO_COSTLY};

pub(super) fn compile(pattern: &str, max_backtracks: usize) -> Result<Regex, String> {
    let tree = Expr::parse_tree(pattern).map_err(|error| error.to_string())?.expr;
    // They are not ECMAScript, and a few bytes of them expand to more memory than there is.
    if tree.has_descendant_or_self(|it| matches!(it, Expr::SubroutineCall(_))) {
        return Err("a regular expression cannot call one of its groups".to_owned());
    }
    let backtracks = max_backtracks / idle_turns(&tree);
    if backtracks == 0 {
        return Err(TOO_COSTLY.to_owned());
    }
    let mut builder = RegexBuilder::new(pattern);
    let regex = builder.delegate_size_limit(MAX_COMPILED_BYTES).backtrack_limit(backtracks).build();
    regex.map_err(|error| error.to_string())
}

/// How often loops such as `(\1{999}){999}` can turn on the spot, which the engine does not count.
fn idle_turns(tree: &Expr) -> usize {
    let own =
        match *tree {
            Expr::Repeat { ref child, lo, hi, .. } if !always_advances(child) => {
                if hi == usize::MAX { lo } else { hi }
            }
            _ => 1,
        };
    own.max(1).saturating_mul(tree.children_iter().map(idle_turns).max().unwrap_or(1))
}

fn always_advances(tree: &Expr) -> bool {
    match tree {
        Expr::Any { .. } | Expr::Literal { .. } | Expr::Delegate { .. } => true,
        Expr::Concat(parts) => parts.iter().any(always_advances),
        Expr::Alt(parts) => parts.iter().all(always_advances),
        Expr::Group(inner) => always_advances(inner),
        Expr::Repeat { child, lo, .. } => *lo > 0 && always_advances(child),
        _ => false,
    }
}
