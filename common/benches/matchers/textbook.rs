//! The two matchers that textbooks teach, recursion and all.

use crate::shapes::Graph;
use std::{collections::VecDeque, mem::replace};

const UNSEEN: usize = usize::MAX;

struct Search {
    neighbours: Vec<Vec<usize>>,
    /// For each right vertex.
    mates: Vec<Option<usize>>,
    /// For each left vertex: Kuhn's last root to visit it, or Hopcroft-Karp's layer.
    marks: Vec<usize>,
    /// Whether to look for a free neighbour before going deeper.
    looks_ahead: bool,
}

/// One depth-first search from each left vertex. Marks are stamped, so never need clearing.
pub fn kuhn(graph: &Graph, looks_ahead: bool) -> usize {
    let mut search = Search::new(graph, looks_ahead);
    (0..graph.left).filter(|&root| search.any_path(root, root)).count()
}

/// Phases of one breadth-first search, then depth-first searches along its layers.
pub fn hopcroft_karp(graph: &Graph) -> usize {
    let mut search = Search::new(graph, true);
    let mut free = Vec::from_iter(0..graph.left);
    loop {
        let before = free.len();
        search.mark_layers(&free);
        free.retain(|&u| !search.layered_path(u));
        if free.len() == before {
            return graph.left - before;
        }
    }
}

impl Search {
    fn new(graph: &Graph, looks_ahead: bool) -> Self {
        let mut neighbours = vec![Vec::new(); graph.left];
        for &(u, v) in &graph.edges {
            neighbours[u].push(v);
        }
        Self {
            neighbours,
            mates: vec![None; graph.right],
            marks: vec![UNSEEN; graph.left],
            looks_ahead,
        }
    }

    fn any_path(&mut self, u: usize, root: usize) -> bool {
        replace(&mut self.marks[u], root) != root
            && self.rematch(u, |search, mate| search.any_path(mate, root))
    }

    fn layered_path(&mut self, u: usize) -> bool {
        let next = replace(&mut self.marks[u], UNSEEN) + 1;
        self.rematch(u, |search, mate| search.marks[mate] == next && search.layered_path(mate))
    }

    /// Gives `u` a neighbour that is free, or whose mate `can_move`.
    fn rematch(&mut self, u: usize, can_move: impl Fn(&mut Self, usize) -> bool) -> bool {
        let ahead = if self.looks_ahead { &self.neighbours[u][..] } else { &[] };
        let free = ahead.iter().copied().find(|&v| self.mates[v].is_none());
        let found = free.or_else(|| {
            (0..self.neighbours[u].len()).find_map(|i| {
                let v = self.neighbours[u][i];
                self.mates[v].map_or(true, |mate| can_move(self, mate)).then_some(v)
            })
        });
        if let Some(v) = found {
            self.mates[v] = Some(u);
        }
        found.is_some()
    }

    fn mark_layers(&mut self, free: &[usize]) {
        self.marks.fill(UNSEEN);
        for &u in free {
            self.marks[u] = 0;
        }
        let mut queue = VecDeque::from(free.to_vec());
        while let Some(u) = queue.pop_front() {
            for mate in self.neighbours[u].iter().filter_map(|&v| self.mates[v]) {
                if self.marks[mate] == UNSEEN {
                    self.marks[mate] = self.marks[u] + 1;
                    queue.push_back(mate);
                }
            }
        }
    }
}
