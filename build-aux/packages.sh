# shellcheck shell=bash
# What ./dev needs, by Debian's names.

# None of these three lists may bring GTK in.
headless_build_packages=(
  gcc libc6-dev meson ninja-build pkgconf gettext libxml2-utils cmark-gfm
  libglib2.0-dev libxml2-dev libzstd-dev libjson-glib-dev libcsv-dev liblua5.4-dev
  libcairo2-dev libpango1.0-dev libgdk-pixbuf-2.0-dev
)
headless_run_packages=(librsvg2-common fonts-cantarell fonts-dejavu-core fonts-wqy-microhei graphviz)
headless_test_packages=(
  g++ xvfb xauth xdotool imagemagick tiled time fuzzylite libsdl2-dev libpng-dev luajit love zip
  openbox dbus at-spi2-core man-db bash-completion zsh fish locales
)

build_packages=(
  "${headless_build_packages[@]}" libgtk-4-dev libadwaita-1-dev libgtksourceview-5-dev
  desktop-file-utils gtk-update-icon-cache shared-mime-info
)
run_packages=("${headless_run_packages[@]}" adwaita-icon-theme)
test_packages=("${headless_test_packages[@]}" appstream libglib2.0-bin)
package_packages=(build-essential debhelper)
root_packages=(debootstrap lintian git xz-utils)
bench_packages=(libtcod-dev libfuzzylite-dev libfann-dev)
agree_packages=(clang)
fuzz_packages=(clang libclang-rt-dev llvm)
lint_packages=(clang-format clang-tidy)

# need_packages NAME...: installs the missing ones on Debian and its kin; elsewhere lists them all.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "Gridwit needs your system's equivalents of these Debian packages:" >&2
    echo "  $*" >&2
    return
  fi

  local name missing=() as_root=()
  for name in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null) == installed* ]] ||
      missing+=("$name")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing missing packages: ${missing[*]}"
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
