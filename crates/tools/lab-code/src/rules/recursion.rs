//! What only the calls between functions show: recursion, and loops that run inside others.

use std::collections::{BTreeMap, HashSet};

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::Dfs;

use super::calls::{Call, Functions};
use super::occurrence::{Doubt, Occurrence};
use super::survey::Survey;

/// Finds each recursive function of `files`, at its first call that leads back to it.
pub(super) fn recursive_functions<'a>(files: &'a [Survey<'a>]) -> Vec<Occurrence<'a>> {
    let functions = Functions::of(files);
    let calls = functions.calls();
    let sure_calls: Vec<Call<'a>> = calls.iter().copied().filter(|call| call.is_sure).collect();
    let mut first_calls = first_calls_in_circles(&functions, &calls);
    let mut found = Vec::new();
    for (caller, Call { file, index, .. }) in first_calls_in_circles(&functions, &sure_calls) {
        first_calls.remove(&caller);
        found.push(Occurrence::sure(file, index));
    }
    for Call { file, index, .. } in first_calls.into_values() {
        found.push(Occurrence { file, index, doubt: Some(Doubt::MayCallAnother) });
    }
    found
}

/// Gives each of the `functions` that these `calls` lead back to, with the first such call that it makes.
fn first_calls_in_circles<'a>(
    functions: &Functions<'_>,
    calls: &[Call<'a>],
) -> BTreeMap<usize, Call<'a>> {
    let circles = circle_of_each(&graph_of(functions, calls));
    let mut first_calls = BTreeMap::new();
    for &call in calls {
        if let Some(caller) = call.caller
            && circles[caller] == circles[call.callee]
        {
            first_calls.entry(caller).or_insert(call);
        }
    }
    first_calls
}

/// Finds the loops of `files` that are in no other, but whose function is called from one.
pub(super) fn loops_called_by_loops<'a>(files: &'a [Survey<'a>]) -> Vec<Occurrence<'a>> {
    let functions = Functions::of(files);
    let calls = functions.calls();
    let graph = graph_of(&functions, &calls);
    let mut walk = Dfs::empty(&graph);
    for call in calls.iter().filter(|call| call.file.around[call.index].is_in_loop) {
        walk.stack.push(NodeIndex::new(call.callee));
    }
    let mut repeated = HashSet::new();
    while let Some(number) = walk.next(&graph) {
        let (file, function) = functions.all[number.index()];
        repeated.insert((file.name, function.index));
    }

    let mut found = Vec::new();
    for file in files {
        for (index, around) in file.around.iter().enumerate() {
            if let Some(function) = around.function
                && !around.is_in_loop
                && file.is_loop(index)
                && repeated.contains(&(file.name, file.functions[function].index))
            {
                found.push(Occurrence { file, index, doubt: Some(Doubt::NestedByACall) });
            }
        }
    }
    found
}

/// Makes a graph of the `functions`, with an edge for each of these `calls`.
fn graph_of(functions: &Functions<'_>, calls: &[Call<'_>]) -> DiGraph<(), ()> {
    let mut graph = DiGraph::new();
    for _ in &functions.all {
        graph.add_node(());
    }
    for call in calls {
        if let Some(caller) = call.caller {
            graph.add_edge(NodeIndex::new(caller), NodeIndex::new(call.callee), ());
        }
    }
    graph
}

/// Gives each function of `graph` a number, which two share if each leads to the other.
fn circle_of_each(graph: &DiGraph<(), ()>) -> Vec<usize> {
    let mut numbers = vec![0; graph.node_count()];
    for (number, circle) in kosaraju_scc(graph).into_iter().enumerate() {
        for function in circle {
            numbers[function.index()] = number;
        }
    }
    numbers
}
