//! The `conatus` command, run as a user runs it.

mod desk;
mod replays;
mod runs;
mod saves;
mod usage;
