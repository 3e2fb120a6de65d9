# shellcheck shell=sh
# A journey through the demo game. There is no sleep: each command waits for what it needs.

gua click --role button --name Settings
gua fill --role textbox --name Name Ada
gua select --role combobox --name Cloak Tide
gua fill --role slider --name Brightness 90
gua check --role checkbox --name Fireflies
gua click --name Back

gua click --name Play
gua wait --text "Press Space to jump."
gua press Space
gua wait --text "Too high? Look in your bag."

gua click --role button --name Bag
gua select --role listitem --name "Spring boots"
gua click --name Use
gua press Space
gua wait --text "Press X to dash."
gua actions dash
gua input press dash
gua wait --observed gems --at-least 3
gua values
gua objects --kind gem --near hero
gua wait --text "Gems: 3 of 5"

gua click --name Leave
gua click --name Leave --within-role dialog
gua wait --text "Best run: 3 gems, by Ada"
