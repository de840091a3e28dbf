//! Distinguishes a program that blocks indefinitely from one that is delayed by system load.

use crate::os::Process;
use std::{collections::VecDeque, time::Duration};

/// A program that is still busy may take this many times the timeout.
const BUSY_FACTOR: u32 = 10;
/// A runtime's timers use some CPU time even while the program waits, but less than this ratio.
const MAX_IDLE_CPU_RATIO: f64 = 0.04;

/// The state of a process at one instant.
#[derive(Clone, Copy)]
pub struct ProcessSample {
    cpu_time: Duration,
    is_runnable: bool,
}

impl ProcessSample {
    pub fn new(process: &Process) -> Self {
        let cpu_time = process.usage.cpu_time.unwrap_or_default();
        Self { cpu_time, is_runnable: process.is_runnable() }
    }
}

pub struct WallTimeLimit {
    timeout: Duration,
    /// The samples, with their wall times, of the last `timeout / 2`. One is not enough,
    /// because at that instant all threads may be waiting for each other.
    samples: VecDeque<(Duration, ProcessSample)>,
}

impl WallTimeLimit {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, samples: VecDeque::new() }
    }

    /// `elapsed` is the wall time since the start. Sampling is slow, so it is done only if needed.
    pub fn is_exceeded(
        &mut self,
        elapsed: Duration,
        sample: impl FnOnce() -> ProcessSample,
    ) -> bool {
        let window = self.timeout / 2;
        if elapsed < window {
            return false;
        }
        let latest = sample();
        self.samples.push_back((elapsed, latest));
        while self.samples.get(1).is_some_and(|&(time, _)| time + window <= elapsed) {
            self.samples.pop_front();
        }
        let (_, oldest) = self.samples[0];
        let uses_cpu = latest.cpu_time - oldest.cpu_time > window.mul_f64(MAX_IDLE_CPU_RATIO);
        let runnable_count = self.samples.iter().filter(|(_, sample)| sample.is_runnable).count();
        let is_busy = uses_cpu || latest.is_runnable || 2 * runnable_count > self.samples.len();
        elapsed > if is_busy { self.timeout * BUSY_FACTOR } else { self.timeout }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When a timeout of 1,000 ms stops a program that is sampled every 10 ms. All times are in ms.
    fn find_stop_time(cpu_time: fn(u64) -> u64, is_runnable: fn(u64) -> bool) -> u64 {
        let ms = Duration::from_millis;
        let mut limit = WallTimeLimit::new(ms(1000));
        let sample_at =
            |time| ProcessSample { cpu_time: ms(cpu_time(time)), is_runnable: is_runnable(time) };
        let mut times = (0..20_000).step_by(10);
        times.find(|&time| limit.is_exceeded(ms(time), || sample_at(time))).unwrap()
    }

    #[test]
    fn blocked_program_is_stopped_at_the_timeout() {
        assert_eq!(find_stop_time(|_| 0, |_| false), 1010);
        assert_eq!(find_stop_time(|time| time / 100, |time| time % 100 == 0), 1010);
    }

    #[test]
    fn program_that_uses_cpu_gets_ten_times_the_timeout() {
        assert_eq!(find_stop_time(|time| time / 10, |_| false), 10_010);
    }

    #[test]
    fn program_runnable_in_the_latest_or_most_samples_gets_ten_times_the_timeout() {
        assert_eq!(find_stop_time(|_| 0, |time| time >= 1000), 10_010);
        assert_eq!(find_stop_time(|_| 0, |time| time % 50 != 0), 10_010);
    }
}
