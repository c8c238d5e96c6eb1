extends "playing.gd"
## What is on the screen.

const GRASS := Color("a9dd5e")
const ROAD := Color("555b6e")


func test_the_field_has_the_colours_of_the_editor() -> void:
	await begin("endless")
	var picture := await _picture()
	_expect(picture, game.place_of(2.5, 0), GRASS)
	_expect(picture, game.place_of(2.5, 1), GRASS * 0.95)
	var fur := _colour_at(picture, game.get_player().position + Vector3(0, 0.3, 0))
	check(fur.r > fur.g and fur.g > fur.b, "the fox is orange, and not %s" % fur.to_html())
	check(_share_like(picture, ROAD) > 0.01, "there is a road")
	var haze := GRASS * 0.74 + Color("00306b") * 0.15
	check(_share_like(picture, haze) > 0.05, "the grass beside the field is in a haze")


func test_a_stage_brings_its_theme() -> void:
	await begin("voyage", 1)
	seed(1)
	var themes: Dictionary[String, Color] = {}
	while themes.size() < 3:
		game.run.shield(1000)
		game.run.move(row() + randi_range(15, 20), randi_range(0, 8))
		await frames(1)
		var picture := await _picture()
		picture.resize(1, 1, Image.INTERPOLATE_LANCZOS)
		var theme := game.run.get_stage(row()).theme
		if game.run.get_stage(row() - 10).theme == game.run.get_stage(row() + 10).theme:
			themes[theme] = picture.get_pixel(0, 0)
	check(themes.snow.get_luminance() > themes.space.get_luminance() + 0.15, "snow is brighter than space")
	check(themes.harbour.r > themes.space.r, "the quays are warmer")


func test_a_camera_of_ones_own_is_given_a_full_picture() -> void:
	var camera := Camera3D.new()
	add_child(camera)
	game.chase_camera = false
	game.transform = Transform3D(Basis(Vector3.UP, 1), Vector3(100, 5, 0))
	camera.look_at_from_position(game.transform * Vector3(4.5, 12, 5), game.transform * Vector3(4.5, 0, -1))
	await begin("endless")
	var picture := await _picture()
	_expect(picture, game.transform * game.place_of(2.5, 0), GRASS)
	same(_share_like(picture, RenderingServer.get_default_clear_color(), 0.005) < 0.001, true)


func test_the_example_revives_and_races_a_ghost() -> void:
	var example := (load("res://main.tscn") as PackedScene).instantiate()
	game = example.get_node("Game")
	game.scenario = "voyage"
	game.random_seed = false
	game.run_seed = 1
	add_child(example)
	await frames(2)
	await play_on(6)
	var score: Label = example.get_node("Score")
	same(score.text, str(game.run.get_state().score))
	await frames(20)
	(await _picture()).save_png("res://example.png")

	game.run.advance(30 * Lanesmith.TICKS_PER_SECOND)
	await frames(1)
	await press(KEY_ENTER)
	same([game.run.get_usage().revives, game.run.get_shield() > 0], [1, true])
	game.run.end()
	await frames(1)
	game.start()
	check(game.run.get_ghost() != null, "there is a ghost")


func _picture() -> Image:
	await RenderingServer.frame_post_draw
	return get_viewport().get_texture().get_image()


func _colour_at(picture: Image, place: Vector3) -> Color:
	var share := get_viewport().get_camera_3d().unproject_position(place) / get_viewport().get_visible_rect().size
	return picture.get_pixelv(Vector2i(share * Vector2(picture.get_size())))


func _expect(picture: Image, place: Vector3, colour: Color) -> void:
	var seen := _colour_at(picture, place)
	check(_distance(seen, colour) < 0.015, "%s is near %s" % [seen.to_html(), colour.to_html()])


static func _share_like(picture: Image, colour: Color, within := 0.015) -> float:
	var samples: Array[bool] = []
	for y: int in range(0, picture.get_height(), 4):
		for x: int in range(0, picture.get_width(), 4):
			samples.append(_distance(picture.get_pixel(x, y), colour) < within)
	return float(samples.count(true)) / samples.size()


static func _distance(one: Color, other: Color) -> float:
	return Vector3(one.r, one.g, one.b).distance_to(Vector3(other.r, other.g, other.b))
