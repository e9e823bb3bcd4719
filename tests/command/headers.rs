//! Headers of `pairs`, and `--columns`.

use crate::run::{answers, assert_refuses, run};

#[test]
fn a_header_sets_the_order_of_the_columns() {
    for (header, row) in [
        ("x1,y1,x2,y2", "0,0,7,2"),
        ("x1,x2,y1,y2", "0,7,0,2"),
        ("X1 X2 Y2 Y1", "0 7 2 0"),
        ("\"to y\";\"from x\";\"from y\";\"to x\"", "2;0;0;7"),
        ("startX,endX,startY,endY", "0,7,0,2"),
        ("xp xs yp ys", "0 7 0 2"),
        ("row1,col1,row2,col2", "0,0,2,7"),
        ("r1,c1,r2,c2", "0,0,2,7"),
        (",x1,x2,y1,y2,note", "12,0,7,0,2,\"far, far\""),
        ("xstart,xstop,ystart,ystop", "0,7,0,2"),
        ("from_lon,to_lon,from_lat,to_lat", "0,7,0,2"),
        ("file.x,rank.x,file.y,rank.y", "0,0,7,2"),
        ("id,row_x,col_x,row_y,col_y", "1,0,0,2,7"),
        ("xi,xj,yi,yj", "0,7,0,2"),
        ("x,x,y,y", "0,7,0,2"),
        ("x,y,x.1,y.1", "0,0,7,2"),
        ("x 1,x 2,y 1,y 2", "0,7,0,2"),
        ("x1,y1,x2,y2,dx,dy", "0,0,7,2,7,2"),
        ("id x1 y1 x2 y2", "1 0 0 7 2 # why \"not"),
        ("#,x1,y1,x2,y2", "1,0,0,7,2"),
        ("#\tx1\ty1\tx2\ty2", "1\t0\t0\t7\t2"),
        ("Row,x,y,x,y", "1,0,0,7,2"),
        ("name,x1,y1,x2,y2,year,comment", "Test #1,0,0,7,2,2026,5\" nail :)"),
        ("name,x1,y1,x2,y2", "张，三,0,0,7,2"),
        ("id，x1，y1，x2，y2", "1，0，0，7，2"),
        ("x1,y1,x2,y2,\"long\nnote\"", "0,0,7,2,\"two \"\"quoted\"\"\n1,2,3,4\nlines\""),
        ("\"V1\",\"V2\",\"V3\",\"V4\"", "0,0,7,2"),
        ("\"\",\"V1\",\"V2\",\"V3\",\"V4\"", "\"1\",0,0,7,2"),
        ("Column1;Column2;Column3;Column4", "0;0;7;2"),
        ("a b c d", "0 0 7 2"),
        ("id,a,b,c,d", "1,0,0,7,2"),
        (",0,1,2,3", "0,0,0,7,2"),
        ("| id | x1 | x2 | y1 | y2 |\n|---|:--|--:|---|---|", "| 1 | 0 | 7 | 0 | 2 |"),
        ("| # | from | to |\n|-|-|-|", "| 1 | a1 | h3 |"),
        ("id,from_square,to_square", "3,a1,\"7,2\""),
        ("id from to", "3 a1 h3"),
        ("id name from to", "3 Bob a1 h3"),
        ("from,to,start_time,end_time", "a1,h3,10:00,10:05"),
        ("\"x1\" \"x2\" \"y1\" \"y2\"", "\"1\" 0 7 0 2"),
        ("\"from\"\t\"to\"", "\"first\"\t\"a1\"\t\"h3\""),
        ("\"who\"\t\"note\"\t\"from\"\t\"to\"", "\"1\"\t\"Bob\"\t\"far\"\t\"a1\"\t\"h3\""),
        ("=======\nx1 x2 y1 y2\n=======", "0 7 0 2"),
        ("\tx1 x2 y1 y2", "\t0 7 0 2"),
        ("x1,x2,y1,y2 # in squares, from 0", "0,7,0,2"),
        ("Von;Nach", "a1;h3"),
        (",Von,Nach", "0,a1,h3"),
        ("u,v", "a1,h3"),
        ("board_id,from,to,n_moves", "3,a1,h3,5"),
        ("0,1", "a1,h3"),
        (",0,1", "0,a1,h3"),
    ] {
        let input = format!("{header}\n{row}\n{row}\n");
        assert_eq!(answers("solve --board 8x3", &input), "5\n5\n", "{header}");
    }
    assert_eq!(answers("solve", "id,x1,y1,x2,y2\n"), "");
}

#[test]
fn other_names_are_refused_until_columns_settles_them() {
    for header in [
        "x,y,dx,dy",
        "x y delta_x delta_y",
        "px,py,vx,vy",
        "x,y,wind_x,wind_y",
        "pos_x,pos_y,push_x,push_y",
        "start_x,start_y,step_x,step_y",
        "x,y,width,height",
        "x1,y1,x2,y3",
        "i1,i2,j1,j2",
        "ligne A,ligne B,colonne A,colonne B",
        "ligne,ligne,colonne,colonne",
        "Spalte1;Spalte2;Zeile1;Zeile2",
        "left,right,top,bottom",
        "i.x,j.x,i.y,j.y",
        "r_x,c_x,r_y,c_y",
        "lng.x,lat.x,lng.y,lat.y",
        "x.x,y.x,x.y,y.y",
    ] {
        let input = format!("{header}\n0,7,0,7\n");
        assert_refuses("solve", &input, "", &["line 1: ", "header"]);
        assert_eq!(answers("solve --columns y1,y2,x1,x2", &input), "6\n", "{header}");
    }
    assert_refuses("solve", "position,velocity\n\"5,5\",\"1,2\"\n", "", &["line 1: ", "offset"]);
}

#[test]
fn a_header_that_is_also_a_row_is_refused_with_both_readings() {
    for first in ["0,1,2,3", "0 1 2 3", "\"0\",\"1\",\"2\",\"3\"", "V1,V2"] {
        let input = format!("{first}\n0,0,3,3\n");
        assert_refuses("solve --board 26", &input, "", &["line 1: ", "header", "row", "--columns"]);
        assert_eq!(answers("solve --board 26 --columns from,to", &input).lines().count(), 2);
    }
    assert_eq!(answers("solve --columns _,x1,y1,x2,y2", ",0,1,2,3\n0,0,0,3,3\n"), "2\n");
    for input in [
        "x1,y1,x2,y2\n0,1,2,3\n",
        "1\n0 1 2 3\n",
        "# x1 y1 x2 y2\n0 1 2 3\n",
        "1 2 3 4\n",
        "(0,1) (2,3)\n",
    ] {
        assert_eq!(answers("solve", input), "4\n", "{input}");
    }
    assert_eq!(answers("solve", "a1,a2\n"), "3\n");
}

#[test]
fn size_columns_give_each_row_its_board() {
    assert_eq!(answers("solve", "x1,y1,x2,y2,side\n0,0,1,1,8\n0,0,1,1,3\n"), "4\n-1\n");
    assert_eq!(answers("solve", "Width;Height;from;to\n4;3;a1;d1\n8;8;a1;d1\n"), "5\n3\n");
    assert_eq!(answers("solve", "# side x1 y1 x2 y2\n8 0 0 1 1\n"), "4\n");
    for name in ["size", "board_size", "n", "width", "Board Width"] {
        let input = format!("{name},x1,y1,x2,y2\n3,0,0,1,1\n");
        assert_refuses("solve", &input, "", &["line 1: ", "size", "--board"]);
        assert_eq!(answers("solve --board 8", &input), "4\n");
        assert_eq!(answers("solve --columns side,x1,y1,x2,y2", &input), "-1\n");
    }
    assert_eq!(answers("solve --board plane", "side,from,to\n3,a1,b2\n"), "2\n");
    assert_refuses("solve --avoid c2", "side,from,to\n3,a1,b2\n", "", &["line 1: ", "--board"]);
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
        assert_eq!(answers("solve --avoid a1", input), "1\n", "{input}");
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
}

#[test]
fn names_are_matched_part_by_part() {
    let ends = [
        ["pickup", "dropoff"],
        ["home", "office"],
        ["move_from", "move_to"],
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
            assert_eq!(answers("solve", &input), "5\n", "{header}");
        }
    }
    assert_eq!(answers("solve", "pickup_x,pickup_y,dropoff_x,dropoff_y\n1,2,7,9\n"), "5\n");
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

#[test]
fn a_size_is_never_passed_over_whatever_it_is_called() {
    for sizes in
        ["nrow,ncol", "num_rows,num_cols", "nx,ny", "xmax,ymax", "RowCount,ColCount", "n,m"]
    {
        let input = format!("x1,y1,x2,y2,{sizes}\n0,0,1,1,3,3\n");
        assert_refuses("solve", &input, "", &["line 1: ", "size"]);
    }
    for others in ["row,line", "row_num,county", "rank,length"] {
        assert_eq!(answers("solve", &format!("x1,y1,x2,y2,{others}\n0,0,1,1,3,3\n")), "2\n");
    }
}

#[test]
fn a_side_may_be_a_colour() {
    assert_eq!(answers("solve", "side,from,to\nwhite,b1,c3\nblack,g8,e4\n"), "1\n2\n");
    assert_eq!(answers("solve --avoid c2", "from,to,side\na1,b3,Black\n"), "1\n");
    assert_eq!(answers("solve", "side,width,height,from,to\nw,3,3,a1,b2\n"), "-1\n");
    assert_refuses("solve", "side,from,to\nNA,a1,b2\n3,a1,b2\n", "", &["line 2: "]);
}

#[test]
fn a_row_for_another_piece_is_refused() {
    for name in ["piece", "Leaper", "piece_type", "Moving piece"] {
        let input = format!("{name},from,to\nKnight,a1,b3\nN,a1,b3\ncamel,a1,b4\n");
        assert_refuses("solve", &input, "1\n1\n", &["line 4: ", "--leaper camel"]);
        assert_refuses("solve --leaper camel", &input, "", &["line 2: ", "--leaper knight"]);
        assert_eq!(answers("solve --columns _,from,to", &input), "1\n1\n2\n");
    }
    for other in ["bishop", "Black Queen", "wR", "k", "♜", "\"2,5\""] {
        let input = format!("piece,from,to\n{other},a1,h8\n");
        assert_refuses("solve", &input, "", &["line 2: ", "piece"]);
    }
}

#[test]
fn a_row_that_names_no_other_piece_is_answered() {
    for piece in ["n", "wN", "white knight", "♘", "17", "p17", "", "\"1,2\""] {
        assert_eq!(answers("solve", &format!("piece,from,to\n{piece},a1,h8\n")), "6\n", "{piece}");
    }
    assert_eq!(answers("solve --leaper 2,5", "piece,x1,y1,x2,y2\n\"2,5\",0,0,5,2\n"), "1\n");
    assert_eq!(answers("solve", "player,from,to\nKnight,a1,h8\nBishop,a1,b3\n"), "6\n1\n");
}

#[test]
fn the_usual_names_are_the_squares_whatever_stands_beside_them() {
    assert_eq!(answers("solve", "id,x1,y1,rank_x,x2,y2,rank_y\n1,0,0,5,7,7,3\n"), "6\n");
}

#[test]
fn a_line_that_has_the_shape_of_the_rows_is_no_title() {
    assert_refuses("solve", "\u{430}1 \u{441}8\ne2 e4\n", "", &["line 1: "]);
    assert_eq!(answers("solve", "## Tests from a1 to h8\na1 h8\n"), "6\n");
}

#[test]
fn given_columns_get_no_hint_of_a_judges_format() {
    for input in ["2\n8\n0 0\n7 0\n", "2\n1 1\n2 3\n"] {
        assert!(run("solve", input).err.contains("--format"));
        assert!(!run("solve --columns x1,y1,x2,y2", input).err.contains("--format"));
    }
}
