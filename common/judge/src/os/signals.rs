//! On Ctrl-C and similar signals, the judge kills the running program, then exits with status 130.
#![expect(unsafe_code)]

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
const INTERRUPT_SIGNALS: [c_int; 4] = [1, 2, 3, 15];
const SIG_IGN: usize = 1;
const INTERRUPTED_STATUS: c_int = 130;

static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
static IS_PENDING: AtomicBool = AtomicBool::new(false);

unsafe extern "C" {
    fn signal(signal: c_int, handler: usize) -> usize;
    safe fn _exit(status: c_int) -> !;
}

/// Signals that were ignored, as under `nohup`, stay ignored.
pub fn exit_on_interrupt() {
    let handler: extern "C" fn(c_int) = handle_interrupt;
    for number in INTERRUPT_SIGNALS {
        // SAFETY: the handler only uses atomics and `_exit`, which are async-signal-safe.
        unsafe {
            if signal(number, SIG_IGN) != SIG_IGN {
                signal(number, handler as usize);
            }
        }
    }
}

extern "C" fn handle_interrupt(_: c_int) {
    IS_PENDING.store(true, SeqCst);
    if !IS_DEFERRED.load(SeqCst) {
        _exit(INTERRUPTED_STATUS)
    }
}

/// Defers an interrupt until this is dropped.
pub struct Deferral(());

impl Deferral {
    pub fn start() -> Self {
        IS_DEFERRED.store(true, SeqCst);
        Self(())
    }

    pub fn is_interrupted(&self) -> bool {
        IS_PENDING.load(SeqCst)
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        IS_DEFERRED.store(false, SeqCst);
        if self.is_interrupted() {
            std::process::exit(INTERRUPTED_STATUS);
        }
    }
}
