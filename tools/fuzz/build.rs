//! Lists the C ABI's calls and structs from its header, so that none can be left out of fuzzing.

use std::path::Path;
use std::{env, fs};

const HEADER: &str = "../../runtime/ffi/generated/gua_runtime.h";
/// These own the handle, wait as long as they are told to, or open a port of the caller's choice.
const LEFT_OUT: [&str; 5] =
    ["create", "destroy", "rest", "may_run_frame", "start_inspector_bridge"];

fn main() {
    println!("cargo::rerun-if-changed={HEADER}");
    let header = fs::read_to_string(HEADER).expect("the header is committed");
    let is_code = |line: &&str| !line.trim_start().starts_with(['/', '#']);
    let code: String = header.lines().filter(is_code).collect();

    let mut list = String::new();
    for body in code.split("typedef struct ").skip(1) {
        let (name, rest) = body.split_once(' ').expect("a struct has a name");
        if let Some((fields, _)) = rest.strip_prefix('{').and_then(|it| it.split_once('}')) {
            let fields: Vec<_> = fields.split_terminator(';').map(field_name).collect();
            list += &format!("wild_struct!({name}: {});\n", fields.join(" "));
        }
    }
    list += "const CALLS: &[(&str, Call)] = &[\n";
    for (name, rest) in code.split("gua_runtime_").filter_map(|it| it.split_once('(')) {
        if name.contains(' ') || LEFT_OUT.contains(&name) {
            continue;
        }
        let call = format!("gua_runtime_{name}");
        let start = code.find(&format!("{call}({rest}")).expect("it was found there");
        let parameters = code[start..].split(')').next().unwrap_or_default();
        let count = if parameters.ends_with("(void") { 0 } else { parameters.split(',').count() };
        list += &format!("({name:?}, wild_call!({call}: {})),\n", "_ ".repeat(count));
    }
    list += "];\n";
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("abi.rs"), list).expect("the build folder is writable");
}

fn field_name(declaration: &str) -> String {
    let declaration = declaration.split('[').next().unwrap_or_default();
    let name = declaration.rsplit([' ', '*']).next().unwrap_or_default();
    if name == "type" { "r#type".into() } else { name.into() }
}
