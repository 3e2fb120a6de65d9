//! World objects and observed values of a project that has no Gua code.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::harness::*;

const HERO: &str = "extends Node2D
enum Mood { CALM, HURT }
var health := 30
var mood: Mood = Mood.CALM
func hit() -> void:
	health -= 25
	mood = Mood.HURT
	$\"../Bat2\".queue_free()
";
const CAVE: &str = r#"[gd_scene format=3]
[ext_resource type="Script" path="res://hero.gd" id="hero"]
[node name="Cave" type="Node"]
[node name="Hero" type="Node2D" parent="."]
script = ExtResource("hero")
[node name="Bat1" type="Node2D" parent="."]
position = Vector2(30, 40)
[node name="Bat2" type="Node2D" parent="."]
position = Vector2(3, 4)
[node name="Hit" type="Button" parent="."]
text = "Hit"
[connection signal="pressed" from="Hit" to="Hero" method="hit"]
"#;

#[test]
fn flags_publish_nodes_and_properties_to_read_watch_and_wait_for() {
    let user = User::new();
    user.write("game/hero.gd", HERO);
    user.write("game/cave.tscn", CAVE);
    let flags = ["--object", "Bat*", "--observe", "Hero:health", "--observe", "hero.gd:mood"];
    let _game = user
        .start(&[&flags[..], &["--headless", "--in-place", "game", "res://cave.tscn"]].concat());

    assert_eq!(
        user.gua(&["values"]).succeeded(),
        "health = 30  object Cave/Hero\nmood = CALM  object Cave/Hero\n"
    );
    assert_eq!(
        user.gua(&["objects", "--near", "Cave/Hero", "--limit", "1"]).succeeded(),
        "bat \"Bat2\" at 3,4  Cave/Bat2  5 away\n"
    );
    let hurt = ["wait", "--observed", "health", "--below", "10", "--timeout"];
    user.gua(&[&hurt[..], &["200ms"]].concat()).failed(1, "\"health\" was 30");
    user.gua(&["wait", "--below", "10"]).failed(2, "--observed");

    let mut watch = user.gua_command(&["values", "health", "--watch"]);
    let mut watch = watch.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().starts_with("health = 30"));
    user.gua(&["click", "--name", "Hit"]).succeeded();
    let change = lines.next().unwrap();
    watch.kill().and(watch.wait()).unwrap();
    assert!(change.contains("health: 30 -> 5"), "{change}");

    assert!(user.gua(&[&hurt[..], &["5"]].concat()).succeeded().starts_with("health = 5"));
    user.gua(&["wait", "--observed", "mood", "--equals", "HURT"]).succeeded();
    user.gua(&["wait", "--kind", "bat", "--count", "1"]).succeeded();
}

#[test]
fn a_mistyped_node_or_property_is_warned_of_and_looks_like_no_value() {
    let user = User::new();
    user.write("game/hero.gd", HERO);
    user.write("game/cave.tscn", CAVE);
    let flags = ["--object", "Hreo", "--observe", "Hero:helth", "--observe", "Bat1:position:x"];
    let game = user
        .start(&[&flags[..], &["--headless", "--in-place", "game", "res://cave.tscn"]].concat());

    let output = game.stderr();
    assert!(output.contains(r#"no node matches "Hreo" yet"#), "{output}");
    assert!(output.contains(r#""Hero" has no property "helth""#), "{output}");
    assert_eq!(output.matches("WARNING: Gua").count(), 2, "{output}");
    assert!(
        user.gua(&["values", "helth"]).succeeded().starts_with("helth = <no value: it is null")
    );
    assert!(user.gua(&["values", "health"]).stderr.contains("No such value"));
    user.gua(&["wait", "--object", "Cave/Hero", "--field", "x", "--above", "1"])
        .failed(2, "expected position.x");
    user.gua(&["wait", "--object", "Cave/Bat1", "--field", "position.x", "--above", "1"])
        .succeeded();
    user.gua(&["wait", "--object", "Cave/Hero", "--count", "0", "--timeout", "200ms"])
        .failed(1, "could not get 0 objects");
}
