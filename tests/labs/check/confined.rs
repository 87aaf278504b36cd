//! `--confine`, always as a user who is not root.

mod correct;
mod limits;
mod reach;
mod user;
