//! It turns a course site's download into students, and unpacks one
//! student's files on demand. It knows the layouts of Canvas, Moodle, Blackboard and Brightspace, and takes anything else for
//! a file, folder or zip a student. What is doubtful becomes a student's `problem`, a note or a remark. It judges nothing.

mod blackboard;
mod brightspace;
mod canvas;
mod download;
mod entry;
mod error;
mod item;
mod layout;
mod listing;
mod moodle;
mod name_decoder;
mod names;
mod plain;
mod site;
mod student;
mod submission;
mod suffix;
#[cfg(test)]
mod tests;
mod unpack;

pub(crate) use download::Download;
pub(crate) use error::UnpackError;
pub(crate) use site::Site;
pub(crate) use student::Student;
pub(crate) use unpack::Unpacked;
