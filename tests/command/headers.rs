//! Headers of `pairs`, and `--columns`.

use crate::run::{answers, answers_with_notes, assert_notes, assert_refuses, run};

#[test]
fn a_header_sets_the_order_of_the_columns() {
    for (header, row) in [
        ("x1,y1,x2,y2", "0,0,7,2"),
        ("x1,x2,y1,y2", "0,7,0,2"),
        ("X1 X2 Y2 Y1", "0 7 2 0"),
        ("# x1,x2,y1,y2", "0,7,0,2"),
        ("\"to y\";\"from x\";\"from y\";\"to x\"", "2;0;0;7"),
        ("startX,endX,startY,endY", "0,7,0,2"),
        ("xp xs yp ys", "0 7 0 2"),
        ("row1,col1,row2,col2", "0,0,2,7"),
        ("(x1, x2) (y1, y2)", "(0, 7) (0, 2)"),
        (",x1,x2,y1,y2,note", "12,0,7,0,2,\"far, far\""),
        ("xstart,xstop,ystart,ystop", "0,7,0,2"),
        ("from_lon,to_lon,from_lat,to_lat", "0,7,0,2"),
        ("source_a,target_a,source_b,target_b", "0,7,0,2"),
        ("left,right,top,bottom", "0,7,0,2"),
        ("sx,dx,sy,dy", "0,7,0,2"),
        ("x,x,y,y", "0,7,0,2"),
        ("x 1,x 2,y 1,y 2", "0,7,0,2"),
        ("# columns: x1 x2 y1 y2", "0 7 0 2"),
        ("# each line is x1 x2 y1 y2", "0 7 0 2"),
        ("# id x1 x2 y1 y2", "1 0 7 0 2"),
        ("Queries as x1 x2 y1 y2", "0 7 0 2"),
        ("id x1 y1 x2 y2", "1 0 0 7 2 # why \"not"),
        ("#,x1,y1,x2,y2", "1,0,0,7,2"),
        ("Row,x1,y1,x2,y2", "1,0,0,7,2"),
        ("Row,x,y,x,y", "1,0,0,7,2"),
        ("name,x1,y1,x2,y2,year,comment", "Test #1,0,0,7,2,2026,5\" nail :)"),
        ("x1,y1,x2,y2,\"long\nnote\"", "0,0,7,2,\"two \"\"quoted\"\"\n1,2,3,4\nlines\""),
        ("\"V1\",\"V2\",\"V3\",\"V4\"", "0,0,7,2"),
        ("\"\",\"V1\",\"V2\",\"V3\",\"V4\"", "\"1\",0,0,7,2"),
        ("Column1;Column2;Column3;Column4", "0;0;7;2"),
        ("id,a,b,c,d", "1,0,0,7,2"),
        ("| id | x1 | x2 | y1 | y2 |\n|---|:--|--:|---|---|", "| 1 | 0 | 7 | 0 | 2 |"),
        ("| from | to |\n|-|-|", "| a1 | h3 |"),
        ("id,from_square,to_square", "3,a1,\"7,2\""),
        ("id from to", "3 a1 h3"),
        ("from,to,start_time,end_time", "a1,h3,10:00,10:05"),
        ("\"x1\" \"x2\" \"y1\" \"y2\"", "\"1\" 0 7 0 2"),
        ("\"from\"\t\"to\"", "\"first\"\t\"a1\"\t\"h3\""),
        ("id,x1,x2,y1,y2\n,m,m,(m),m", "1,0,7,0,2"),
        ("% x1 x2 y1 y2", "0,7,0,2"),
        ("x1 x2 y1 y2\n-- -- -- --", "0 7 0 2"),
        ("=======\nx1 x2 y1 y2\n=======", "0 7 0 2"),
        ("x1\t\tx2\t\ty1\t\ty2", "0\t\t7\t\t0\t\t2"),
        ("\tx1 x2 y1 y2", "\t0 7 0 2"),
        ("from,to,from,to\nx,x,y,y", "0,7,0,2"),
        ("x1,x2,y1,y2 # in squares, from 0", "0,7,0,2"),
        ("from,to", "a1,h3"),
        ("id,from,to", "3,a1,h3"),
    ] {
        assert_eq!(
            answers_with_notes("solve --board 8x3", &format!("{header}\n{row}\n{row}\n")),
            "5\n5\n",
            "{header}"
        );
        assert_eq!(answers_with_notes("solve", header), "", "{header}");
    }
}

#[test]
fn names_that_cannot_be_obeyed_are_refused_until_columns_settles_them() {
    for header in [
        "x,y,dx,dy",
        "x y delta_x delta_y",
        "x,y,width,height",
        "i1,i2,j1,j2",
        "Spalte1;Spalte2;Zeile1;Zeile2",
        "x1,y1,x2,y2,x3,y3",
        "from_a,to_b,from_c,to_d",
        "# columns: x y dx dy",
    ] {
        let input = format!("{header}\n1,7,2,9\n");
        assert_refuses("solve", &input, "", &["line 1", "--columns"]);
        assert_eq!(answers("solve --columns x1,x2,y1,y2", &input), "5\n", "{header}");
    }
}

#[test]
fn the_header_says_which_square_is_the_start() {
    // A knight may leave a blocked square, but not land on one.
    for input in [
        "to,from\nb3,a1",
        "x2,y2,x1,y1\n1,2,0,0",
        "goal_x,goal_y,start_x,start_y\n1,2,0,0",
        "x2,y2,x1,y1\nb3 a1",
    ] {
        assert_eq!(answers_with_notes("solve --avoid a1", input), "1\n", "{input}");
    }
    assert_eq!(answers("solve --avoid a1", "from,to\nb3,a1"), "-1\n");
}

#[test]
fn columns_overrides_a_header_and_may_give_each_row_a_board() {
    for (columns, input, expected) in [
        ("x1,x2,y1,y2", "x1,y1,x2,y2\n1,7,2,9\n1,7,2,9\n", "5\n5\n"),
        ("_,from,to", "1 0,0 7,7\n2 a1 b2\n", "6\n4\n"),
        ("from,x2,y2,_", "a1;1;1;far, far\n", "4\n"),
        ("side,x1,y1,x2,y2", "2\n3 0 0 1 1\n4 0 0 1 1\n", "-1\n4\n"),
        ("width,height,x1,y1,x2,y2 --origin 1", "3 4 2 2 2 3\n", "5\n"),
    ] {
        assert_eq!(answers(&format!("solve --columns {columns}"), input), expected, "{columns}");
    }
    let sized = "solve --columns side,from,to";
    assert_refuses(sized, "8 a1 h8\n0 a1 a1\n", "6\n", &["line 2", "a side must be"]);
    assert_refuses(sized, "7 a1 h8\n", "", &["line 1", "off the 7 x 7 board"]);
    assert_refuses(&format!("{sized} --board 8"), "", "", &["--board is for one board"]);
    for list in ["x1,y1,x2", "from,to,to", "from,to,width", "from,to,side,height", "from,two", ""] {
        assert_refuses(&format!("solve --columns={list}"), "", "", &["--columns"]);
    }
    assert!(run("solve", "side,from,to\n3,a1,b2\n").err.contains("--columns reads a board"));
}

#[test]
fn names_are_matched_word_by_word() {
    let ends = [
        ["pickup", "dropoff"],
        ["home", "office"],
        ["move_from", "move_to"],
        ["o", "d"],
        ["entry", "exit"],
        ["step1", "step2"],
        ["player", "enemy"],
    ];
    let styles: [fn(&str, &str) -> String; 5] = [
        |end, axis| format!("{end}_{axis}"),
        |end, axis| format!("{axis} {end}"),
        |end, axis| format!("{end}{}", axis.to_uppercase()),
        |end, axis| format!("{end}{axis}"),
        |end, axis| format!("{axis}{end}"),
    ];
    for ([from, to], name) in ends.into_iter().flat_map(|it| styles.map(|style| (it, style))) {
        for [x, y] in [["x", "y"], ["col", "row"]] {
            let header = [name(from, x), name(to, x), name(from, y), name(to, y)].join(",");
            let input = format!("index,{header},year\n1,1,7,2,9,2026\n");
            assert_notes("solve", &input, "5\n", "_,x1,x2,y1,y2,_");
        }
    }
    assert_eq!(answers("solve", "pickup_x,pickup_y,dropoff_x,dropoff_y\n1,2,7,9\n"), "5\n");
}

#[test]
fn a_remark_about_the_axes_sets_nothing() {
    for remark in [
        "# x = column, y = row",
        "# x is the file and y is the rank",
        "# row is y, col is x",
        "# x column, y row",
        "# (y, x) = (row, col)",
        "# dx and dy are offsets from x and y",
        "# from the start to the end",
    ] {
        for rows in ["1 2 7 9\n", "1;2;7;9\n", "x1,y1,x2,y2\n1,2,7,9\n"] {
            assert_eq!(answers("solve", &format!("{remark}\n{rows}")), "5\n", "{remark}");
        }
    }
    assert_notes("solve", "#TODO!\n1 2 7 9\n", "5\n", "as a title");
    let scattered = "# x1 and x2 are files, y1 and y2 ranks\n1 2 7 9\n";
    assert_notes("solve", scattered, "5\n", "read as x1,y1,x2,y2");
}

#[test]
fn one_note_says_what_was_assumed() {
    for (input, expected, columns) in [
        ("x1,x2,y1,y2\n1,7,2,9\n1,7,2,9\n", "5\n5\n", "x1,x2,y1,y2"),
        ("# x1 x2 y1 y2\n1 7 2 9\n", "5\n", "x1,x2,y1,y2"),
        ("to,note,from\nh8,far,a1\n", "6\n", "to,_,from"),
        ("board_size,x1,y1,x2,y2\n8,0,0,1,1\n", "2\n", "_,x1,y1,x2,y2; --columns reads a board"),
        ("x,y,wind_x,wind_y\n1,2,7,9\n", "5\n", "x1,y1,x2,y2"),
        ("# columns: i1 j1 i2 j2\n1,2,7,9\n", "5\n", "x1,y1,x2,y2"),
        ("px,py,vx,vy\n1,2,7,9\n", "5\n", "x1,y1,x2,y2"),
    ] {
        assert_notes(
            "solve",
            input,
            expected,
            &format!("line 1: the columns are read as {columns}"),
        );
    }
    assert_refuses("solve", "x,y,vx,vy\n5,5,1,2\n", "", &["an offset"]);
    for usual in ["x1,y1,x2,y2", "from_x,from_y,to_x,to_y", "V1,V2,V3,V4", "# x1 y1 x2 y2"] {
        assert_eq!(answers("solve", &format!("{usual}\n1,2,7,9\n")), "5\n");
    }
}

#[test]
fn a_named_square_leaves_the_other_its_own_order() {
    for (columns, row) in [
        ("from,y2,x2", "b1 1 3"),
        ("y1,x1,to", "1 3 b1"),
        ("y2,from,x2", "1 b1 3"),
        ("y1,x1,y2,x2", "b1 1 3"),
        ("_,from,y2,x2", "7 b1 1 3"),
    ] {
        assert_eq!(answers(&format!("solve --columns {columns}"), row), "1\n", "{columns}");
    }
}
