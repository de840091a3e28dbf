//! The solution of problem 1000 in a prebuilt sandbox. It is one program, so that it is built only
//! once. `SOLUTION` chooses its fault. Without that, it prints its first token, which is correct.
//! For the clipboard, it has letters outside ASCII: Kőnig.

use std::{env, hint::black_box, io, panic, process, thread};

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let n: i32 = input.split_whitespace().next().unwrap().parse().unwrap();
    match env::var("SOLUTION").unwrap_or_default().as_str() {
        "wrong-from-40" => return println!("{}", n.min(39)),
        "inexact" => return println!("{}", f64::from(n) * 1.0000000005),
        "double" => return println!("{}", 2 * n),
        "prints-twice" => {
            // It overflows at 500, so that a stress run also saves that input.
            black_box(i32::MAX + i32::from(n == 500));
            println!("{n}");
        }
        "1000-lines" => return print!("{}", "2\n".repeat(1000)),
        "wrong-if-pasted" if !cfg!(local) => return println!("6"),
        "uses-stderr" => eprintln!("debugging"),
        "wraps" => {
            #[cfg(local)]
            eprintln!("n is {n}");
            return println!("{}", (black_box(200u8) + 200) / 80);
        }
        "crashes-from-700" => _ = black_box([false; 700][n as usize]),
        "crashes-if-pasted" => assert!(cfg!(local) || n < 700),
        "crashes-unless-pasted" => assert!(file!() == "Main.rs" || n == 1),
        "140-mb" => drop(black_box(vec![1u8; 140 << 20])),
        "140-mb-at-1000" if n == 1000 => drop(black_box(vec![1u8; 140 << 20])),
        "140-mb-at-600" if n == 600 => drop(black_box(vec![1u8; 140 << 20])),
        "deep-recursion" => _ = consume_stack(4000, 0),
        "overflows-deep" if panic::catch_unwind(|| consume_stack(4 * n, i32::MAX)).is_err() => {
            // An optimised build also lists inlined calls, which makes its backtrace this long.
            eprint!("{}", "a call\n".repeat(40_000));
            process::exit(101);
        }
        "overflows-at-500" if n == 500 => _ = black_box(n * 5_000_000),
        "overflows-at-600" if n == 600 => _ = black_box(n * 5_000_000),
        "overflows-in-a-thread" => _ = thread::spawn(move || black_box(n + i32::MAX)).join(),
        "overflows-in-std" => {
            // This would hide the overflow.
            #[cfg(local)]
            let n = 1;
            black_box(vec![3_000_000; n as usize].iter().sum::<i32>());
        }
        "wraps-in-std" => return println!("{}", [i32::MAX, n].iter().sum::<i32>()),
        _ => {}
    }
    println!("{n}")
}

/// At a depth of 4,000 it needs 20 MB of stack, which exceeds a shell's default limit.
fn consume_stack(depth: i32, start: i32) -> i32 {
    if depth == 0 {
        return start;
    }
    black_box(&[consume_stack(depth - 1, start); 1250])[0] + depth / 2
}
