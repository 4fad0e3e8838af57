//! The only module that knows bincode, which is unmaintained and may have to be replaced.

use std::io;

use serde::Serialize;
use xxhash_rust::xxh3::Xxh3Default;

/// A hash of values that is the same on every platform.
#[derive(Default)]
pub(crate) struct Digest(Xxh3Default);

impl Digest {
    pub fn add(&mut self, value: &impl Serialize) {
        bincode::serde::encode_into_std_write(value, self, bincode::config::legacy())
            .expect("hashing cannot fail");
    }

    pub fn finish(&self) -> u64 {
        self.0.digest()
    }
}

impl io::Write for Digest {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
