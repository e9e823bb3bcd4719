//! What stands above the first row of `pairs`: titles, comments and a count.

use crate::run::{answers, assert_refuses};

#[test]
fn any_line_without_a_query_is_a_title_above_a_header() {
    for title in [
        "Knight queries",
        "Round 1,,,",
        "2026 results",
        "Exported 2026-01-31 10:30",
        "Author,Bob\nRows,1",
        "sep=;",
        "```csv",
        "Moves from the start",
        "Distance from A to B",
        "Knight moves on an 8 x 8 board",
        "马的距离",
    ] {
        assert_eq!(
            answers("solve", &format!("{title}\n\nx1,x2,y1,y2\n1,7,2,9\n")),
            "5\n",
            "{title}"
        );
    }
}

#[test]
fn with_no_header_a_title_is_known_by_its_shape() {
    for title in [
        "My trips",
        "Round 1",
        "Round 1,,,",
        "Trips, by day",
        "These are my trips",
        "Exported 2026-01-31 10:30",
    ] {
        assert_eq!(answers("solve", &format!("{title}\n1,2,7,9\n")), "5\n", "{title}");
    }
    for title in
        ["Round 1 of 2", "5 cases", "Author,Bob,,", "e2-e", "hB -> a1", "Anna Lee,a1", ",,#N/A,"]
    {
        assert_refuses("solve", &format!("{title}\n1,2,7,9\n"), "", &["line 1: ", "title"]);
    }
    assert_refuses("solve", "only words\n", "", &["line 1: ", "no query"]);
    assert_refuses("solve", &"words\n".repeat(100), "", &["line 11: "]);
}

#[test]
fn a_line_that_holds_a_query_is_never_a_header_or_a_title() {
    for query in [
        "from c3, to f7",
        "from c3, to c3",
        "start = [1,1], target = [2,2]",
        "start = [1,1], target = [1,1]",
        "x=1,y=1,x=2,y=2",
        "x 0, y 0, x 7, y 7",
        "x1: 1, y1: 1, x2: 7, y2: 7",
        "x1,1,y1,2,x2,7,y2,9",
        "from,a1,to,h8",
        "The knight goes from a1 to h8.",
        "Next: a1-h8",
        "case,0,1,2,3",
        "Nb1-c3",
        "Ng1xf3+",
        "1.Sb1–c3",
        "♘b1→c3",
        "b1/c3",
        "Nb1,Nc3",
        "Knight b1..c3",
        r#"{"from": "a1", "to": "h8"}"#,
    ] {
        for below in ["", "a1 h8\n", "from,to\na1,h8\n"] {
            assert_refuses("solve", &format!("{query}\n{below}"), "", &["line 1: "]);
        }
    }
    for query in ["from i9 to j10", "Ni9-j11", "from 1:2 to 7:9"] {
        assert_refuses("solve --board 26", &format!("{query}\na1 h8\n"), "", &["line 1: "]);
    }
    assert_eq!(answers("solve", "node1,node2\na1,h8\n"), "6\n");
}

#[test]
fn under_the_header_there_is_no_title_and_no_second_header() {
    for input in [
        "from,to\nlater,later\na1,h8\n",
        "from,to\nfrom,to\na1,h8\n",
        "Von,Nach\nsoon,later\na1,h8\n",
        "x1,y1,x2,y2\nm,m,m,m\n1,2,7,9\n",
        "id,x1,y1,x2,y2\n1,,,,\n2,1,2,7,9\n",
    ] {
        assert_refuses("solve", input, "", &["line 2: "]);
    }
}

#[test]
fn a_damaged_first_row_is_no_title_and_no_header() {
    for first in
        ["Anna Lee,a1,", "start to finish,a1,", "from here to there,,h8", "Bob,hB,a1", "Bob,NA,NA"]
    {
        assert_refuses(
            "solve --columns _,from,to",
            &format!("{first}\nBob,a1,h8\n"),
            "",
            &["line 1: "],
        );
    }
    assert_refuses("solve", "NA,NA\na1,h8\n", "", &["line 1: "]);
    for first in ["a1 to hB", "#N/A,#N/A", "0,1"] {
        assert_refuses("solve", &format!("{first}\n1,2,7,9\n"), "", &["line 1: "]);
    }
}

#[test]
fn a_count_must_be_the_number_of_rows() {
    for top in ["2", "2 # cases", "2,,,", "Trips\n2\nfrom,to", "from,to\n2"] {
        assert_eq!(answers("solve", &format!("{top}\na1 h8\na1 c2\n")), "6\n1\n", "{top}");
        assert_refuses("solve", &format!("{top}\na1 h8\n"), "6\n", &["fewer rows"]);
        assert_refuses("solve", &format!("{top}\na1 h8\na1 c2\na1 h8\n"), "6\n1\n", &["more rows"]);
    }
    assert_eq!(answers("solve", "0\n"), "");
}

#[test]
fn comments_and_empty_lines_are_passed_over_anywhere() {
    for line in [
        "# later",
        "#TODO",
        "#####",
        "#case 1",
        "# it's \"open",
        "#0,0,1,1",
        "#a1 h8",
        "# 17,0,0,3,3",
        "---",
        "|:-|:-|",
        ",,,",
        "```",
    ] {
        assert_eq!(
            answers("solve", &format!("{line}\n1,2,7,9\n{line}\n1,2,7,9\n{line}")),
            "5\n5\n",
            "{line}"
        );
    }
}

#[test]
fn a_hash_that_could_be_data_is_refused() {
    let numbered = "id,x1,y1,x2,y2\n#17,0,0,3,3\n";
    assert_refuses("solve", numbered, "", &["line 2: ", "--no-comments"]);
    assert_eq!(answers("solve --no-comments", numbered), "2\n");
    for row in [
        "###,###,###,###",
        "#WERT!;#WERT!;#WERT!;#WERT!",
        "#NV\t#NV",
        "#ЗНАЧ!;2;7;9",
        "#N/D,h8",
        "#N/A",
        "#17,0,0,3,3",
        "#1 a1 h8",
        "#1: (0,0) (7,7)",
        "#2 Nb1-c3",
    ] {
        assert_refuses("solve", &format!("{row}\n1 2 7 9\n"), "", &["line 1: ", "comment"]);
        assert_refuses("solve", &format!("1 2 7 9\n{row}\n"), "5\n", &["line 2: ", "comment"]);
    }
    assert_refuses("solve --no-comments", "1 2 7 9\n# later\n", "5\n", &["line 2: "]);
    assert_refuses("solve --no-comments --format uva439", "", "", &["only with pairs"]);
}

#[test]
fn a_comment_sets_the_columns_only_if_it_lists_their_names() {
    for (comment, row) in [
        ("# x1 x2 y1 y2", "1 7 2 9"),
        ("#x1,x2,y1,y2", "1,7,2,9"),
        ("# columns: x1 x2 y1 y2", "1,7,2,9"),
        ("# each line is x1 x2 y1 y2", "1 7 2 9"),
        ("# from x, to x, from y, to y", "1 7 2 9"),
        ("# id x1 x2 y1 y2", "3 1 7 2 9"),
        ("# x1 x2 y1 y2\nx1,y1,x2,y2", "1,2,7,9"),
        ("# x = column, y = row", "1 2 7 9"),
        ("# (y, x) = (row, col)", "1 2 7 9"),
        ("# x1 and x2 are files, y1 and y2 ranks", "1 2 7 9"),
        ("# dx and dy are offsets from x and y", "1 2 7 9"),
        ("# from the start to the end", "1 2 7 9"),
    ] {
        assert_eq!(answers("solve", &format!("{comment}\n{row}\n{row}\n")), "5\n5\n", "{comment}");
    }
    assert_refuses("solve", "# x y dx dy\n1 2 7 9\n", "", &["line 1: ", "offset"]);
}

#[test]
fn a_database_may_underline_the_names_and_count_the_rows_below() {
    for table in [
        "x1  y1  x2  y2\n--  --  --  --\n1   2   7   9 \n",
        "a  b  c  d\n-  -  -  -\n1  2  7  9\n",
        "id  x1  y1  x2  y2\n--  --  --  --  --\n1   1   2   7   9 \n",
        " x1 | y1 | x2 | y2 \n----+----+----+----\n  1 |  2 |  7 |  9\n(1 row)\n\n",
        "id|x1|y1|x2|y2\n1|1|2|7|9\n(1 Zeile)\n",
    ] {
        assert_eq!(answers("solve", table), "5\n", "{table}");
    }
    assert_eq!(answers("solve", "from|to\n(0 rows)\n"), "");
    assert_eq!(answers("solve", "1 2 7 9\n1 2 7 9\n1 2 7 9\n(3 rows)\n"), "5\n5\n5\n");
    assert_refuses("solve", "a1 h8\n(2 rows)\n", "6\n", &["line 2: "]);
    assert_refuses("solve", "a1 h8\n(1 row)\na1 h8\n", "6\n", &["line 3: "]);
    // Dashes elsewhere may stand for missing values.
    assert_refuses("solve", "from to\n--   --\na1   h8\n", "", &["line 2: "]);
    assert_refuses("solve", "x1 y1 x2 y2\n1  2  7  9\n-- -- -- --\n", "5\n", &["line 3: "]);
}

#[test]
fn braces_are_brackets() {
    assert_eq!(answers("solve", "{0,0} {1,2}\n{{0, 0}, {1, 2}},\n{0,0} - {1,2}\n"), "1\n1\n1\n");
    assert_eq!(answers("distance {0,0} {1,2}", ""), "1\n");
    assert_refuses("solve", "a1 b3\n{0,0} {1,2\n", "1\n", &["line 2: ", "unclosed"]);
}
