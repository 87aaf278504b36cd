//! Marking the words that differ between runs.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use sample_match::{Echo, Kind, Token, is_small_word, split_clauses};

use crate::page::Page;

/// What stands for a number in a clause's shape.
const NUMBER: &str = "0";
/// What stands for a word that was typed.
const ECHO: &str = "«»";
/// The most clauses that any one is compared with.
const MOST_COMPARED: usize = 200;

/// A clause as it is compared with others: a key for each token.
type Shape = Vec<String>;

/// A sentence or a line of a reply, outside its prompt and its drawings.
struct Clause {
    /// Which of the page's tokens it has.
    tokens: Range<usize>,
    shape: Shape,
}

/// Where the clauses of one shape come up.
#[derive(Default)]
struct Usage {
    runs: HashSet<usize>,
    /// How often each page has it, by the number of the page.
    pages: BTreeMap<usize, usize>,
}

/// Marks what tells each clause from its alternatives, unless all the `whole_runs` have it.
pub(crate) fn mark(pages: &mut [Page], whole_runs: &[usize], random_runs: &[usize]) {
    let clauses: Vec<Vec<Clause>> = pages.iter().map(find_clauses).collect();
    let mut usages: BTreeMap<&Shape, Usage> = BTreeMap::new();
    for (index, page) in pages.iter().enumerate() {
        for clause in &clauses[index] {
            let usage = usages.entry(&clause.shape).or_default();
            usage.runs.insert(page.run);
            *usage.pages.entry(index).or_default() += 1;
        }
    }
    usages.retain(|_, usage| {
        let counts: BTreeSet<&usize> = usage.pages.values().collect();
        let is_in_every_run = whole_runs.iter().all(|run| usage.runs.contains(run));
        !is_in_every_run || counts.len() > 1 || tells_outcomes_apart(usage, pages, random_runs)
    });

    for (page, clauses) in pages.iter_mut().zip(&clauses) {
        let mut has_words_marked = false;
        for clause in clauses {
            let Some(usage) = usages.get(&clause.shape) else { continue };
            // Clauses that stand side by side in some reply are no alternatives.
            let is_alternative =
                |other: &Usage| other.pages.keys().all(|page| !usage.pages.contains_key(page));
            let others =
                usages.iter().take(MOST_COMPARED).filter(|(_, other)| is_alternative(other));
            let others: Vec<&Shape> = others.map(|(shape, _)| *shape).collect();
            for span in choose(page, clause, &others, has_words_marked) {
                mark_tokens(page, clause.tokens.start + span.start..clause.tokens.start + span.end);
                has_words_marked = true;
            }
        }
    }
}

/// Marks every word of the last clause on `page`, for a run that has nothing else to mark.
pub(crate) fn mark_last_clause(page: &mut Page) {
    for clause in find_all_clauses(page).into_iter().rev() {
        let tokens = &page.reading.tokens[clause.tokens.clone()];
        let first = tokens.iter().position(Token::is_alphanumeric);
        if let (Some(first), Some(last)) = (first, tokens.iter().rposition(Token::is_alphanumeric))
        {
            return mark_tokens(page, clause.tokens.start + first..clause.tokens.start + last + 1);
        }
    }
}

/// Whether some outcome of a random run has a clause that another of its outcomes lacks.
fn tells_outcomes_apart(usage: &Usage, pages: &[Page], random_runs: &[usize]) -> bool {
    let mut random = usage
        .pages
        .keys()
        .map(|&index| &pages[index])
        .filter(|page| random_runs.contains(&page.run));
    random.any(|page| {
        let mut outcomes = pages
            .iter()
            .enumerate()
            .filter(|(_, other)| (other.run, other.step) == (page.run, page.step));
        outcomes.any(|(index, _)| !usage.pages.contains_key(&index))
    })
}

/// Lists the clauses on `page` that may hold an answer.
fn find_clauses(page: &Page) -> Vec<Clause> {
    let mut clauses = find_all_clauses(page);
    clauses.retain(|clause| !is_only_numbers(&clause.shape));
    clauses
}

fn find_all_clauses(page: &Page) -> Vec<Clause> {
    let mut clauses = Vec::new();
    let first =
        page.reading.tokens.partition_point(|token| token.span.start < page.answered_prompt);
    for tokens in split_clauses(&page.reading.tokens[first..]) {
        let mut tokens = first + tokens.start..first + tokens.end;
        // `No, it is not` says it twice, and a student may say either.
        if let [word, comma, _, ..] = &page.reading.tokens[tokens.clone()]
            && comma.key == ","
            && matches!(&*word.key, "yes" | "no" | "sorry")
        {
            tokens.start += 2;
        }
        let start = page.reading.tokens[tokens.start].span.start;
        if !page.is_in_prompt(start) && !page.is_drawn(start) {
            let shape = tokens.clone().map(|index| key_of(page, index)).collect();
            clauses.push(Clause { tokens, shape });
        }
    }
    clauses
}

/// Whether `shape` has numbers, and no words.
fn is_only_numbers(shape: &Shape) -> bool {
    shape.iter().any(|key| key == NUMBER)
        && !shape.iter().any(|key| key.contains(char::is_alphabetic))
}

/// Gives the key of a token of `page`. `an` is like `a`, and `dimes` like `dime`.
fn key_of(page: &Page, index: usize) -> String {
    let token = &page.reading.tokens[index];
    let text = &page.reading.text[token.span.clone()];
    let is_echo =
        page.reading.echoes[index] != Echo::No && page.typed.iter().any(|line| line.contains(text));
    match token.kind {
        Kind::Number(_) => NUMBER.to_owned(),
        _ if is_echo && !is_small_word(&token.key) => ECHO.to_owned(),
        _ if text == "an" => "a".to_owned(),
        _ if text.chars().count() == 1 => text.to_owned(),
        _ => token
            .key
            .strip_suffix('s')
            .filter(|stem| stem.len() > 2)
            .unwrap_or(&token.key)
            .to_owned(),
    }
}

/// Chooses which tokens of `clause` to mark, given the `others` that come in its stead.
fn choose(
    page: &Page,
    clause: &Clause,
    others: &[&Shape],
    has_words_marked: bool,
) -> Vec<Range<usize>> {
    let shape = &clause.shape;
    let tokens = &page.reading.tokens[clause.tokens.clone()];
    let nearest = others.iter().map(|other| middle(shape, other)).min_by_key(Range::len);
    let middle = nearest.unwrap_or(0..shape.len());
    if is_made_from_input(page, &tokens[middle.clone()]) {
        return vec![middle];
    }
    let varying = varying_spans(shape, others);
    if !varying.is_empty() {
        return varying.into_iter().map(|span| with_enough_words(tokens, span)).collect();
    }

    let has_relative = shape[..middle.start]
        .iter()
        .chain(&shape[middle.end..])
        .any(|key| key.len() > 1 && key != ECHO);
    let has_number_marked =
        page.has_mark_in(tokens[0].span.start..tokens[tokens.len() - 1].span.end);
    if shape.len() > 1 && !has_relative && (has_number_marked || has_words_marked) {
        return Vec::new();
    }
    let is_free = |index: &usize| shape[*index] != ECHO && tokens[*index].kind == Kind::Word;
    // Where the other clause only adds words, as `not prime` does, what follows them is the answer.
    let searched = if middle.is_empty() { middle.start..shape.len() } else { middle };
    let key_word = searched.filter(is_free).find(|&index| !is_small_word(&tokens[index].key));
    key_word.map(|index| with_enough_words(tokens, index..index + 1)).into_iter().collect()
}

/// Finds what is left of `shape` without the start and the end that it shares with `other`.
fn middle(shape: &Shape, other: &Shape) -> Range<usize> {
    let start = shape.iter().zip(other).take_while(|(ours, theirs)| ours == theirs).count();
    let endings = shape[start..].iter().rev().zip(other[start..].iter().rev());
    start..shape.len() - endings.take_while(|(ours, theirs)| ours == theirs).count()
}

/// Finds the stretches of `shape` that differ in the `others` that are half like it, token for token.
fn varying_spans(shape: &Shape, others: &[&Shape]) -> Vec<Range<usize>> {
    let mut varying = BTreeSet::new();
    for other in others.iter().filter(|other| other.len() == shape.len()) {
        let differing: Vec<usize> =
            (0..shape.len()).filter(|&index| shape[index] != other[index]).collect();
        if 2 * differing.len() <= shape.len() {
            varying.extend(differing.into_iter().filter(|&index| shape[index] != NUMBER));
        }
    }
    let varying: Vec<usize> = varying.into_iter().collect();
    varying
        .chunk_by(|one, next| one + 1 == *next)
        .map(|span| span[0]..span[span.len() - 1] + 1)
        .collect()
}

/// Lengthens a `span` that means nothing without the next word, as `not` and `You` do not.
fn with_enough_words(tokens: &[Token], mut span: Range<usize>) -> Range<usize> {
    let leans_on_next = |token: &Token| {
        matches!(token.key.as_str(), "not" | "no" | "too" | "very" | "you" | "i" | "we")
            || (token.key.len() > 1 && is_small_word(&token.key))
    };
    let is_word = |index: usize| tokens.get(index).is_some_and(|token| token.kind == Kind::Word);
    let is_article_within = |span: &Range<usize>| span.len() > 1 && tokens[span.end - 1].key == "a";
    while (leans_on_next(&tokens[span.end - 1]) || is_article_within(&span)) && is_word(span.end) {
        span.end += 1;
    }
    span
}

/// Whether `tokens` are the last typed line in another form: reversed, say, or in capitals or a code.
fn is_made_from_input(page: &Page, tokens: &[Token]) -> bool {
    let (Some(typed), [first, ..], [.., last]) = (page.typed.last(), tokens, tokens) else {
        return false;
    };
    let text = &page.reading.text[first.span.start..last.span.end];
    let letters = |text: &str| {
        text.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect::<Vec<char>>()
    };
    let (typed_letters, mut left) = (letters(typed), letters(text));
    let length = left.len();
    for letter in &typed_letters {
        if let Some(index) = left.iter().position(|other| other == letter) {
            left.swap_remove(index);
        }
    }
    let word_lengths = |text: &str| text.split_whitespace().map(str::len).collect::<Vec<usize>>();
    let is_coded = typed.contains(' ') && word_lengths(typed) == word_lengths(text);
    let kept = length - left.len();
    typed_letters.len() >= 3
        && (is_coded || (kept == typed_letters.len() && 3 * kept >= 2 * length))
}

/// Marks a `range` of the tokens of `page`: as words, or exactly if case or symbols are the point.
fn mark_tokens(page: &mut Page, range: Range<usize>) {
    let tokens = &page.reading.tokens[range];
    let span = tokens[0].span.start..tokens[tokens.len() - 1].span.end;
    let text = &page.reading.text[span.clone()];
    let is_plain = text.chars().count() > 1
        && text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphanumeric() || " ,'-".contains(c))
        && !text.ends_with('-');
    let is_just_the_input = page.typed.iter().any(|line| line == text);
    let content = if is_plain && (is_just_the_input || !is_made_from_input(page, tokens)) {
        text.to_owned()
    } else {
        format!("\"{text}\"")
    };
    // No mark can hold what would close it, or look like typed input.
    if !lab_text::regex!(r#"" *[|}]|«|<<"#).is_match(text) {
        page.mark(span, content);
    }
}
