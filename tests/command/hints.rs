//! Where a refusal names options, following it succeeds with the right answer.

use crate::run::{answers, run};

/// Runs the command, and again with the options of each refusal. `known` has the values that a
/// message cannot know. `None` is a refusal that names no option.
fn follow(arguments: &str, known: &[&str], input: &str) -> Option<String> {
    let mut arguments = arguments.to_owned();
    for attempt in 0..3 {
        let run = run(&arguments, input);
        if run.status == Some(0) {
            return Some(run.out);
        }
        let message = run.err.lines().next().unwrap();
        let mut pieces = message.split(' ').map(|it| it.trim_end_matches([',', ';']));
        let mut options = Vec::new();
        while let Some(name) = pieces.find(|it| it.starts_with("--")) {
            options.extend(match known.iter().find(|it| it.starts_with(name)) {
                Some(&option) => Some(option.to_owned()),
                None if name == "--no-comments" => Some(name.into()),
                // These files have no one board.
                None if name == "--board" => None,
                // It is only for those who know their squares, and a frame has none.
                None if name == "--free" => None,
                None => Some(format!("{name} {}", pieces.next().unwrap())),
            });
        }
        options.dedup();
        options.retain(|option| !arguments.contains(option));
        if options.is_empty() {
            let says_more = attempt == 0 || message.contains("delete");
            assert!(says_more, "the hint led to a refusal: {arguments} < {input:?}: {message}");
            return None;
        }
        arguments = format!("{arguments} {}", options.join(" "));
    }
    panic!("the hints do not end: {arguments} < {input:?}");
}

/// How many of the cases reach the answer. None may reach another.
fn followed<'a>(
    arguments: &str,
    known: &[&str],
    cases: impl Iterator<Item = (String, &'a str)>,
) -> usize {
    let reaches = |(input, right): &(String, &str)| {
        let answer = follow(arguments, known, input);
        assert!(answer.as_ref().is_none_or(|it| it == right), "{input:?} gave {answer:?}");
        answer.is_some()
    };
    cases.filter(reaches).count()
}

#[test]
fn hints_for_a_header_fit_its_rows() {
    let tables = [
        ("p,q,r,s", "1,2,7,9", "5\n"),
        ("0,1,2,3", "1,2,7,9", "4\n5\n"),
        ("x.x,y.x,x.y,y.y", "1,2,7,9", "5\n"),
        ("p,q,r,s,year", "1,2,7,9,2026", "5\n"),
        ("x,y,dx,dy", "5,5,1,2", "1\n"),
        ("px,py,vx,vy", "5,5,1,2", "1\n"),
        ("x1,y1,x2,y2,nrow,ncol", "0,0,3,0,3,4", "5\n"),
        ("x1,x2,y1,y2,max_x,size_y", "0,3,0,0,4,3", "5\n"),
        ("n,from,to", "3,a1,b2", "-1\n"),
        ("piece,from,to", "camel,a1,b4", "1\n"),
    ];
    let indices = [("", ""), (",", "0,"), ("id,", "17,")];
    let mut cases = Vec::new();
    for (header, row, right) in tables {
        for (name, index) in indices.into_iter().take(if header == "0,1,2,3" { 1 } else { 3 }) {
            let table = format!("{name}{header}\n{index}{row}\n");
            cases.extend([",", ";", "\t"].map(|it| (table.replace(',', it), right)));
        }
    }
    // No option reads an offset, and none can tell which of five numbers to pass over.
    assert_eq!(followed("solve", &[], cases.iter().cloned()), cases.len() - 3 * 9);
}

#[test]
fn hints_for_rows_alone_lead_to_their_answers() {
    let cases = [
        ("#1 a1 h8\n#2 e2 e4\n", "6\n2\n"),
        ("id,from,to\n#1,a1,h8\n", "6\n"),
        ("#1,1,2,7,9\n", "5\n"),
        ("#1;0,0;7,7\n", "6\n"),
        ("1\n8\n0 0\n7 0\n", "5\n"),
        ("4\n8\n0 1\n7 1\n8\n0 0\n7 0\n8\n0 0\n7 0\n3\n0 0\n1 1\n", "5\n5\n5\n-1\n"),
        ("2\n2 2\n2 3\n", "4\n1\n"),
    ];
    assert_eq!(followed("solve", &[], cases.map(|(it, right)| (it.into(), right)).into_iter()), 7);
    assert_eq!(follow("solve", &[], "piece,n,from,to\ncamel,8,a1,b4\n"), None);
    assert_eq!(follow("solve", &[], "#N/A,#N/A\n"), None);
    assert_eq!(follow("distance 1,1 8,8 --board 8", &[], "").unwrap(), "6\n");
}

#[test]
fn hints_for_a_grid_never_make_squares_of_its_frame() {
    let right = answers("map a1 --board 4x3 --avoid b3 --avoid d2", "");
    let frames = [
        ["", "", ""],
        ["+----+\n", "|", "+----+\n"],
        ["┌────┐\n", "│", "└────┘\n"],
        ["╔════╗\n", "║", "╚════╝\n"],
        ["------\n", "|", "------\n"],
        ["======\n", "!", "======\n"],
        ["____\n", "", "~~~~\n"],
        ["", ":", ""],
    ];
    for (free, wall) in
        [(".", "#"), (".", "X"), (".", "*"), ("0", "1"), ("o", "@"), ("-", "#"), ("⬜", "⬛")]
    {
        let cases = frames.into_iter().map(|[top, side, bottom]| {
            let ranks = ["fwff", "fffw", "ffff"].map(|it| format!("{side}{it}{side}\n")).concat();
            (format!("{top}{}{bottom}", ranks.replace('f', free).replace('w', wall)), &*right)
        });
        let known = [&format!("--blocked {wall}"), "--y-axis up"];
        assert_eq!(followed("map 0,0 --grid -", &known, cases), 4, "{free}{wall}");
    }
}
