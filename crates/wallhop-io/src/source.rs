//! The bytes of an input, and where they came from.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::message::printable;

/// Room for the largest map as an array of doubles, or as text at 16 bytes a cell.
const MAX_BYTES: u64 = 1 << 32;

/// An input, read whole.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    folder: PathBuf,
    bytes: Vec<u8>,
}

impl Source {
    /// Content from memory. Files that it refers to are looked for in the current folder.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), folder: PathBuf::new(), bytes: bytes.into() }
    }

    pub fn file(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let name = path.to_string_lossy().into_owned();
        let file = File::open(path).map_err(|error| Error::reading(&name, &error))?;
        let size = file.metadata().ok().filter(|about| about.is_file()).map_or(0, |about| about.len());
        let bytes = read_all(file, size, &name)?;
        Ok(Self { name, folder: path.parent().map(Path::to_owned).unwrap_or_default(), bytes })
    }

    /// Standard input for `-`, otherwise the file.
    pub fn file_or_stdin(path: impl AsRef<Path>) -> Result<Self> {
        const STDIN: &str = "standard input";
        if path.as_ref() != Path::new("-") {
            return Self::file(path);
        }
        Ok(Self::new(STDIN, read_all(io::stdin().lock(), 0, STDIN)?))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn beside(&self, relative: &str) -> PathBuf {
        self.folder.join(relative)
    }

    /// A file that this one refers to, by a path relative to it.
    pub(crate) fn companion(&self, relative: &str) -> Result<Self> {
        let path = self.beside(relative);
        // A pipe or a device would hang the read, and no map names one on purpose.
        if path.metadata().is_ok_and(|about| !about.is_file()) {
            return Err(Error::new("this is not a plain file").in_file(&path.to_string_lossy()));
        }
        Self::file(path).map_err(|error| error.adding(format!("{} refers to it", printable(&self.name))))
    }
}

fn read_all(reader: impl Read, size: u64, name: &str) -> Result<Vec<u8>> {
    let too_large =
        || Error::new("it is larger than the limit of 4 GiB; is this the right file?").in_file(name);
    if size > MAX_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    let size = usize::try_from(size).unwrap_or(usize::MAX);
    bytes.try_reserve_exact(size).map_err(|_| Error::out_of_memory(size).in_file(name))?;
    match reader.take(MAX_BYTES + 1).read_to_end(&mut bytes) {
        Ok(read) if read as u64 > MAX_BYTES => Err(too_large()),
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == io::ErrorKind::OutOfMemory => {
            Err(Error::out_of_memory(bytes.len().saturating_mul(2)).in_file(name))
        }
        Err(error) => Err(Error::reading(name, &error)),
    }
}
