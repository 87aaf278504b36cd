//! Marking the words that differ between runs.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use crate::matching::Token;
use crate::recording::clause::{Clause, Shape, find_all_clauses, find_clauses};
use crate::recording::contrast::{choose, is_made_from_input};
use crate::recording::draft_reply::DraftReply;

/// The most clauses that any one is compared with.
const MOST_COMPARED: usize = 200;

/// Where the clauses of one shape come up.
#[derive(Default)]
struct Usage {
    runs: HashSet<usize>,
    /// How often each reply has it, by the number of the reply.
    replies: BTreeMap<usize, usize>,
}

/// Marks what tells each clause from its alternatives, unless all the `whole_runs` have it.
pub(crate) fn mark(replies: &mut [DraftReply], whole_runs: &[usize]) {
    let clauses: Vec<Vec<Clause>> = replies.iter().map(find_clauses).collect();
    let mut usages: BTreeMap<&Shape, Usage> = BTreeMap::new();
    for (index, reply) in replies.iter().enumerate() {
        for clause in &clauses[index] {
            let usage = usages.entry(&clause.shape).or_default();
            usage.runs.insert(reply.run);
            *usage.replies.entry(index).or_default() += 1;
        }
    }
    usages.retain(|_, usage| {
        let counts: BTreeSet<&usize> = usage.replies.values().collect();
        let is_in_every_run = whole_runs.iter().all(|run| usage.runs.contains(run));
        !is_in_every_run || counts.len() > 1 || tells_outcomes_apart(usage, replies)
    });

    for (reply, clauses) in replies.iter_mut().zip(&clauses) {
        let mut has_words_marked = false;
        for clause in clauses {
            let Some(usage) = usages.get(&clause.shape) else { continue };
            // Clauses that stand side by side in some reply are no alternatives.
            let mut others = Vec::new();
            for (&shape, other) in usages.iter().take(MOST_COMPARED) {
                if other.replies.keys().all(|reply| !usage.replies.contains_key(reply)) {
                    others.push(shape);
                }
            }
            let first = clause.tokens.start;
            for span in choose(reply, clause, &others, has_words_marked) {
                mark_tokens(reply, first + span.start..first + span.end);
                has_words_marked = true;
            }
        }
    }
}

/// Marks every word of the last clause in `reply`, for a run that has nothing else to mark.
pub(crate) fn mark_last_clause(reply: &mut DraftReply) {
    for clause in find_all_clauses(reply).into_iter().rev() {
        let tokens = &reply.parsed.tokens[clause.tokens.clone()];
        if let Some(first) = tokens.iter().position(Token::is_alphanumeric)
            && let Some(last) = tokens.iter().rposition(Token::is_alphanumeric)
        {
            mark_tokens(reply, clause.tokens.start + first..clause.tokens.start + last + 1);
            return;
        }
    }
}

/// Whether one outcome of a step has the clause of this `usage`, and the outcome beside it does not.
fn tells_outcomes_apart(usage: &Usage, replies: &[DraftReply]) -> bool {
    for &index in usage.replies.keys() {
        let reply = &replies[index];
        for beside in [index.saturating_sub(1), index + 1] {
            let Some(other) = replies.get(beside) else { continue };
            if other.run == reply.run
                && other.step == reply.step
                && !usage.replies.contains_key(&beside)
            {
                return true;
            }
        }
    }
    false
}

/// Marks a `range` of the tokens of `reply`: as words, or exactly if case or symbols are the point.
fn mark_tokens(reply: &mut DraftReply, range: Range<usize>) {
    let tokens = &reply.parsed.tokens[range];
    let span = tokens[0].span.start..tokens[tokens.len() - 1].span.end;
    let text = &reply.parsed.text[span.clone()];
    let is_plain = text.chars().count() > 1
        && text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphanumeric() || " ,'-".contains(c))
        && !text.ends_with('-');
    let is_just_the_input = reply.typed.iter().any(|line| line == text);
    let content = if is_plain && (is_just_the_input || !is_made_from_input(reply, tokens)) {
        text.to_owned()
    } else {
        format!("\"{text}\"")
    };
    // No mark can hold what would close it, or look like typed input.
    if !lab_text::regex!(r#"" *[|}]|«|<<"#).is_match(text) {
        reply.mark(span, content);
    }
}
