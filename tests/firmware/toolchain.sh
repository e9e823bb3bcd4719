# shellcheck shell=bash
# Finds `core` and an emulator for each target. Sourced by the scripts that need them.

# Where privately built standard libraries are kept. They suit one compiler only.
toolchain_cache=${XDG_CACHE_HOME:-$HOME/.cache}/knight-distance
toolchain_sysroot=$toolchain_cache/sysroot-$(rustc --version | cut -d' ' -f2)
toolchain_sources=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

fail() {
    echo "error: $*" >&2
    exit 1
}

step() {
    printf '\n== %s (at %d s)\n' "$*" $SECONDS
}

need() {
    local tool
    for tool in "$@"; do
        command -v "$tool" > /dev/null || fail "$tool is missing; .ci/install lists the Debian packages"
    done
}

# check_budget NAME FIGURES BUDGET: both are lists such as 'flash=244 most=80'. A budget must
# hold both size and time, so that neither is ever bought with the other unseen.
check_budget() {
    local limit
    [[ -z $3 || ($3 = *flash=* && $3 = *most=*) ]] || fail "$1 needs a budget for size and for time"
    for limit in $3; do
        [[ " $2" =~ \ ${limit%=*}=([0-9]+) && ${BASH_REMATCH[1]} -le ${limit#*=} ]] ||
            fail "$1 is over its budget of $limit"
    done
}

# of_the_peer FIGURES BUDGET: prints the budget, with each limit such as mean=70% worked out as
# that share of the peer's figure.
of_the_peer() {
    local limit share
    for limit in $2; do
        if [[ $limit = *% ]]; then
            [[ " $1" =~ \ ${limit%=*}=([0-9]+) ]] || fail "the peer has no figure for $limit"
            share=${limit#*=}
            limit=${limit%=*}=$((BASH_REMATCH[1] * ${share%\%} / 100))
        fi
        printf '%s ' "$limit"
    done
}

# python_with NAME PIP_ARGUMENTS...: prints the folder of the programs of a Python environment.
python_with() {
    local programs=$toolchain_cache/python-$1/bin
    [ -x "$programs/pip" ] || python3 -m venv "${programs%/bin}" >&2 || exit
    "$programs/pip" install --quiet --disable-pip-version-check "${@:2}" >&2 || exit
    echo "$programs"
}

# Runs a command in which cargo finds the standard library's source: in RUST_SRC_PATH if that
# is set, and otherwise in rustup's rust-src component.
with_std_source() {
    local source=${RUST_SRC_PATH:-$(rustc --print sysroot)/lib/rustlib/src/rust/library}
    [ -d "$source" ] || fail "the standard library is missing for this target;" \
        "run 'rustup target add TARGET', or for avr-none 'rustup component add rust-src'"
    # This variable is internal to Cargo: check it when the toolchain changes.
    __CARGO_TESTS_ONLY_SRC_ROOT=$source "$@"
}

cargo_building_std() {
    RUSTC_BOOTSTRAP=1 with_std_source cargo "$@"
}

# build_core TARGET FLAGS FOLDER: unless the folder is there already.
build_core() {
    local scratch
    [ ! -d "$3" ] || return 0
    echo "building core for $1" >&2
    scratch=$(mktemp -d)
    echo '#![no_std]' > "$scratch/lib.rs"
    # A unit for each routine lets the linker take only those that are called.
    printf '%s\n' '[package]' 'name = "empty"' 'edition = "2024"' '[lib]' 'path = "lib.rs"' \
        '[profile.release]' 'panic = "abort"' 'package.compiler_builtins.codegen-units = 10000' \
        > "$scratch/Cargo.toml"
    RUSTFLAGS="-Cembed-bitcode=yes $2" cargo_building_std build --quiet --release --target "$1" \
        --manifest-path "$scratch/Cargo.toml" --target-dir "$scratch" \
        -Zbuild-std=core -Zbuild-std-features=compiler-builtins-mem || exit
    mkdir -p "$scratch/lib" "$(dirname "$3")"
    cp "$scratch/$1"/release/deps/lib{core,compiler_builtins}-*.{rlib,rmeta} "$scratch/lib" || exit
    mv "$scratch/lib" "$3"
    rm -r "$scratch"
}

# Prints the compiler flags with which TARGET finds `core`. Unless rustup has
# installed it, it is built once, outside the toolchain.
core_flags() {
    local target=$1 cpu=''
    [ "$target" != avr-none ] || cpu=-Ctarget-cpu=atmega328p
    if [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]; then
        echo "$cpu"
        return
    fi
    mkdir -p "$toolchain_sysroot"
    # Scripts that run side by side wait for one build.
    { flock 9 && build_core "$target" "$cpu" "$toolchain_sysroot/lib/rustlib/$target/lib"; } \
        9> "$toolchain_sysroot/$target.lock" || exit
    echo "$cpu --sysroot=$toolchain_sysroot"
}

# It is moved into place whole, since another script may be running it.
build_avr_simulator() {
    mkdir -p "$toolchain_cache"
    cc -O2 -Wall -Wextra -Werror "$toolchain_sources/avr.c" -o "$toolchain_cache/avr.$$" -lsimavr -lelf ||
        fail "libsimavr-dev or libelf-dev is missing"
    mv "$toolchain_cache/avr.$$" "$toolchain_cache/avr"
}

# emulate TARGET IMAGE [trace]: runs the image, and exits with its status.
emulate() {
    local run=(timeout 300) qemu=(-display none -monitor none -serial none -nic none -kernel "$2")
    local semihosting=(-semihosting-config 'enable=on,target=native')
    if [ -n "${3:-}" ]; then
        # QEMU 8.1 renamed the option for stepping.
        case $(qemu-system-arm -help 2> /dev/null || qemu-system-riscv32 -help 2> /dev/null) in
            *one-insn-per-tb*) qemu+=(-accel 'tcg,one-insn-per-tb=on') ;;
            *) qemu+=(-singlestep) ;;
        esac
        qemu+=(-d 'cpu,nochain' -D /dev/stdout)
    fi
    case $1 in
        thumbv6m-*) "${run[@]}" qemu-system-arm -M microbit "${semihosting[@]}" "${qemu[@]}" ;;
        thumbv7em-*) "${run[@]}" qemu-system-arm -M mps2-an386 "${semihosting[@]}" "${qemu[@]}" ;;
        thumbv8m.main-*) "${run[@]}" qemu-system-arm -M mps3-an547 "${semihosting[@]}" "${qemu[@]}" ;;
        riscv*) "${run[@]}" "qemu-system-${1:0:7}" -M virt -bios none "${qemu[@]}" ;;
        avr-none) "${run[@]}" "$toolchain_cache/avr" "${@:2}" ;;
        aarch64-*) "${run[@]}" qemu-aarch64 "$2" ;;
        x86_64-*) "${run[@]}" "$2" ;;
        # Instantiating without imports fails if the module has any.
        wasm32*) "${run[@]}" node -e 'const module = new WebAssembly.Module(fs.readFileSync(process.argv[1]));
            process.exit(new WebAssembly.Instance(module).exports.firmware_main())' "$2" ;;
    esac
}
