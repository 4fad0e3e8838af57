//! An empty folder to run the command in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const KITCHEN: &str = include_str!("../../../../tests/loader/kitchen.conatus.toml");

pub struct TempFolder(TempDir);

pub struct Printed {
    pub out: String,
    pub err: String,
}

/// As a shell splits a line that has double quotes and a comment.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let parts = line.split(" # ").next().unwrap().split('"').enumerate();
    parts.flat_map(|(at, it)| if at % 2 == 1 { vec![it] } else { it.split_whitespace().collect() })
}

impl TempFolder {
    /// It holds `kitchen.toml`.
    pub fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("kitchen.toml", KITCHEN);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    #[track_caller]
    pub fn exits_with(&self, status: i32, line: &str) -> Printed {
        let mut command = Command::new(env!("CARGO_BIN_EXE_conatus"));
        let output = command.args(words(line)).current_dir(&self.0).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_eq!(output.status.code(), Some(status), "conatus {line}\n{out}{err}");
        Printed { out, err }
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> Printed {
        self.exits_with(0, line)
    }

    #[track_caller]
    pub fn refuses(&self, line: &str, cause: &str) {
        let Printed { out, err } = self.exits_with(1, line);
        assert!(out.is_empty() && err.contains(cause), "wanted `{cause}` of {line}:\n{out}{err}");
    }

    #[track_caller]
    pub fn figures(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("run {arguments} --json")).out).unwrap()
    }

    #[track_caller]
    pub fn hash(&self, arguments: &str) -> String {
        self.figures(arguments)["state_hash"].as_str().unwrap().to_owned()
    }

    pub fn trace(&self, name: &str) -> Vec<Value> {
        let text = String::from_utf8(self.read(name)).unwrap();
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
