//! A real C program, built against the generated header and linked to the real library.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use gua_host::protocol::environment;

fn run(command: &mut Command) {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?}: {}\n{}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
}

fn build_and_run(source: &Path, variables: &[(&str, &str)]) {
    let (scratch, test) = (tempfile::tempdir().unwrap(), env::current_exe().unwrap());
    // Cargo leaves the library beside the test.
    let (program, libraries) = (scratch.path().join("program"), test.parent().unwrap());
    run(Command::new("cc")
        .args(["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-Igenerated"])
        .arg(source)
        .arg(libraries.join(format!("libgua_runtime{}", env::consts::DLL_SUFFIX)))
        .arg("-o")
        .arg(&program));
    run(Command::new(program)
        .env_clear()
        .envs(variables.iter().copied())
        .env(environment::DISCOVERY_DIR, scratch.path().join("games")));
}

#[test]
fn an_adapter_in_c_publishes_a_button_and_serves_a_click() {
    build_and_run(Path::new("tests/abi/adapter.c"), &[]);
}

#[test]
fn a_runtime_starts_in_the_profile_that_the_environment_asks_for() {
    let program = "int main(void) {
        int profile = gua_runtime_get_observation_profile(gua_runtime_create());
        return profile != GUA_OBSERVATION_PROFILE_PLAYER;
    }";
    run_source(program, &[(environment::OBSERVATION_PROFILE, "player")]);
}

#[test]
fn an_engine_that_starts_frozen_is_held_until_its_bridge_stops() {
    let program = r#"int main(void) {
        gua_runtime_t *gua = gua_runtime_create();
        int frames = 0;
        gua_runtime_set_adapter_hooks(gua, "engine_step");
        if (!gua_runtime_start_inspector_bridge(gua, 0)) return 1;
        for (int tries = 0; tries < 20; tries++) {
            if (!gua_runtime_may_run_frame(gua, 1)) continue;
            gua_runtime_begin_frame(gua, "title");
            frames += gua_runtime_publish_frame(gua);
        }
        if (frames > 1) return 2;
        gua_runtime_stop_inspector_bridge(gua);
        return gua_runtime_may_run_frame(gua, 1) ? 0 : 3;
    }"#;
    run_source(program, &[(environment::FROZEN, "1")]);
}

/// The calls are made from the header, so that a new export is covered without anyone adding it.
#[test]
fn every_export_survives_nulls_and_zeroes_with_or_without_a_runtime() {
    let header = fs::read_to_string("generated/gua_runtime.h").unwrap();
    let code: String = header.lines().filter(|line| !line.trim().starts_with(['/', '#'])).collect();
    let mut calls = Vec::new();
    for (head, parameters) in code.split(';').filter_map(|it| it.split_once('(')) {
        let name = head.rsplit([' ', '*']).next().unwrap();
        let arguments: Vec<_> = parameters.split(',').filter_map(zero_for).collect();
        if !["gua_runtime_create", "gua_runtime_destroy"].contains(&name) {
            calls.push(format!("{name}({});", arguments.join(", ")));
        }
    }
    assert!(calls.len() > 60, "the header was misread: {calls:?}");

    let calls = calls.join("\n");
    let program = format!(
        "static void call_all(gua_runtime_t *runtime) {{ {calls} gua_runtime_destroy(runtime); }}
        int main(void) {{ call_all(NULL); call_all(gua_runtime_create()); return 0; }}"
    );
    run_source(&program, &[]);
}

fn run_source(program: &str, variables: &[(&str, &str)]) {
    let scratch = tempfile::tempdir().unwrap();
    let source = scratch.path().join("program.c");
    fs::write(&source, format!("#include \"gua_runtime.h\"\n{program}\n")).unwrap();
    build_and_run(&source, variables);
}

fn zero_for(parameter: &str) -> Option<String> {
    let (kind, _name) = parameter.trim().rsplit_once(' ')?;
    Some(match kind {
        _ if kind.ends_with("gua_runtime_t") => "runtime".to_owned(),
        _ if parameter.contains('*') => "NULL".to_owned(),
        _ => format!("({kind}){{0}}"),
    })
}
