# shellcheck shell=bash
# Throwaway Debian 12 roots, for the checks that must start from nothing.

in_root=$PWD/build-aux/in-root

# make_root KEPT ROOT: a copy of the smallest Debian 12. The download is made once, into KEPT.
make_root() {
  if [ ! -d "$1" ]; then
    rm -rf "$1.part"
    debootstrap --variant=minbase bookworm "$1.part"
    mv "$1.part" "$1"
  fi
  cp -a "$1/." "$2"
  # Packages must start no services.
  printf '#!/bin/sh\nexit 101\n' >"$2/usr/sbin/policy-rc.d"
  chmod +x "$2/usr/sbin/policy-rc.d"
}

# run_clean ROOT COMMAND...: with none of this shell's environment.
run_clean() {
  "$in_root" "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "${@:2}"
}

forbid_gtk() {
  if dpkg-query --root="$1" -W | grep -E '^(libgtk|libadwaita|gtk)'; then
    echo "GTK was installed." >&2
    exit 1
  fi
}
