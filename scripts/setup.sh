# shellcheck shell=bash
# Sourced by the other scripts: finds or installs what a build needs.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# Outside the checkout, so that a second clone does not compile Bevy again.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/giveway/target}

windows_target=x86_64-pc-windows-gnu

has() { command -v "$1" >/dev/null; }
has_headers() { has pkg-config && pkg-config --exists "$1"; }
has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep -F "$1" >/dev/null; }
has_vulkan_driver() { compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null || compgen -G '/etc/vulkan/icd.d/*.json' >/dev/null; }
has_software_vulkan() { compgen -G '/usr/share/vulkan/icd.d/lvp_icd*.json' >/dev/null; }
has_venv() { python3 -c 'import ensurepip' 2>/dev/null; }
libfuzzer() { find /usr/lib*/{llvm-*/lib/,}clang \( -name "libclang_rt.fuzzer-$(uname -m).a" -o -name libclang_rt.fuzzer.a \) 2>/dev/null | head -1; }
has_libfuzzer() { [ -n "$(libfuzzer)" ]; }

# What needs it | how to tell that it is there | its package for apt | dnf | pacman | zypper
requirements='
build|has c++|build-essential|gcc-c++|base-devel|gcc-c++
build|has make|make|make|make|make
build|has cmake|cmake|cmake|cmake|cmake
build|has pkg-config|pkg-config|pkgconf-pkg-config|pkgconf|pkg-config
build|has_headers alsa|libasound2-dev|alsa-lib-devel|alsa-lib|alsa-devel
build|has_headers libudev|libudev-dev|systemd-devel|systemd-libs|systemd-devel
window|has_library libvulkan.so.1|libvulkan1|vulkan-loader|vulkan-icd-loader|libvulkan1
window|has_vulkan_driver|mesa-vulkan-drivers|mesa-vulkan-drivers|vulkan-swrast|libvulkan_lvp
window|has_library libxkbcommon-x11.so.0|libxkbcommon-x11-0|libxkbcommon-x11|libxkbcommon-x11|libxkbcommon-x11-0
window|has_library libX11-xcb.so.1|libx11-xcb1|libX11-xcb|libx11|libX11-xcb1
window|has_library libXcursor.so.1|libxcursor1|libXcursor|libxcursor|libXcursor1
window|has_library libXi.so.6|libxi6|libXi|libxi|libXi6
window|has_library libXrandr.so.2|libxrandr2|libXrandr|libxrandr|libXrandr2
ci|has_software_vulkan|mesa-vulkan-drivers|mesa-vulkan-drivers|vulkan-swrast|libvulkan_lvp
ci|has xvfb-run|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|xvfb-run
ci|has xauth|xauth|xorg-x11-xauth|xorg-xauth|xauth
ci|has xdotool|xdotool|xdotool|xdotool|xdotool
ci|has python3|python3|python3|python|python3
ci|has_venv|python3-venv|python3|python|python3
package|has python3|python3|python3|python|python3
windows|has x86_64-w64-mingw32-g++|g++-mingw-w64-x86-64-win32|mingw64-gcc-c++|mingw-w64-gcc|mingw64-cross-gcc-c++
fuzz|has_libfuzzer|libclang-rt-dev|compiler-rt|compiler-rt|clang
'

fail() {
    echo "$*" >&2
    exit 2
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        fail "There is no sudo here. Run this as root, then try again: $*"
    fi
}

# Installs the missing packages for the purposes given: build, window, ci, package, windows, fuzz.
install_packages() {
    local manager='' candidate missing=() purpose present apt dnf pacman zypper
    for candidate in apt dnf pacman zypper; do
        if has "$candidate"; then
            manager=$candidate
            break
        fi
    done
    local column=${manager:-apt}
    # shellcheck disable=SC2034 # The columns are read through $column.
    while IFS='|' read -r purpose present apt dnf pacman zypper; do
        if [[ -n $purpose && " $* " == *" $purpose "* ]] && ! $present; then
            missing+=("${!column}")
        fi
    done <<<"$requirements"
    [ ${#missing[@]} -gt 0 ] || return 0

    if [ -z "$manager" ]; then
        echo "These seem to be missing (by their Debian names); install them if the next step fails: ${missing[*]}" >&2
        return 0
    fi
    echo "Installing with $manager: ${missing[*]}" >&2
    case $manager in
    apt)
        as_root apt-get update -qq || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
        ;;
    dnf) as_root dnf install -y "${missing[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${missing[@]}" ;;
    zypper) as_root zypper --non-interactive install "${missing[@]}" ;;
    esac >&2
}

prepare() {
    has cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    has cargo || fail "Rust is not installed. Get it from https://rustup.rs, then try again."
    case $(uname -s) in
    Linux) install_packages "$@" ;;
    Darwin) has cmake || { has brew && echo "Installing with brew: cmake" >&2 && brew install cmake >&2; } ;;
    esac || true
    has cmake || fail "CMake is not installed. Get it from https://cmake.org, then try again."
    if [[ " $* " == *" windows "* ]] && [ ! -d "$(rustc --print target-libdir --target "$windows_target")" ]; then
        rustup target add "$windows_target" >&2
    fi
    [ -d "$CARGO_TARGET_DIR/debug" ] || echo "The first build compiles the engine, which takes a long while." >&2
}
