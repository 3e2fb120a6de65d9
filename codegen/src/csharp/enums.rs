//! Enums in C#, and the functions that take them to and from the wire.

use heck::ToPascalCase;

use super::special_cases::{FLAGS, WITH_NONE};
use super::syntax::{block, expression_block, quoted, summary, type_name};
use crate::doc::Doc;
use crate::model::{Definition, Enum, Member};
use crate::source::Source;

pub fn declaration(source: &mut Source, definition: &Definition, enumeration: &Enum) {
    summary(source, &definition.doc);
    if FLAGS.contains(&definition.name.as_str()) {
        source.line("[Flags]");
    }
    block(source, &format!("public enum {}", type_name(&definition.name)), |source| {
        if WITH_NONE.contains(&definition.name.as_str()) {
            summary(source, &Doc::new("None of the others."));
            source.line("None = 0,");
        }
        for member in &enumeration.members {
            let code = member.code.map(|code| format!(" = {code}"));
            summary(source, &member.doc);
            source.line(format!("{}{},", member.words.to_pascal_case(), code.unwrap_or_default()));
        }
    });
}

pub fn functions(source: &mut Source, definition: &Definition, enumeration: &Enum) {
    let name = type_name(&definition.name);
    let constant = |member: &Member| format!("{name}.{}", member.words.to_pascal_case());
    let cases = |source: &mut Source, case: &dyn Fn(&Member) -> String| {
        enumeration.members.iter().for_each(|member| source.line(case(member)));
    };

    summary(source, &Doc::new("The member's name in the spec."));
    let header = format!("public static string Name(this {name} value) => value switch");
    expression_block(source, &header, |source| {
        cases(source, &|m| format!("{} => {},", constant(m), quoted(&m.name)));
        source.line("_ => throw new ArgumentOutOfRangeException(nameof(value)),");
    });

    summary(source, &Doc::new("Finds the member with this name."));
    let header = format!("public static bool TryParse(string? name, out {name} value)");
    block(source, &header, |source| {
        expression_block(source, &format!("{name}? found = name switch"), |source| {
            cases(source, &|m| format!("{} => {},", quoted(&m.name), constant(m)));
            source.line("_ => null,");
        });
        source.line("value = found.GetValueOrDefault();");
        source.line("return found.HasValue;");
    });

    summary(source, &Doc::new("Reads a member from parsed JSON."));
    let header = format!("public static {name} Read{}(GuaJsonValue json) =>", definition.name);
    let problem = quoted(&format!("must be a member of {}", definition.name));
    let refusal = format!("throw new GuaJsonException({problem})");
    if enumeration.is_integer() {
        expression_block(source, &format!("{header} json.AsInt64() switch"), |source| {
            cases(source, &|m| format!("{} => {},", m.wire(), constant(m)));
            source.line(format!("_ => {refusal},"));
        });
    } else {
        let body = format!("TryParse(json.AsString(), out {name} value) ? value : {refusal};");
        source.under(header, |source| source.line(body));
    }
}
