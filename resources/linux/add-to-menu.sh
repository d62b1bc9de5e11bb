#!/bin/sh
# Puts this copy of hanoi-gui in your applications menu. Run it again if you move the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
icons=$data/icons/hicolor/256x256/apps
mkdir -p "$data/applications" "$data/hanoi-gui" "$icons"
cp -f "$here/hanoi-gui.png" "$icons/"
# The entry names a link, so that this folder's own path needs no escaping.
ln -sf "$here/hanoi-gui" "$data/hanoi-gui/start"
while IFS= read -r line; do
    case $line in
        Exec=*) printf '%s"%s" %%f\n' "${line%hanoi-gui %f}" "$data/hanoi-gui/start" ;;
        *) printf '%s\n' "$line" ;;
    esac
done < "$here/hanoi-gui.desktop" > "$data/applications/hanoi-gui.desktop"
echo "$data/applications/hanoi-gui.desktop"
