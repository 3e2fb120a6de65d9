extends RefCounted
## What the player has chosen and achieved. It lasts until the game ends.

const CLOAKS: Dictionary[String, Color] = {
	"Ember": Color("ff7b6b"),
	"Moss": Color("7fdc8f"),
	"Tide": Color("5cc8ff"),
}

static var player_name: String = "Wanderer"
static var cloak: String = "Ember"
static var brightness: float = 80.0
static var fireflies: bool = false
static var best_gems: int = 0
