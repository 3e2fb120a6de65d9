//! Lists the C ABI's calls and structs from its header, so that none can be left out of fuzzing.

use std::path::Path;
use std::{env, fs};

const HEADER: &str = "../../runtime/ffi/generated/gua_runtime.h";
/// `src/abi/life.rs` makes these calls, as they own the handle, wait, or open a port.
const BY_HAND: [&str; 5] = ["create", "destroy", "rest", "may_run_frame", "start_inspector_bridge"];

fn main() {
    println!("cargo::rerun-if-changed={HEADER}");
    let header = fs::read_to_string(HEADER).expect("the header is committed");
    let is_code = |line: &&str| !line.trim_start().starts_with(['/', '#']);
    let code: String = header.lines().filter(is_code).collect();

    let mut list = String::new();
    for body in code.split("typedef struct ").skip(1) {
        let (name, rest) = body.split_once(' ').expect("a struct has a name");
        if let Some((fields, _)) = rest.strip_prefix('{').and_then(|it| it.split_once('}')) {
            let fields: Vec<_> = fields.split_terminator(';').map(last_name).collect();
            list += &format!("wild_struct!({name}: {});\n", fields.join(" "));
        }
    }
    list += "const CALLS: &[(&str, Call)] = &[\n";
    for (head, parameters) in code.split(';').filter_map(|it| it.split_once('(')) {
        let function = last_name(head);
        let count = if parameters == "void)" { 0 } else { parameters.split(',').count() };
        let call = match function.trim_start_matches("gua_runtime_") {
            name if BY_HAND.contains(&name) => format!("life::{name}"),
            _ => format!("wild_call!({function}: {})", "_ ".repeat(count)),
        };
        list += &format!("({function:?}, {call}),\n");
    }
    list += "];\n";
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("abi.rs"), list).expect("the build folder is writable");
}

/// The name that a declaration ends in.
fn last_name(declaration: &str) -> &str {
    let declaration = declaration.split('[').next().unwrap_or_default();
    let name = declaration.rsplit([' ', '*']).next().unwrap_or_default();
    if name == "type" { "r#type" } else { name }
}
