# shellcheck shell=bash
# Reads recipes out of the guide. Sourced from the top of the checkout.

source tests/firmware/toolchain.sh
checkout=$PWD
built=$(realpath -m "${CARGO_TARGET_DIR:-target}")

# blocks PAGE LANGUAGE [NUMBER]: the code of the page's blocks in that language, or of one.
blocks() {
    awk -v fence="\`\`\`$2" -v wanted="${3:-}" '/^```$/ { inside = 0 }
        inside && (wanted == "" || wanted == number) { print; found = 1 }
        $0 == fence { inside = 1; number++ }
        END { exit !found }' "$checkout/src/guide/$1.md"
}

# recipe PAGE NUMBER [TARGET]. What stands in for rustup is in the environment.
recipe() {
    local commands flags=''
    commands=$(blocks "$1" sh "$2")
    [ -z "${3:-}" ] || flags=$(core_flags "$3")
    RUSTFLAGS=$flags CARGO_TERM_QUIET=true bash -euc "$commands"
}

# Puts the command on the path. It is the tests' own build, which is quick to make.
build_command() {
    cargo build --quiet --profile test --manifest-path "$checkout/Cargo.toml" --target-dir "$built"
    export PATH=$built/debug:$PATH
}

# The files with which a Cortex-M0 program runs under the emulator.
write_start_files() {
    cp "$checkout/tests/c/start.c" .
    sed '/ASSERT/d; s/ .bss .bss.\*//' "$checkout/tests/firmware/link/cortex-m.ld" > memory.ld
}

commit_all() {
    git add --all
    git -c user.name=test -c user.email=test@example.invalid commit --quiet --message "$1"
}

# Makes a repository in a new folder, with the Arduino library as it stands in the checkout.
copy_the_library() {
    mkdir -p "$1/src"
    cp -r "$checkout/src/arduino" "$1/src"
    (cd "$1" && git init --quiet --initial-branch main && commit_all first)
}
