//! `gua install godot`: Godot alone then runs the project with Gua in it.

use crate::harness::{User, files, godot};

#[test]
fn an_installed_project_listens_when_godot_starts_it_and_can_still_be_run_by_gua() {
    let user = User::new();
    assert!(user.gua(&["install", "godot", "game"]).succeeded().contains("enabled it"));
    let installed = files(&user.path("game"));
    assert_eq!(user.gua(&["install", "godot", "game", "--json"]).json()["filesWritten"], 0);
    assert!(files(&user.path("game")) == installed);

    let godot = godot();
    for arguments in [&["--", &godot, "--headless", "--path", "game"][..], &["--headless", "game"]]
    {
        let game = user.start(&[&["--show-output"], arguments].concat());
        user.gua(&["click", "--url", &game.url, "--name", "Load", "--nth", "0"]).succeeded();
        user.gua(&["wait", "--url", &game.url, "--text", "first"]).succeeded();
        assert!(!game.stderr().contains("ERROR"), "{}", game.stderr());
    }
}
