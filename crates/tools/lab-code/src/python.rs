//! What must be known of a Python file to run it.

mod backport;
mod forks;
mod sets;
mod site;

pub use self::backport::adapt;
pub use self::forks::modules_to_share;
pub use self::sets::may_go_through_a_set;
pub use self::site::needs_site;
