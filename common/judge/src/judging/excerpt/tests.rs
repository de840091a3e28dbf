use super::format_last_lines;

const ERROR_LINE: &str = "Exception in thread \"main\" java.lang.StackOverflowError\n";

fn create_frames(count: usize) -> String {
    "\tat Main.leastError(Main.java:5)\n".repeat(count)
}

#[test]
fn a_long_java_trace_keeps_the_line_that_names_its_error() {
    let caught = "java.lang.StackOverflowError\n";
    let cause = "Caused by: java.lang.StackOverflowError\n";
    let wrapped = format!("java.lang.RuntimeException\n{}{cause}", create_frames(2));
    let with_board = "java.lang.IllegalStateException: bad board\n";
    for (prefix, expected_prefix) in [
        (ERROR_LINE.into(), ERROR_LINE.into()),
        (format!("n is 5\n{caught}"), format!("…\n{caught}")),
        (wrapped, format!("…\n{cause}")),
        (format!("{with_board}..x\nx..\n"), with_board.into()),
        (String::new(), String::new()),
    ] {
        let expected = format!("{expected_prefix}…\n{}", create_frames(30));
        assert_eq!(format_last_lines(&(prefix + &create_frames(1024))), expected.trim_end());
    }
}

#[test]
fn ellipsis_replaces_at_least_one_line() {
    let create_trace = |frame_count| ERROR_LINE.to_owned() + &create_frames(frame_count);
    for trace in [create_frames(30), create_trace(29), create_trace(30)] {
        assert_eq!(format_last_lines(&trace), trace.trim_end());
    }
    let expected = format!("{ERROR_LINE}…\n{}", create_frames(30));
    assert_eq!(format_last_lines(&create_trace(31)), expected.trim_end());
}

#[test]
fn other_long_text_shows_only_its_end() {
    let screen = "Error is 0.5\n".repeat(30);
    for prefix in ["Error is 2\n".into(), ERROR_LINE.to_owned() + &create_frames(3)] {
        assert_eq!(format_last_lines(&(prefix + &screen)), format!("…\n{}", screen.trim_end()));
    }
}
