//! Telling whether Python can start without its module `site`.

use crate::code::Code;
use crate::imports::modules_of;
use crate::tokens;

/// The modules that lead to nothing which the module `site` sets up.
const WITHOUT_SITE: [&str; 4] = ["math", "random", "sys", "time"];
/// The names that `site` sets up, and those that could reach them. `exit` is one too.
const FROM_SITE: &str =
    "quit|help|copyright|credits|license|eval|exec|modules|__import__|__builtins__";

/// Whether `code` might use what Python's module `site` sets up, which can be most of its start-up.
///
/// That is installed packages, and a few functions such as `exit`. Any doubt counts as a use.
pub fn needs_site(code: &Code) -> bool {
    let tokens = code.tokens();
    let has_exit = tokens::find(&tokens, "exit").len() > tokens::find(&tokens, "sys . exit").len();
    let mut modules = code.visits().into_iter().flat_map(|visit| modules_of(visit.node, code));
    !code.is_readable()
        || has_exit
        || tokens::contain(&tokens, FROM_SITE)
        || modules.any(|module| !WITHOUT_SITE.contains(&module))
}

#[test]
fn site_is_skipped_only_where_nothing_could_miss_it() {
    use crate::language::Language::Python;
    let plain = "import random\nfrom time import time\nimport sys\nsys.exit(0)\nprint('exit')\n";
    assert!(!needs_site(&Code::new(plain, Python)));
    for text in ["exit()", "import numpy", "import random, numpy", "if x: import time; quit()"] {
        assert!(needs_site(&Code::new(text, Python)), "{text}");
    }
}
