//! The `conatus` command, run as a user runs it.

mod benches;
mod expectations;
mod learning;
mod manual;
mod recipes;
mod replays;
mod runs;
mod saves;
mod schema;
mod temp_folder;
mod usage;
