//! Which way a grid's y runs.

use crate::run::{answers, assert_refuses, run};

const GRID: &str = "S..\n..T\n.#.\n";
const BOTH_READINGS: [&str; 3] = ["--y-axis up", "--y-axis down", "x is the column"];

fn saved(name: &str, grid: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, grid).unwrap();
    path
}

#[test]
fn y_counts_from_the_last_line_or_from_the_first() {
    assert_eq!(answers("distance 0,0 1,2 --grid - --y-axis up", GRID), "1\n");
    assert_eq!(run("distance 0,0 1,2 --grid - --y-axis down", GRID).status, Some(1));
    assert_eq!(answers("path S T --grid - --y-axis down", GRID), "0,0\n2,1\n");
    assert_eq!(answers("path S T --grid - --y-axis down --origin 1", GRID), "1,1\n3,2\n");
    assert_eq!(answers("map S --grid - --y-axis down", GRID), "0 3 6\n5 -1 1\n2 -1 4\n");
}

#[test]
fn down_is_up_on_the_grid_turned_over() {
    let grid = "..#..\n#....\n...#.\n.#...\n";
    let turned: String = grid.lines().rev().flat_map(|line| [line, "\n"]).collect();
    for query in ["map 1,0", "path 0,0 4,3 --all", "count 0,0 4,3", "map 0,0 --avoid 1,2"] {
        assert_eq!(
            answers(&format!("{query} --grid - --y-axis down"), grid),
            answers(&format!("{query} --grid - --y-axis up"), &turned),
        );
    }
    let data = |table: String| table[table.find("#ifndef").unwrap()..].to_owned();
    assert_eq!(
        data(answers("table --grid - --y-axis down", grid)),
        data(answers("table --grid - --y-axis up", &turned)),
    );
}

#[test]
fn a_picture_shows_the_grid_as_it_was_written() {
    let drawn = answers("path S T --grid - --y-axis down --draw", GRID);
    assert!(drawn.contains("0 │ 0  ·  · │\n1 │ ·  ·  1 │\n2 │ ·  #  · │\n"), "{drawn}");

    let [up, down] =
        ["up", "down"].map(|it| answers(&format!("path S T --grid - --y-axis {it} --svg"), GRID));
    let line = |svg: &str, part| svg.lines().find(|it| it.contains(part)).unwrap().to_owned();
    assert_eq!(line(&up, "<polyline"), line(&down, "<polyline"));
    assert_eq!(line(&up, "\"end\">3<").replace(">3<", ">0<"), line(&down, "\"end\">0<"));
}

#[test]
fn numbers_are_refused_until_the_direction_is_given() {
    for query in [
        "distance 0,0 1,2",
        "distance a1 1,2",
        "count S 1,2",
        "distance S T --avoid 0,0",
        "map 0,0 --draw",
        "map S",
        "table",
    ] {
        assert_refuses(&format!("{query} --grid -"), GRID, "", &BOTH_READINGS);
    }
    for (name, grid) in [("walled", GRID), ("open", "S..\n..T\n...\n")] {
        let solve = format!("solve --grid {}", saved(name, grid));
        assert_refuses(&solve, "S T\na1 b3\n0 0 1 2\n", "1\n1\n", &BOTH_READINGS);
        assert_refuses(&solve, "id;x1;y1;x2;y2\n1;0;0;1;2\n", "", &BOTH_READINGS);
    }
}

#[test]
fn past_file_z_a_letter_has_no_name_to_be_printed_by() {
    let wide = format!("S{0}\n.T{1}\n", ".".repeat(29), ".".repeat(28));
    for query in ["path S S", "path S S --all", "path S S --svg", "map S --draw"] {
        assert_refuses(&format!("{query} --grid -"), &wide, "", &BOTH_READINGS);
    }
    assert_eq!(answers("distance S S --grid -", &wide), "0\n");
    assert!(run("distance S T --grid -", &wide).err.contains("T is unreachable from S"));
}

#[test]
fn names_and_numbered_ranks_mean_up() {
    for query in ["distance a1 b3", "distance S T", "path S T", "map a3", "map S --draw"] {
        let up = answers(&format!("{query} --grid - --y-axis up"), GRID);
        assert_eq!(answers(&format!("{query} --grid -"), GRID), up);
    }
    let numbered = "3 S . .\n2 . . T\n1 . # .\n";
    assert_eq!(answers("distance 0,0 1,2 --grid -", numbered), "1\n");
    assert_refuses("distance S T --grid - --y-axis down", numbered, "", &["numbered upwards"]);

    for query in ["distance a1 b3", "distance 0,0 2,1 --avoid b3"] {
        assert_refuses(&format!("{query} --grid - --y-axis down"), GRID, "", &["chess name"]);
    }
    let solve = format!("solve --y-axis down --grid {}", saved("lettered", "a..\n..b\n...\n"));
    for row in ["a1 b3", "a1-b3", "0,0 b3"] {
        assert_refuses(&solve, &format!("b a\n{row}\n"), "1\n", &["line 2", "chess name"]);
    }
    assert_refuses("distance 0,0 1,2 --y-axis down", "", "", &["--grid"]);
    assert_refuses("distance S T --grid - --y-axis left", GRID, "", &["up or down"]);
}
