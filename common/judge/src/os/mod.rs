//! Processes and files: all that differs between systems, and the only unsafe code.

mod usage;

cfg_select! {
    unix => {
        mod proc;
        mod signals;
        mod unix;
        pub use signals::exit_on_interrupt;
        pub use unix::{Process, read_change_time, read_max_stack_kb};
        pub use unix::{replace_current_process, set_stack_limit};
    }
    _ => {
        mod other;
        pub use other::{Process, read_change_time, read_max_stack_kb};
        pub use other::{exit_on_interrupt, replace_current_process, set_stack_limit};
    }
}

pub use usage::Usage;

pub const DEFAULT_STACK_MB: u64 = 8;
/// Each thread reserves a whole stack, and cannot start if the machine has less memory.
pub const MAX_STACK_MB: u64 = 1024;
