extends Node3D
## A scene of a game's own that shows its object's state itself.

var pulses_seen: Dictionary[bool, int] = {}


func _lanesmith_draw(_object: LanesmithObject, pulse: LanesmithPulse) -> void:
	if pulse:
		pulses_seen[pulse.on] = pulse.ticks_left
