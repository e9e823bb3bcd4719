//! Other pieces, blocked squares and counts, against the search.

use std::collections::BTreeSet;
use std::fmt::Write;

use fastrand::Rng;

use crate::oracle::{Bfs, Point, leaps_of, squares};
use crate::run::{answers, assert_refuses, command, run};

fn point(text: &str) -> Point {
    let (x, y) = text.split_once(',').unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

#[test]
fn every_command_agrees_with_the_search() {
    let mut rng = Rng::with_seed(41);
    for _ in 0..250 {
        let piece = rng.choice([(1, 2), (1, 2), (1, 3), (2, 3), (1, 4), (0, 1), (2, 2)]).unwrap();
        let (width, height) = (rng.i32(1..11), rng.i32(3..9));
        let share = rng.choice([0, 0, 2, 5]).unwrap();
        let blocked: Vec<Point> = squares(width, height).filter(|_| rng.u8(..20) < share).collect();
        let [from, to] = [(); 2].map(|()| (rng.i32(0..width), rng.i32(0..height)));
        let search = Bfs::avoiding(piece, width, height, from, |at| blocked.contains(&at));

        let mut options = format!("--board {width}x{height} --leaper {},{}", piece.1, piece.0);
        for (x, y) in &blocked {
            write!(options, " --avoid {x},{y}").unwrap();
        }
        let query = format!("{},{} {},{} {options}", from.0, from.1, to.0, to.1);

        let number = |at| search.to(at).map_or("-1".into(), |moves| moves.to_string());
        let expected: Vec<String> = squares(width, height).map(number).collect();
        let row = |(x, y)| format!("{} {} {x} {y}\n", from.0, from.1);
        let solved = answers(
            &format!("solve {options}"),
            &squares(width, height).map(row).collect::<String>(),
        );
        assert_eq!(solved.lines().collect::<Vec<_>>(), expected, "{query}");
        let map = answers(&format!("map {},{} {options}", from.0, from.1), "");
        assert_eq!(map.split_whitespace().collect::<Vec<_>>(), expected, "{query}");
        assert_eq!(
            answers(&format!("count {query}"), ""),
            format!("{}\n", search.routes(to)),
            "{query}"
        );

        let Some(moves) = search.to(to) else {
            for verb in ["distance", "path", "path --all"] {
                assert_eq!(run(&format!("{verb} {query}"), "").status, Some(1), "{verb} {query}");
            }
            continue;
        };
        assert_eq!(answers(&format!("distance {query}"), ""), format!("{moves}\n"), "{query}");
        let all = answers(&format!("path --all {query}"), "");
        let routes: BTreeSet<Vec<Point>> =
            all.lines().map(|line| line.split(' ').map(point).collect()).collect();
        assert_eq!(
            [routes.len(), all.lines().count()].map(|count| count as u128),
            [search.routes(to); 2]
        );
        for route in &routes {
            assert_eq!(
                (route[0], route[moves as usize], route.len()),
                (from, to, moves as usize + 1)
            );
            let legal = |step: &[Point]| {
                let leap = (step[1].0 - step[0].0, step[1].1 - step[0].1);
                leaps_of(piece).contains(&leap) && search.to(step[1]).is_some()
            };
            assert!(route.windows(2).all(legal), "{query}: {route:?}");
        }
        let one: Vec<Point> = answers(&format!("path {query}"), "").lines().map(point).collect();
        assert!(routes.contains(&one), "{query}: {one:?}");
    }
}

#[test]
fn the_plane_is_like_the_middle_of_a_large_board() {
    let far = 1_i64 << 30;
    for (name, piece) in [("knight", (1, 2)), ("Zebra", (2, 3)), ("giraffe", (1, 4))] {
        let search = Bfs::avoiding(piece, 101, 101, (50, 50), |_| false);
        let query = format!("{far},0 {},-3 --leaper {name}", far + 9);
        let (moves, routes) = (search.to((59, 47)).unwrap() as usize, search.routes((59, 47)));
        assert_eq!(answers(&format!("distance {query}"), ""), format!("{moves}\n"));
        assert_eq!(answers(&format!("path {query}"), "").lines().count(), moves + 1);
        assert_eq!(answers(&format!("count {query}"), ""), format!("{routes}\n"));
        assert_eq!(answers(&format!("path --all {query}"), "").lines().count() as u128, routes);
    }
}

#[test]
fn what_is_past_a_limit_is_refused_with_its_reason() {
    for (arguments, phrase) in [
        ("count 0,0 1000,0", "overflow"),
        ("count 0,0 1000,0 --leaper zebra", "overflow"),
        ("count 0,0 999,0 --board 1000x20 --avoid 5,5", "overflow"),
        ("count 0,0 8000000000,4000000000", "at most 4000000000 apart"),
        ("count 0,0 30000000,20000000 --leaper zebra", "the limit for counting"),
        ("path 0,0 30000000,0 --all", "the limit for listing"),
        ("path 9223372036854775807,0 9223372036854775806,0 --all", "coordinates of at most"),
        ("distance 0,0 4294967296,0 --leaper zebra", "at most 4294967295 apart"),
        ("distance 0,0 5,5 --avoid 1,2", "the plane is too large for one; give a --board"),
        ("solve --avoid 1,2", "give a --board"),
        ("distance 0,0 5,5 --avoid 1,2 --board 4097", "4096 x 4096"),
        ("map 0,0 --leaper 3,4 --board 100000000x6 --radius 20", "needs a search"),
        ("distance a1 b2 --avoid j9", "--avoid j9: square is off the 8 x 8 board"),
        ("distance a1 b2 --leaper 0,0", "a piece must move"),
        ("distance a1 b2 --leaper rook", "knight, camel, zebra, giraffe"),
        ("distance a1 b2 --leaper 1,65536", "from 0 to 65535"),
        ("path a1 b2 --all --svg", "a picture shows one route"),
    ] {
        assert_refuses(arguments, "", "", &[phrase]);
    }
    assert_eq!(answers("distance 0,0 4,2 --avoid 2,1 --board 4096", ""), "4\n");
}

#[test]
fn a_list_of_blocked_squares_may_be_spelt_in_several_ways() {
    for list in ["b3 c2", "b3, c2", "b3,c2", "1,2 2,1", "1,2, 2,1", "(1, 2) (2, 1)", " (1,2), c2 "]
    {
        let output = command("distance a1 h8 --avoid").arg(list).output().unwrap();
        assert_eq!(
            output.status.code(),
            Some(1),
            "{list}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}

#[test]
fn pictures_show_the_piece_and_what_is_blocked() {
    for verb in ["path a1 d3", "map a1"] {
        let text = answers(&format!("{verb} --leaper zebra --avoid b1 --draw"), "");
        assert!(text.contains("by the zebra") && text.contains("1 │ 0  # "), "{text}");
        assert!(text.ends_with("# is blocked\n"), "{text}");
        let svg = answers(&format!("{verb} --leaper zebra --avoid b1 --svg"), "");
        // Once on the board, and once in the legend.
        assert!(svg.matches("#3a3e46").count() == 2 && svg.contains(">blocked<"), "{svg}");
    }
    assert!(answers("path 0,0 127,127 --svg --board 200", "").ends_with("</svg>\n"));
}

#[test]
fn rows_that_share_an_end_get_the_same_answers_from_its_map() {
    let mut rng = Rng::with_seed(42);
    let blocked: Vec<Point> = squares(14, 9).filter(|_| rng.u8(..10) < 3).collect();
    let avoided =
        blocked.iter().map(|(x, y)| format!("--avoid {x},{y}")).collect::<Vec<_>>().join(" ");
    let (mut input, mut expected) = (String::new(), String::new());
    // Each in turn is the start or the goal of most rows, and one of them is blocked.
    for (hub, is_start) in
        [(0, 0), blocked[7], (13, 4)].into_iter().flat_map(|it| [(it, true), (it, false)])
    {
        for (number, other) in squares(14, 9).chain(squares(14, 9)).enumerate() {
            let end = if number % 50 == 49 { (rng.i32(0..14), rng.i32(0..9)) } else { hub };
            let (from, to) = if is_start { (end, other) } else { (other, end) };
            let moves = Bfs::avoiding((1, 2), 14, 9, from, |at| blocked.contains(&at)).to(to);
            writeln!(input, "{} {} {} {}", from.0, from.1, to.0, to.1).unwrap();
            writeln!(expected, "{}", moves.map_or(-1, i64::from)).unwrap();
        }
    }
    assert!(answers(&format!("solve --board 14x9 {avoided}"), &input) == expected);
}

#[test]
fn a_map_with_a_radius_is_part_of_the_whole_map() {
    for piece in ["knight", "camel", "giraffe"] {
        // The two blocked squares shut the knight out of the corner.
        let options = format!("2,2 --board 40x7 --leaper {piece} --avoid 1,2 --avoid 2,1");
        let whole = answers(&format!("map {options}"), "");
        let part =
            whole.lines().take(5).map(|row| row.split(' ').take(5).collect::<Vec<_>>().join(" "));
        assert!(answers(&format!("map {options} --radius 2"), "").lines().eq(part), "{piece}");
    }
}

#[test]
fn all_routes_come_in_the_order_of_their_squares() {
    for options in ["", "--avoid 3,3", "--leaper zebra"] {
        let all = answers(&format!("path 0,0 7,6 --board 9 --all {options}"), "");
        let routes: Vec<Vec<Point>> =
            all.lines().map(|it| it.split(' ').map(point).collect()).collect();
        assert!(routes.len() > 2 && routes.is_sorted(), "{all}");
    }
}

#[test]
fn a_short_journey_needs_no_search_of_a_long_cramped_board() {
    let options = "--leaper giraffe --board 100000000x6";
    assert_eq!(answers(&format!("path 0,0 5,5 --all {options}"), ""), "0,0 1,4 5,5\n0,0 4,1 5,5\n");
    assert_eq!(answers(&format!("count 0,0 5,5 {options}"), ""), "2\n");
    assert_eq!(answers(&format!("distance 0,0 80000000,0 {options}"), ""), "20000000\n");
}

/// No search has paid for a formula's moves, so it would refuse to count these.
#[test]
fn a_long_route_on_a_cramped_board_is_searched_for() {
    assert_eq!(answers("count 0,0 3000006,0 --leaper zebra --board 3000007x4", ""), "1\n");
}

#[test]
fn routes_keep_their_64_bit_coordinates() {
    let (x, y) = (1_i64 << 61, -(1_i64 << 40));
    let query = format!("{x},{y} {},{} --leaper zebra", x - 3, y + 2);
    assert_eq!(answers(&format!("path {query}"), ""), format!("{x},{y}\n{},{}\n", x - 3, y + 2));
    assert_eq!(answers("count 0,0 4294967295,0 --leaper 0,65535", ""), "1\n");
}

/// The status and the message, with so many KiB of address space.
#[cfg(target_os = "linux")]
fn with_memory(kibibytes: u32, arguments: &str) -> (Option<i32>, String) {
    let script = format!("ulimit -v {kibibytes}; exec \"$0\" {arguments}");
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", &script, env!("CARGO_BIN_EXE_knight")]).output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into())
}

#[test]
#[cfg(target_os = "linux")]
fn a_search_without_the_memory_says_how_much_it_needs_with_its_obstacles() {
    for verb in ["distance 0,0 9,9", "path 0,0 9,9", "count 0,0 9,9", "map 0,0"] {
        for limit in [15_000, 40_000] {
            let (status, message) = with_memory(limit, &format!("{verb} --board 4096 --avoid 1,1"));
            assert!(status == Some(2) && message.contains("needs 83 MiB"), "{message}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_picture_without_the_memory_is_refused() {
    let least =
        (4000..).step_by(500).find(|&it| with_memory(it, "distance a1 h8").0 == Some(0)).unwrap();
    for picture in [
        "map 0,0 --board 128 --svg",
        "path 0,0 127,127 --board 128 --avoid 1,1 --svg",
        "map 0,0 --board 64 --draw",
    ] {
        for limit in (least..least + 12_000).step_by(500) {
            let (status, message) = with_memory(limit, picture);
            let is_refused = status == Some(2) && message.contains("out of memory");
            assert!(status == Some(0) || is_refused, "{picture} in {limit} KiB: {message}");
        }
    }
}
