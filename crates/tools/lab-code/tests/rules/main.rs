//! Rules, held against small programs in each language.

mod constructs;
mod files;
mod patterns;
mod starters;
mod style;
mod support;
