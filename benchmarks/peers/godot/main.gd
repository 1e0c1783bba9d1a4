# Godot 3: godot3 --path godot --audio-driver Dummy WORKLOAD N FRAMES
extends Node2D

const DT = 1.0 / 60
const FAMILIES = 500


class Mover extends Sprite:
	var velocity = Vector2(rand_range(-100, 100), rand_range(-100, 100))

	func _process(_delta):
		var p = position + velocity * DT
		position = p
		if p.x < 0 or p.x > 1280:
			velocity.x = -velocity.x
		if p.y < 0 or p.y > 720:
			velocity.y = -velocity.y


class Spinner extends Node2D:
	func _process(_delta):
		rotation += DT


var workload
var n
var frames
var texture = ImageTexture.new()
var root
var alive = []
var oldest = 0
var multimesh
var positions = []
var velocities = []
var stamps = []


func place():
	return Vector2(randf() * 1280, randf() * 720)


func add(parent, node, at):
	node.position = at
	if node is Sprite:
		node.texture = texture
	parent.add_child(node)
	return node


func _ready():
	var args = Array(OS.get_cmdline_args())
	frames = int(args.pop_back())
	n = int(args.pop_back())
	workload = args.pop_back()
	var image = Image.new()
	image.create(4, 4, false, Image.FORMAT_RGBA8)
	image.fill(Color.white)
	texture.create_from_image(image, 0)
	root = add(self, YSort.new() if workload == "W4" else Node2D.new(), Vector2())
	match workload:
		"W1", "W4":
			for _i in n:
				add(root, Mover.new(), place())
		"W2":
			build_multimesh()
		"W3":
			for _i in n / 100:
				var parent = add(root, Spinner.new(), place())
				for a in 10:
					var arm = add(parent, Node2D.new(), Vector2(a * 8 - 36, 0))
					for leaf in 10:
						add(arm, Sprite.new(), Vector2(0, leaf * 8 - 36))
		"W5":
			for _i in n:
				add(root, Sprite.new(), place())
		"W6":  # freeing a child notifies every later sibling, so keep families small
			for _i in FAMILIES:
				add(root, Node2D.new(), Vector2())
			for i in n:
				alive.append(add(root.get_child(i % FAMILIES), Sprite.new(), place()))


func build_multimesh():
	multimesh = MultiMesh.new()
	multimesh.mesh = QuadMesh.new()
	multimesh.mesh.size = Vector2(4, 4)
	multimesh.instance_count = n
	var instance = add(root, MultiMeshInstance2D.new(), Vector2())
	instance.multimesh = multimesh
	instance.texture = texture
	for _i in n:
		positions.append(place())
		velocities.append(Vector2(rand_range(-100, 100), rand_range(-100, 100)))


func _process(_delta):
	stamps.append(OS.get_ticks_usec())
	if stamps.size() > frames + frames / 4:
		report()
	elif workload == "W2":
		var t = Transform2D()
		for i in n:
			var p = positions[i] + velocities[i] * DT
			positions[i] = p
			if p.x < 0 or p.x > 1280:
				velocities[i].x *= -1
			if p.y < 0 or p.y > 720:
				velocities[i].y *= -1
			t.origin = p
			multimesh.set_instance_transform_2d(i, t)
	elif workload == "W6":
		for _i in n / 10:
			alive[oldest].queue_free()
			alive[oldest] = add(root.get_child(oldest % FAMILIES), Sprite.new(), place())
			oldest = (oldest + 1) % n


func report():
	var wall = []
	for i in range(frames / 4, stamps.size() - 1):
		wall.append((stamps[i + 1] - stamps[i]) / 1000.0)
	wall.sort()
	print(to_json({"peer": "godot3", "workload": workload, "n": n, "ms": wall[frames / 2], "min_ms": wall[0]}))
	if OS.has_environment("SHOT"):
		get_viewport().get_texture().get_data().save_png(OS.get_environment("SHOT"))
	set_process(false)
	get_tree().quit()
