# shellcheck shell=bash disable=SC2154 # `run` sets target, built, extension and only_budgets.
# Measures the functions of subjects.txt on $target, and holds them to their budgets.

# By target and symbol. `memory` is RAM with the stack, and trace.awk explains the times.
declare -A budgets=(
    [thumbv6m-none-eabi/subject_plane]='flash=320 ram=0 most=70 stack=32'
    [thumbv6m-none-eabi/subject_board]='flash=560 ram=0 most=150 stack=96'
    [thumbv6m-none-eabi/subject_path]='flash=2400 ram=0 most=9500'
    [thumbv6m-none-eabi/subject_small_chess]='flash=200 ram=0 most=55'
    [thumbv6m-none-eabi/subject_small]='flash=560 ram=0 most=145'
    [thumbv6m-none-eabi/subject_small_route]='flash=400 ram=0 most=2500'
    [thumbv6m-none-eabi/subject_count]='flash=5400 ram=0 stack=5120 most=36000'
    [thumbv6m-none-eabi/subject_map_route]='flash=640 memory=180 most=6000'
    [thumbv6m-none-eabi/subject_swept_route]='flash=720 memory=400 most=60000'
    # A path takes no more flash than a map, and on average at most 0.8 of the peer's time: 3344 here, and 5653 on AVR.
    [thumbv6m-none-eabi/subject_small_path]='flash=638 memory=180 most=4000 mean=2000'
    [thumbv6m-none-eabi/subject_wide_path]='flash=850 memory=260 most=12000'
    [thumbv6m-none-eabi/subject_search_path]='flash=3200 memory=930 most=9200'
    [riscv64imac-unknown-none-elf/subject_count]='flash=3600 ram=0 stack=5120 most=27000'
    # Its 64-bit pointers must not get it the desktop's code and tables.
    [riscv64imac-unknown-none-elf/subject_board]='flash=640 ram=0 most=95'
    [avr-none/subject_board]='flash=2000 ram=256 most=1000'
    [avr-none/subject_path]='flash=6200 most=54000'
    [avr-none/subject_small_chess]='flash=300 ram=0 most=110'
    [avr-none/subject_small]='flash=700 ram=0 most=200'
    [avr-none/subject_small_route]='flash=700 ram=16 most=4000'
    [avr-none/subject_map_route]='flash=950 memory=120 most=11200'
    [avr-none/subject_swept_route]='flash=1100 memory=320 most=120000'
    [avr-none/subject_small_path]='flash=950 memory=110 most=8500 mean=4500'
    [avr-none/subject_wide_path]='flash=1350 memory=190 most=32000'
    [avr-none/subject_search_path]='flash=10500 memory=850 most=65000'
)

avr_room=-Wl,--defsym=__TEXT_REGION_LENGTH__=64K,--defsym=__DATA_REGION_LENGTH__=16K

# Links SYMBOL alone into $alone, with the tables and routines that it needs.
link_alone() {
    local library=$built/$target/release/libfirmware.a
    if [ "$target" = avr-none ]; then
        avr-gcc -mmcu=atmega328p -nostartfiles -Wl,--gc-sections,-e,"$1",-u,"$1" "$avr_room" "$library" -o "$alone"
    else
        echo 'SECTIONS { /DISCARD/ : { *(.ARM.exidx* .eh_frame) } }' > "$alone.ld"
        "$(rustc --print target-libdir)/../bin/rust-lld" -flavor gnu --gc-sections -e "$1" -T "$alone.ld" \
            "$library" -o "$alone"
    fi
}

# Fails if a function that SYMBOL entered has an instruction that it never ran.
# Plain jumps are excused: the compiler leaves some that nothing can reach.
check_coverage() {
    arm-none-eabi-objdump -d --no-show-raw-insn "$image" | awk -v subject="$1" '
        FNR == NR { if ($1 == subject) { sub(/^0+/, "", $2); ran[$2 ":"] = 1 }; next }
        /^[0-9a-f]+ </ { sub(/^0+/, "", $1); entered = ($1 ":") in ran; any += entered; next }
        entered && $1 ~ /:$/ && !($1 in ran) && $2 !~ /^(\.|nop|udf|b\.n$)/ && $0 !~ /r8, r8/ { print; missed = 1 }
        END { exit missed || !any }' "$built/executed" - || fail "the inputs miss instructions of $1"
}

# Builds a group's image and library, and counts what each of its subjects executes.
trace_group() {
    local room=()
    if [ "$target" = avr-none ]; then
        # An ATmega1284P runs the same instructions in the same cycles, and has room for every subject.
        local -x AVR_CHIP=atmega1284p
        room=("-Clink-arg=$avr_room,--defsym=__stack=0x40FF")
    fi
    firmware_cargo rustc --release --example measure --features "$1" -- "${room[@]}"
    # Untraced first, since tracing a hang would not end for a long time.
    emulate "$target" "$image"
    emulate "$target" "$image" trace | awk -v executed="$built/executed" -f trace.awk <(nm "$image") - > "$built/counts"
    firmware_cargo rustc --release --lib --crate-type staticlib --features "$1"
}

has_budget() {
    local group symbol
    while read -r group symbol _; do
        [[ $group != "$1" || -z ${budgets[$target/$symbol]:-} ]] || return 0
    done < subjects.txt
    return 1
}

measure() {
    local image=$built/$target/release/examples/measure$extension alone=$built/alone
    local traced='' group symbol name text data bss stack times figures
    while read -r -u 3 group symbol name; do
        [[ $group != '#' && $group = "${only_group:-$group}" ]] || continue
        [ -z "$only_budgets" ] || has_budget "$group" || continue
        [ "$group" = "$traced" ] || trace_group "$group"
        traced=$group
        link_alone "$symbol"
        read -r text data bss _ < <(size "$alone" | tail -n 1)
        read -r _ stack times < <(grep "^$symbol " "$built/counts") || fail "$symbol never ran"
        figures="flash=$((text + data)) ram=$((data + bss)) stack=$stack memory=$((data + bss + stack)) $times"
        echo "$target | ${name:-$symbol} | $figures"

        check_budget "$target $symbol" "$figures" "${budgets[$target/$symbol]:-}"
        case $target/$symbol in thumbv6m*/subject_plane | thumbv6m*/subject_board) check_coverage "$symbol" ;; esac
    done 3< subjects.txt
}
