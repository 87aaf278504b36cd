//! `labs check` on real programs. Each test needs some compiler, and says so if it lacks that.

mod building;
#[cfg(target_os = "linux")]
mod confined;
mod correct;
mod faults;
mod functions;
mod lab_files;
#[cfg(target_os = "linux")]
mod live;
mod misbehaving;
mod own_labs;
mod quick;
mod reports;
mod rules;
mod sets;
mod solutions;
mod starters;
mod watch;
