@tool
extends RefCounted
## Turns input into hops. Godot passes a touch on as a mouse button, so those serve for both.

const SWIPE_PIXELS := 24.0

var _pressed_at := Vector2.INF


func hop_of(event: InputEvent, actions: Array[StringName], swipes: bool) -> Lanesmith.Hop:
	for index: int in mini(actions.size(), Lanesmith.RIGHT + 1):
		if actions[index] and _has_begun(event, actions[index]):
			return index as Lanesmith.Hop
	var button := event as InputEventMouseButton
	if not swipes or not button or button.button_index != MOUSE_BUTTON_LEFT:
		return Lanesmith.NO_HOP
	var way := button.position - _pressed_at
	_pressed_at = button.position if button.pressed else Vector2.INF
	return Lanesmith.NO_HOP if button.pressed or not way.is_finite() else _hop_along(way)


## A stick that is held over sends its action again with every tremor.
static func _has_begun(event: InputEvent, action: StringName) -> bool:
	return event.is_action_pressed(action) and Input.is_action_just_pressed_by_event(action, event)


static func _hop_along(way: Vector2) -> Lanesmith.Hop:
	if way.length() < SWIPE_PIXELS:
		return Lanesmith.UP
	if absf(way.x) > absf(way.y):
		return Lanesmith.RIGHT if way.x > 0 else Lanesmith.LEFT
	return Lanesmith.DOWN if way.y > 0 else Lanesmith.UP
