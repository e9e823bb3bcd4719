//! Headers of `pairs`, and `--columns`.

use crate::run::{answers, assert_refuses, run};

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
        ("from,to", "a1,h3"),
        ("id,from,to", "3,a1,h3"),
    ] {
        assert_eq!(
            answers("solve --board 8x3", &format!("{header}\n{row}\n{row}\n")),
            "5\n5\n",
            "{header}"
        );
        assert_eq!(answers("solve", header), "", "{header}");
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
    assert!(run("solve", "side,from,to\n3,a1,b2\n").err.contains("--columns reads a board"));
}
