//! Downloads that the tests build, read as `labs grade` reads them.

mod blackboard;
mod brightspace;
mod canvas;
mod encodings;
mod layouts;
mod limits;
mod moodle;
mod support;
mod unpacking;
