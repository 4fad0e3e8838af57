#!/bin/sh
# Films docs/images/village.webp, the README's moving picture.
# It needs `apt install xvfb webp`, and the addon in the examples: run `cargo xtask test godot` first.
set -eu
cd "$(dirname "$0")/../.."
frames=$PWD/target/village-frames
rm -rf "$frames"
mkdir -p "$frames"

xvfb-run --auto-servernum "$(sh tools/get-godot)" --path examples-godot --audio-driver Dummy \
    --resolution 896x504 --fixed-fps 30 --script "$PWD/tools/pictures/village.gd" -- "$frames"
# Ten frames a second, at a quality that keeps the file under 2 MB.
img2webp -kmax 0 -lossy -q 42 -d 100 "$frames"/*.png -o docs/images/village.webp
