# Generated from the spec by `make generate`. Do not edit.
extends RefCounted
## The keys of a keyboard. Their aliases and the characters that they type are in
## [code]keys.json[/code].

# A script is as long as its schema file makes it.
# gdlint: disable=max-file-lines
# Fields keep the spec's names, such as `min` and `range`.
@warning_ignore_start("shadowed_global_identifier")

const GuaWire := preload("wire.gd")


## A physical key, by its W3C code.
class GuaKey:
	extends RefCounted

	## [code]KeyA[/code].
	const KEY_A := "KeyA"
	## [code]KeyB[/code].
	const KEY_B := "KeyB"
	## [code]KeyC[/code].
	const KEY_C := "KeyC"
	## [code]KeyD[/code].
	const KEY_D := "KeyD"
	## [code]KeyE[/code].
	const KEY_E := "KeyE"
	## [code]KeyF[/code].
	const KEY_F := "KeyF"
	## [code]KeyG[/code].
	const KEY_G := "KeyG"
	## [code]KeyH[/code].
	const KEY_H := "KeyH"
	## [code]KeyI[/code].
	const KEY_I := "KeyI"
	## [code]KeyJ[/code].
	const KEY_J := "KeyJ"
	## [code]KeyK[/code].
	const KEY_K := "KeyK"
	## [code]KeyL[/code].
	const KEY_L := "KeyL"
	## [code]KeyM[/code].
	const KEY_M := "KeyM"
	## [code]KeyN[/code].
	const KEY_N := "KeyN"
	## [code]KeyO[/code].
	const KEY_O := "KeyO"
	## [code]KeyP[/code].
	const KEY_P := "KeyP"
	## [code]KeyQ[/code].
	const KEY_Q := "KeyQ"
	## [code]KeyR[/code].
	const KEY_R := "KeyR"
	## [code]KeyS[/code].
	const KEY_S := "KeyS"
	## [code]KeyT[/code].
	const KEY_T := "KeyT"
	## [code]KeyU[/code].
	const KEY_U := "KeyU"
	## [code]KeyV[/code].
	const KEY_V := "KeyV"
	## [code]KeyW[/code].
	const KEY_W := "KeyW"
	## [code]KeyX[/code].
	const KEY_X := "KeyX"
	## [code]KeyY[/code].
	const KEY_Y := "KeyY"
	## [code]KeyZ[/code].
	const KEY_Z := "KeyZ"
	## [code]Digit0[/code].
	const DIGIT0 := "Digit0"
	## [code]Digit1[/code].
	const DIGIT1 := "Digit1"
	## [code]Digit2[/code].
	const DIGIT2 := "Digit2"
	## [code]Digit3[/code].
	const DIGIT3 := "Digit3"
	## [code]Digit4[/code].
	const DIGIT4 := "Digit4"
	## [code]Digit5[/code].
	const DIGIT5 := "Digit5"
	## [code]Digit6[/code].
	const DIGIT6 := "Digit6"
	## [code]Digit7[/code].
	const DIGIT7 := "Digit7"
	## [code]Digit8[/code].
	const DIGIT8 := "Digit8"
	## [code]Digit9[/code].
	const DIGIT9 := "Digit9"
	## [code]F1[/code].
	const F1 := "F1"
	## [code]F2[/code].
	const F2 := "F2"
	## [code]F3[/code].
	const F3 := "F3"
	## [code]F4[/code].
	const F4 := "F4"
	## [code]F5[/code].
	const F5 := "F5"
	## [code]F6[/code].
	const F6 := "F6"
	## [code]F7[/code].
	const F7 := "F7"
	## [code]F8[/code].
	const F8 := "F8"
	## [code]F9[/code].
	const F9 := "F9"
	## [code]F10[/code].
	const F10 := "F10"
	## [code]F11[/code].
	const F11 := "F11"
	## [code]F12[/code].
	const F12 := "F12"
	## [code]F13[/code].
	const F13 := "F13"
	## [code]F14[/code].
	const F14 := "F14"
	## [code]F15[/code].
	const F15 := "F15"
	## [code]F16[/code].
	const F16 := "F16"
	## [code]F17[/code].
	const F17 := "F17"
	## [code]F18[/code].
	const F18 := "F18"
	## [code]F19[/code].
	const F19 := "F19"
	## [code]F20[/code].
	const F20 := "F20"
	## [code]F21[/code].
	const F21 := "F21"
	## [code]F22[/code].
	const F22 := "F22"
	## [code]F23[/code].
	const F23 := "F23"
	## [code]F24[/code].
	const F24 := "F24"
	## [code]Numpad0[/code].
	const NUMPAD0 := "Numpad0"
	## [code]Numpad1[/code].
	const NUMPAD1 := "Numpad1"
	## [code]Numpad2[/code].
	const NUMPAD2 := "Numpad2"
	## [code]Numpad3[/code].
	const NUMPAD3 := "Numpad3"
	## [code]Numpad4[/code].
	const NUMPAD4 := "Numpad4"
	## [code]Numpad5[/code].
	const NUMPAD5 := "Numpad5"
	## [code]Numpad6[/code].
	const NUMPAD6 := "Numpad6"
	## [code]Numpad7[/code].
	const NUMPAD7 := "Numpad7"
	## [code]Numpad8[/code].
	const NUMPAD8 := "Numpad8"
	## [code]Numpad9[/code].
	const NUMPAD9 := "Numpad9"
	## [code]ShiftLeft[/code].
	const SHIFT_LEFT := "ShiftLeft"
	## [code]ShiftRight[/code].
	const SHIFT_RIGHT := "ShiftRight"
	## [code]ControlLeft[/code].
	const CONTROL_LEFT := "ControlLeft"
	## [code]ControlRight[/code].
	const CONTROL_RIGHT := "ControlRight"
	## [code]AltLeft[/code].
	const ALT_LEFT := "AltLeft"
	## [code]AltRight[/code].
	const ALT_RIGHT := "AltRight"
	## [code]MetaLeft[/code].
	const META_LEFT := "MetaLeft"
	## [code]MetaRight[/code].
	const META_RIGHT := "MetaRight"
	## [code]ArrowUp[/code].
	const ARROW_UP := "ArrowUp"
	## [code]ArrowDown[/code].
	const ARROW_DOWN := "ArrowDown"
	## [code]ArrowLeft[/code].
	const ARROW_LEFT := "ArrowLeft"
	## [code]ArrowRight[/code].
	const ARROW_RIGHT := "ArrowRight"
	## [code]Home[/code].
	const HOME := "Home"
	## [code]End[/code].
	const END := "End"
	## [code]PageUp[/code].
	const PAGE_UP := "PageUp"
	## [code]PageDown[/code].
	const PAGE_DOWN := "PageDown"
	## [code]Space[/code].
	const SPACE := "Space"
	## [code]Tab[/code].
	const TAB := "Tab"
	## [code]Enter[/code].
	const ENTER := "Enter"
	## [code]Escape[/code].
	const ESCAPE := "Escape"
	## [code]Backspace[/code].
	const BACKSPACE := "Backspace"
	## [code]Insert[/code].
	const INSERT := "Insert"
	## [code]Delete[/code].
	const DELETE := "Delete"
	## [code]Backquote[/code].
	const BACKQUOTE := "Backquote"
	## [code]Minus[/code].
	const MINUS := "Minus"
	## [code]Equal[/code].
	const EQUAL := "Equal"
	## [code]BracketLeft[/code].
	const BRACKET_LEFT := "BracketLeft"
	## [code]BracketRight[/code].
	const BRACKET_RIGHT := "BracketRight"
	## [code]Backslash[/code].
	const BACKSLASH := "Backslash"
	## [code]Semicolon[/code].
	const SEMICOLON := "Semicolon"
	## [code]Quote[/code].
	const QUOTE := "Quote"
	## [code]Comma[/code].
	const COMMA := "Comma"
	## [code]Period[/code].
	const PERIOD := "Period"
	## [code]Slash[/code].
	const SLASH := "Slash"
	## [code]CapsLock[/code].
	const CAPS_LOCK := "CapsLock"
	## [code]NumLock[/code].
	const NUM_LOCK := "NumLock"
	## [code]ScrollLock[/code].
	const SCROLL_LOCK := "ScrollLock"
	## [code]PrintScreen[/code].
	const PRINT_SCREEN := "PrintScreen"
	## [code]Pause[/code].
	const PAUSE := "Pause"
	## [code]ContextMenu[/code].
	const CONTEXT_MENU := "ContextMenu"
	## [code]NumpadAdd[/code].
	const NUMPAD_ADD := "NumpadAdd"
	## [code]NumpadSubtract[/code].
	const NUMPAD_SUBTRACT := "NumpadSubtract"
	## [code]NumpadMultiply[/code].
	const NUMPAD_MULTIPLY := "NumpadMultiply"
	## [code]NumpadDivide[/code].
	const NUMPAD_DIVIDE := "NumpadDivide"
	## [code]NumpadDecimal[/code].
	const NUMPAD_DECIMAL := "NumpadDecimal"
	## [code]NumpadEnter[/code].
	const NUMPAD_ENTER := "NumpadEnter"
	## Every member, in the spec's order.
	const WIRE_VALUES: Array[String] = [
		KEY_A,
		KEY_B,
		KEY_C,
		KEY_D,
		KEY_E,
		KEY_F,
		KEY_G,
		KEY_H,
		KEY_I,
		KEY_J,
		KEY_K,
		KEY_L,
		KEY_M,
		KEY_N,
		KEY_O,
		KEY_P,
		KEY_Q,
		KEY_R,
		KEY_S,
		KEY_T,
		KEY_U,
		KEY_V,
		KEY_W,
		KEY_X,
		KEY_Y,
		KEY_Z,
		DIGIT0,
		DIGIT1,
		DIGIT2,
		DIGIT3,
		DIGIT4,
		DIGIT5,
		DIGIT6,
		DIGIT7,
		DIGIT8,
		DIGIT9,
		F1,
		F2,
		F3,
		F4,
		F5,
		F6,
		F7,
		F8,
		F9,
		F10,
		F11,
		F12,
		F13,
		F14,
		F15,
		F16,
		F17,
		F18,
		F19,
		F20,
		F21,
		F22,
		F23,
		F24,
		NUMPAD0,
		NUMPAD1,
		NUMPAD2,
		NUMPAD3,
		NUMPAD4,
		NUMPAD5,
		NUMPAD6,
		NUMPAD7,
		NUMPAD8,
		NUMPAD9,
		SHIFT_LEFT,
		SHIFT_RIGHT,
		CONTROL_LEFT,
		CONTROL_RIGHT,
		ALT_LEFT,
		ALT_RIGHT,
		META_LEFT,
		META_RIGHT,
		ARROW_UP,
		ARROW_DOWN,
		ARROW_LEFT,
		ARROW_RIGHT,
		HOME,
		END,
		PAGE_UP,
		PAGE_DOWN,
		SPACE,
		TAB,
		ENTER,
		ESCAPE,
		BACKSPACE,
		INSERT,
		DELETE,
		BACKQUOTE,
		MINUS,
		EQUAL,
		BRACKET_LEFT,
		BRACKET_RIGHT,
		BACKSLASH,
		SEMICOLON,
		QUOTE,
		COMMA,
		PERIOD,
		SLASH,
		CAPS_LOCK,
		NUM_LOCK,
		SCROLL_LOCK,
		PRINT_SCREEN,
		PAUSE,
		CONTEXT_MENU,
		NUMPAD_ADD,
		NUMPAD_SUBTRACT,
		NUMPAD_MULTIPLY,
		NUMPAD_DIVIDE,
		NUMPAD_DECIMAL,
		NUMPAD_ENTER,
	]

	static func read(wire: GuaWire) -> String:
		return wire.one_of(WIRE_VALUES, wire.as_string())
