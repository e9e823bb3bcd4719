//! The commands in a pipeline. A fault here shows as a hang, which `WATCHDOG` cuts short.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::run::command;

const WATCHDOG: Duration = Duration::from_secs(60);

/// Runs `work` on the command, failing instead of waiting for ever.
fn with_child(arguments: &str, work: impl FnOnce(Child) + Send + 'static) {
    let (child, (done, finished)) = (command(arguments).spawn().unwrap(), mpsc::channel());
    thread::spawn(move || {
        work(child);
        done.send(())
    });
    finished.recv_timeout(WATCHDOG).unwrap_or_else(|error| panic!("{arguments}: {error}"));
}

#[test]
fn each_answer_arrives_before_the_next_query_is_sent() {
    for (format, start, query, answer) in [
        ("pairs", &b""[..], &b"1 2 7 9\n"[..], "5\n"),
        ("pairs", b"", b"1 2 7 9\r", "5\n"),
        ("pairs", b"\xFF\xFE", b"a\x001\0 \0h\x008\0\n\0", "6\n"),
        ("poj1915", b"3\n", b"8\n0 0\n7 0\n", "5\n"),
        ("cses3218", b"3\n", b"2 2\r\n", "4\n"),
        ("uva439", b"", b"e2 e4\n", "To get from e2 to e4 takes 2 knight moves.\n"),
    ] {
        with_child(&format!("solve --format {format}"), move |mut child| {
            let mut stdin = child.stdin.take().unwrap();
            let mut stdout = BufReader::new(child.stdout.take().unwrap());
            stdin.write_all(start).unwrap();
            for _ in 0..3 {
                let mut line = String::new();
                stdin.write_all(query).unwrap();
                stdout.read_line(&mut line).unwrap();
                assert_eq!(line, answer);
            }
            drop(stdin);
            assert!(child.wait().unwrap().success());
        });
    }
}

#[test]
fn endless_output_streams_and_a_closed_pipe_ends_it_quietly() {
    for arguments in ["path 0,0 2000000000,7", "map 0,0 --board 2000000000"] {
        with_child(arguments, |mut child| {
            child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
            let output = child.wait_with_output().unwrap();
            assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
        });
    }
}

#[test]
fn an_endless_token_is_refused_at_once() {
    for arguments in ["solve", "solve --format poj1915"] {
        with_child(arguments, |mut child| {
            let mut stdin = child.stdin.take().unwrap();
            while stdin.write_all(&[b'1'; 4096]).is_ok() {}
            assert_eq!(child.wait().unwrap().code(), Some(2));
        });
    }
}

#[test]
#[cfg(target_os = "linux")]
fn any_other_write_error_is_reported() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = command("distance a1 h8").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the output"));
}

#[test]
#[cfg(target_os = "linux")]
fn memory_stays_under_8_mib_on_a_much_larger_input() {
    with_child("solve", |mut child| {
        let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let printed =
            thread::spawn(move || std::io::copy(&mut stdout, &mut std::io::sink()).unwrap());
        let block = "0 0 20000000 0\n".repeat(10_000);
        (0..200).for_each(|_| stdin.write_all(block.as_bytes()).unwrap());

        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
        println!("peak memory: {peak} KiB");
        assert!(peak.parse::<u32>().unwrap() < 8 * 1024);
        drop(stdin);
        assert_eq!(printed.join().unwrap(), 2_000_000 * "10000000\n".len() as u64);
        assert!(child.wait().unwrap().success());
    });
}

#[test]
#[cfg(unix)]
fn a_stream_that_is_open_the_wrong_way_is_an_error() {
    use std::fs::File;

    let read_only = File::open("/dev/null").unwrap();
    let output = command("distance a1 h8").stdout(read_only).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    let write_only = File::options().write(true).open("/dev/null").unwrap();
    assert_eq!(command("solve").stdin(write_only).output().unwrap().status.code(), Some(2));
}
