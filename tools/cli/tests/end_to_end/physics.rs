//! Physics queries of a project that has no Gua code.

use crate::harness::*;

const YARD: &str = r#"[gd_scene format=3]
[sub_resource type="BoxShape3D" id="box"]
[node name="Yard" type="Node3D"]
[node name="Crate" type="StaticBody3D" parent="."]
collision_layer = 2
[node name="Shape" type="CollisionShape3D" parent="Crate"]
shape = SubResource("box")
"#;
const DOWN: [&str; 5] = ["ray", "--from", "0,5,0", "--to", "0,-5,0"];

fn user_with(settings: &str) -> User {
    let user = User::new();
    user.write("game/yard.tscn", YARD);
    user.edit("game/project.godot", "[application]", &format!("{settings}\n[application]"));
    user
}

fn start(user: &User, flags: &[&str]) -> Running {
    user.start(&[flags, &["--headless", "--in-place", "game", "res://yard.tscn"]].concat())
}

#[test]
fn a_game_that_grants_nothing_is_not_queried() {
    let user = user_with("");
    let _game = start(&user, &[]);
    user.gua(&DOWN).failed(2, "gua run --physics");
}

#[test]
fn the_flag_grants_every_kind_of_query_on_either_back_end() {
    for backend in ["GodotPhysics3D", "Jolt Physics"] {
        let user = user_with(&format!("[physics]\n3d/physics_engine={backend:?}"));
        let _game = start(&user, &["--physics"]);
        let info = user.gua(&["call", "get_spatial_info"]).json();
        assert_eq!(info["provider"]["engine"]["backend"], backend);

        let shown = user.gua(&DOWN).succeeded();
        assert!(shown.starts_with("hit\n"), "{shown}");
        assert!(shown.ends_with("distance 4.5  at 0,0.5,0  normal 0,1,0\n"), "{shown}");
        let beside = ["overlap", "--at", "-2,0,0", "--size"];
        assert_eq!(
            user.gua(&[&beside[..], &["2.9,1,1"]].concat()).succeeded(),
            "touching nothing\n"
        );
        assert!(
            user.gua(&[&beside[..], &["3.1,1,1"]].concat()).succeeded().starts_with("touching\n")
        );
        let capsule = ["--at", "0,6,0", "--end", "0,3,0", "--radius", "0.5"];
        let swept =
            user.gua(&[&["sweep", "--json", "--by", "0,-9,0"], &capsule[..]].concat()).json();
        assert!((swept["hits"][0]["distance"].as_f64().unwrap() - 2.0).abs() < 0.005, "{swept}");
    }
}

#[test]
fn named_layers_are_policies_and_a_failure_is_no_miss() {
    let user =
        user_with("[layer_names]\n3d_physics/layer_1=\"walls\"\n3d_physics/layer_2=\"loot\"");
    let _game = start(&user, &["--physics"]);
    let through = |policy| user.gua(&[&DOWN[..], &["--policy", policy]].concat());

    assert_eq!(through("layer:walls").succeeded(), "no hit\n");
    assert!(through("layer:loot").succeeded().starts_with("hit\n"));
    through("layer:ghosts").failed(1, "has not granted");
    user.gua(&["ray", "--from", "0,9,0", "--to", "0,9.0000000001,0"])
        .failed(1, "unsupported_operation");
    user.gua(&["ray", "--from", "0,9", "--to", "0,0,0"]).failed(2, "three numbers");
}

#[test]
fn an_engine_that_would_miss_everything_is_not_granted() {
    let user = user_with("[physics]\n3d/physics_engine=\"Dummy\"");
    user.gua(&["run", "--physics", "--headless", "--in-place", "game"]).failed(2, "Dummy");
}
