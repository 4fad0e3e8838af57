//! The header and the tagged sections that saves, exported agents and recordings share.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::codec;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;

const MAGIC: &[u8; 7] = b"CONATUS";
const VERSION: u32 = 2;
/// Magic, sort, version, length and checksum.
const HEADER_BYTES: usize = 7 + 1 + 4 + 8 + 8;

pub(crate) type Tag = [u8; 4];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileKind {
    Save = b'S' as isize,
    Agent = b'A' as isize,
    Recording = b'R' as isize,
    Policy = b'P' as isize,
}

impl FileKind {
    fn word(self) -> &'static str {
        match self {
            Self::Save => "save",
            Self::Agent => "exported agent",
            Self::Recording => "recording",
            Self::Policy => "policy",
        }
    }
}

pub(crate) fn corrupted(fault: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::BadSave, format!("the data is corrupted: {fault}"))
}

pub(crate) struct Writer(Vec<u8>);

impl Writer {
    pub fn new(sort: FileKind, expected_bytes: usize) -> Self {
        let mut bytes = Vec::with_capacity(expected_bytes);
        bytes.extend(MAGIC.iter().chain([&(sort as u8)]).chain(&VERSION.to_le_bytes()));
        bytes.resize(HEADER_BYTES, 0);
        Self(bytes)
    }

    pub fn section(&mut self, tag: Tag, fill: impl FnOnce(&mut Vec<u8>)) {
        self.0.extend(tag.iter().chain(&[0; 8]));
        let start = self.0.len();
        fill(&mut self.0);
        let length = (self.0.len() - start) as u64;
        self.0[start - 8..start].copy_from_slice(&length.to_le_bytes());
    }

    pub fn records(&mut self, tag: Tag, records: impl IntoIterator<Item = impl Serialize>) {
        self.section(tag, |bytes| records.into_iter().for_each(|it| codec::put(bytes, &it)));
    }

    /// Refuses to make what could not be opened again.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        check_size("data", self.0.len() as u64)?;
        let (header, payload) = self.0.split_at_mut(HEADER_BYTES);
        header[12..20].copy_from_slice(&(payload.len() as u64).to_le_bytes());
        header[20..].copy_from_slice(&xxh3_64(payload).to_le_bytes());
        Ok(self.0)
    }
}

fn check_size(what: &str, bytes: u64) -> Result<()> {
    if bytes <= limits::SAVE_BYTES as u64 {
        return Ok(());
    }
    let message =
        format!("the {what} is too large: {bytes} bytes, and the limit is {}", limits::SAVE_BYTES);
    Err(Error::new(ErrorKind::Limit, message))
}

pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn open(sort: FileKind, bytes: &'a [u8]) -> Result<Self> {
        let what = sort.word();
        let refuse = |fault: String| Err(Error::new(ErrorKind::BadSave, fault));
        check_size(what, bytes.len() as u64)?;
        if !bytes.iter().zip(MAGIC).all(|(byte, expected)| byte == expected) {
            return refuse(format!("this is no Conatus {what}, or its start is corrupted"));
        }
        let Some((header, payload)) = bytes.split_first_chunk::<HEADER_BYTES>() else {
            return refuse(format!("the {what} is truncated: it has only {} bytes", bytes.len()));
        };
        let (version, length) = (number(&header[8..12]), number(&header[12..20]));
        if header[7] != sort as u8 {
            let sorts = [FileKind::Save, FileKind::Agent, FileKind::Recording, FileKind::Policy];
            let other = sorts
                .into_iter()
                .find(|it| *it as u8 == header[7])
                .ok_or_else(|| corrupted("its sort is unknown"))?;
            return refuse(format!(
                "this is a Conatus {}, not the {what} that was expected",
                other.word()
            ));
        }
        if version > VERSION.into() {
            return refuse(format!(
                "the {what} has format {version}, which is newer than this release's \
                     {VERSION}; open it with a newer Conatus"
            ));
        }
        check_size(what, length)?;
        if (payload.len() as u64) < length {
            let whole = length as usize + HEADER_BYTES;
            return refuse(format!(
                "the {what} is truncated: it has {} of its {whole} bytes",
                bytes.len()
            ));
        }
        if version == 0
            || payload.len() as u64 != length
            || xxh3_64(payload) != number(&header[20..])
        {
            return refuse(format!(
                "the {what} is corrupted: it does not match its header and checksum"
            ));
        }
        Ok(Self(payload))
    }

    /// One that is absent is empty, so that a later release can add sections.
    pub fn section(&self, wanted: Tag) -> Result<&'a [u8]> {
        let mut rest = self.0;
        while let Some((head, tail)) = rest.split_first_chunk::<12>() {
            let length = usize::try_from(number(&head[4..])).unwrap_or(usize::MAX);
            let (body, after) =
                tail.split_at_checked(length).ok_or_else(|| corrupted("a section is too long"))?;
            if head[..4] == wanted {
                return Ok(body);
            }
            rest = after;
        }
        Ok(&[])
    }

    pub fn record<T: Deserialize<'a>>(&self, tag: Tag) -> Result<T> {
        codec::take(&mut self.section(tag)?).map_err(corrupted)
    }

    /// Decodes one record at a time, so that a world is never held twice.
    pub fn each<T: Deserialize<'a>>(
        &self,
        tag: Tag,
        mut visit: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let mut bytes = self.section(tag)?;
        while !bytes.is_empty() {
            visit(codec::take(&mut bytes).map_err(corrupted)?)?;
        }
        Ok(())
    }

    pub fn all<T: Deserialize<'a>>(&self, tag: Tag) -> Result<Vec<T>> {
        let mut records = Vec::new();
        self.each(tag, |record| {
            records.push(record);
            Ok(())
        })?;
        Ok(records)
    }
}

fn number(little_endian: &[u8]) -> u64 {
    little_endian.iter().rev().fold(0, |number, byte| number << 8 | u64::from(*byte))
}
