//! With `(?i)`, parsing a class such as `[\s\S]` visits each of its million characters.

use std::convert::Infallible;

use regex_syntax::ast::{self, Ast, ClassSetBinaryOp, ClassSetItem, Flag, Visitor};

/// How many classes of the pattern may have their case folded. A malformed pattern has none.
pub(super) fn folded_classes(pattern: &str) -> usize {
    let Ok(tree) = ast::parse::Parser::new().parse(pattern) else { return 0 };
    let Ok(count) = ast::visit(&tree, Counter::default());
    count
}

#[derive(Default)]
struct Counter {
    ignores_case: bool,
    classes: usize,
}

impl Visitor for Counter {
    type Output = usize;
    type Err = Infallible;

    fn finish(self) -> Result<usize, Infallible> {
        Ok(if self.ignores_case { self.classes } else { 0 })
    }

    fn visit_pre(&mut self, tree: &Ast) -> Result<(), Infallible> {
        let flags = match tree {
            Ast::Flags(it) => Some(&it.flags),
            Ast::Group(it) => it.flags(),
            _ => None,
        };
        self.ignores_case |=
            flags.and_then(|it| it.flag_state(Flag::CaseInsensitive)) == Some(true);
        self.classes += usize::from(matches!(tree, Ast::ClassBracketed(_) | Ast::ClassUnicode(_)));
        Ok(())
    }

    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Result<(), Infallible> {
        self.classes +=
            usize::from(matches!(item, ClassSetItem::Bracketed(_) | ClassSetItem::Unicode(_)));
        Ok(())
    }

    fn visit_class_set_binary_op_pre(&mut self, _: &ClassSetBinaryOp) -> Result<(), Infallible> {
        self.classes += 1;
        Ok(())
    }
}
