//! The inputs of `just stress NUMBER`.

fn main() -> std::process::ExitCode {
    // Return a valid input. Take all its randomness from `rng`, and a failing one will shrink.
    // If values must differ, reject repeats in a loop, and give it enough values to choose from.
    judge::stress(|rng, scale| {
        let n = rng.within(1..=scale.of(1000));
        // The problem's largest values give overflow. Small values give ties.
        let most = if rng.chance(50) { 100 } else { 3 };
        let numbers = Vec::from_iter((0..n).map(|_| rng.signed(-most..=most).to_string()));
        format!("{n}\n{}\n", numbers.join(" "))
    })
}
