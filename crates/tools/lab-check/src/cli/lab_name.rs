//! The word of a command line that names a lab.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

use crate::built_in;
use crate::error::CheckError;
use crate::lab::{Lab, file_at};

/// A lab that has yet to be loaded.
#[derive(Clone, Debug)]
pub enum LabName {
    /// The name of a built-in lab.
    BuiltIn(String),
    /// A lab file, or its folder.
    File(PathBuf),
}

/// Takes a built-in lab's name, or else a path. It offers the names for help and for Tab.
#[derive(Clone)]
pub struct LabNameParser;

impl LabName {
    /// Loads the lab.
    pub(super) fn load(&self) -> Result<Lab, CheckError> {
        match self {
            Self::BuiltIn(name) => name.parse(),
            Self::File(path) => Lab::load(path),
        }
    }

    /// Gives the file that it is read from, unless it is built in.
    pub(super) fn file(&self) -> Option<PathBuf> {
        match self {
            Self::BuiltIn(_) => None,
            Self::File(path) => Some(file_at(path)),
        }
    }

    /// Gives the word as a path, whatever it stands for.
    pub(super) fn as_path(&self) -> &Path {
        match self {
            Self::BuiltIn(name) => Path::new(name),
            Self::File(path) => path,
        }
    }
}

impl TypedValueParser for LabNameParser {
    type Value = LabName;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        word: &OsStr,
    ) -> Result<LabName, clap::Error> {
        let path = Path::new(word);
        let is_path = path.exists() || path.extension().is_some() || path.components().count() > 1;
        match PossibleValuesParser::new(built_in::names()).parse_ref(command, arg, word) {
            Ok(name) => Ok(LabName::BuiltIn(name)),
            Err(_) if is_path => Ok(LabName::File(path.to_owned())),
            Err(error) => Err(error),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(built_in::names().into_iter().map(PossibleValue::new)))
    }
}
