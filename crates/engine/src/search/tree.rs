//! The positions that rollouts have passed through, and the picks that they take there.
//!
//! Equal positions share a node however they were reached, so a small game is soon solved outright. Where the rolls have many
//! outcomes, positions that are roughly alike share one, which learns what does well there.

use std::collections::HashMap;
use std::ops::Range;

use super::Pick;
use super::mixing::{self, Regret};
use super::position::Key;
use super::values::Returns;
use crate::{Rolls, Time};

/// Where both choose at once, the share of picks that are drawn evenly.
const EXPLORING: f64 = 0.3;
/// Waiting is seldom right, and leads to many positions, so it gets this much of another pick's prior.
const WAITING: f64 = 0.05;
/// A game counts as small while picks repeat an outcome this many times as often as they have a new one.
const REPEATS_OF_A_SMALL_GAME: i32 = 3;
pub(super) const NONE: u32 = u32::MAX;
pub(super) const ROOT: usize = 0;

/// How the tree grows.
struct Growth {
    /// The exact positions that one pick may lead to. Any more are told apart only roughly.
    branches: u32,
    /// The nodes that one rollout may add.
    new_nodes: u32,
    exploration: f64,
}

/// In a small game a poor pick spoils no value, since values come from the best ones.
const SMALL: Growth = Growth { branches: 24, new_nodes: 16, exploration: 8.0 };
const LARGE: Growth = Growth { branches: 4, new_nodes: 4, exploration: 2.0 };

/// A decision. The searcher's side picks a row, and its rival a column; a side that has no say has one, which is not listed.
#[derive(Debug)]
pub(super) struct Node {
    /// Among `Tree::picks`, the usual one first.
    pub picks: [Range<usize>; 2],
    pub edges: Range<usize>,
    pub visits: u32,
    /// Nothing until a rollout through it has ended.
    pub value: Option<f64>,
    /// For a joint choice, the rounds of solving so far.
    pub solved: u32,
    pub is_rough: bool,
}

/// A row against a column.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub visits: u32,
    pub value: Option<f64>,
    /// The rollouts that led to no exact node: how many, and the sum of their returns.
    pub ends: (u32, f64),
    pub first_link: u32,
    pub branches: u32,
}

/// How often an edge has led to an exact node, and how long that takes.
#[derive(Debug)]
pub(super) struct Link {
    pub node: usize,
    pub count: u32,
    pub seconds: f64,
    pub next: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Tree {
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    pub(super) links: Vec<Link>,
    pub(super) picks: Vec<Pick>,
    /// One for each of `picks`.
    pub(super) regrets: Vec<Regret>,
    by_key: HashMap<u64, usize>,
    /// The nodes and edges of the rollout under way, and the time of the last.
    pub(super) path: Vec<(usize, usize)>,
    pub(super) last_at: Time,
    /// The nodes that it may still add.
    room: u32,
    /// Whether it has left the tree at a decision.
    pub is_left: bool,
    /// Above 0 in a small game.
    repeats: i32,
    pub(super) returns: Returns,
    /// Room for the table of a joint choice.
    pub(super) table: Vec<f64>,
    /// Whether one pick has been seen to have two outcomes.
    pub(super) has_chance: bool,
    /// Whether any pick has been drawn.
    pub(super) has_drawn: bool,
    pub(super) rolls: Rolls,
}

impl Node {
    pub fn is_joint(&self) -> bool {
        self.picks.iter().all(|picks| !picks.is_empty())
    }

    /// 1 where the searcher's side alone picks, and -1 where its rival does.
    pub fn sign(&self) -> f64 {
        if self.picks[0].is_empty() { -1.0 } else { 1.0 }
    }
}

impl Tree {
    pub(super) fn clear(&mut self, rolls: Rolls) {
        self.nodes.clear();
        self.edges.clear();
        self.links.clear();
        self.picks.clear();
        self.regrets.clear();
        self.by_key.clear();
        (self.returns, self.repeats, self.rolls) = (Returns::default(), 0, rolls);
        (self.has_chance, self.has_drawn) = (false, false);
    }

    fn growth(&self) -> Growth {
        if self.repeats > 0 { SMALL } else { LARGE }
    }

    pub(super) fn begin_rollout(&mut self) {
        self.path.clear();
        (self.room, self.is_left) = (self.growth().new_nodes, false);
    }

    /// The decisions that the rollout under way has made in the tree.
    pub fn depth(&self) -> usize {
        self.path.len()
    }

    pub fn find(&self, key: Key) -> Option<usize> {
        self.by_key.get(&key.0).copied()
    }

    /// Whether the rollout has gone on to rough nodes, from which it does not come back.
    pub fn is_rough(&self) -> bool {
        self.path.last().is_some_and(|(node, _)| self.nodes[*node].is_rough)
    }

    /// Whether the last pick has had too many outcomes to tell any more apart.
    pub fn is_crowded(&self) -> bool {
        let is_full =
            |(_, edge): &(usize, usize)| self.edges[*edge].branches >= self.growth().branches;
        self.is_rough() || self.path.last().is_some_and(is_full)
    }

    pub fn has_room(&self) -> bool {
        self.room > 0
    }

    pub fn add(&mut self, key: Key, is_rough: bool, picks: [&[Pick]; 2]) -> usize {
        let count = picks[0].len().max(1) * picks[1].len().max(1);
        let picks = picks.map(|own| {
            self.picks.extend_from_slice(own);
            self.picks.len() - own.len()..self.picks.len()
        });
        self.regrets.resize(self.picks.len(), Regret::default());
        let edges = self.edges.len()..self.edges.len() + count;
        let edge = Edge { visits: 0, value: None, ends: (0, 0.0), first_link: NONE, branches: 0 };
        self.edges.resize(edges.end, edge);
        self.nodes.push(Node { picks, edges, visits: 0, value: None, solved: 0, is_rough });
        self.by_key.insert(key.0, self.nodes.len() - 1);
        self.room -= 1;
        self.nodes.len() - 1
    }

    /// Goes on through a node by one of its edges, and gives each side's pick.
    pub fn follow(&mut self, node: usize, place: usize, now: Time) -> [Option<Pick>; 2] {
        if let Some(&(_, edge)) = self.path.last().filter(|_| !self.nodes[node].is_rough) {
            self.link(edge, node, (now - self.last_at).seconds());
        }
        let edge = self.nodes[node].edges.start + place;
        self.path.push((node, edge));
        // Visits count at once, so that a rollout which comes round to a node tries something else there.
        self.nodes[node].visits += 1;
        (self.edges[edge].visits, self.last_at) = (self.edges[edge].visits + 1, now);
        let [rows, columns] = &self.nodes[node].picks;
        let width = columns.len().max(1);
        [(rows, place / width), (columns, place % width)]
            .map(|(picks, place)| self.picks[picks.clone()].get(place).copied())
    }

    fn link(&mut self, edge: usize, node: usize, seconds: f64) {
        let edge = &mut self.edges[edge];
        let mut at = edge.first_link;
        while let Some(link) = self.links.get_mut(at as usize) {
            if link.node == node {
                (link.count, self.repeats) = (link.count + 1, self.repeats + 1);
                return;
            }
            at = link.next;
        }
        if edge.branches + edge.ends.0 > 0 {
            (self.has_chance, self.repeats) = (true, self.repeats - REPEATS_OF_A_SMALL_GAME);
        }
        self.links.push(Link { node, count: 1, seconds, next: edge.first_link });
        (edge.first_link, edge.branches) = (self.links.len() as u32 - 1, edge.branches + 1);
    }

    /// The edge to try next: by PUCT, with half of the prior on the usual pick, or for a joint choice by the mix so far.
    pub fn select(&mut self, node: usize) -> usize {
        let node = &self.nodes[node];
        let (Some(usual), edges) = (node.value, &self.edges[node.edges.clone()]) else { return 0 };
        if node.is_joint() {
            self.has_drawn = true;
            let [row, column] = [0, 1].map(|side| {
                mixing::draw(&self.regrets[node.picks[side].clone()], EXPLORING, self.rolls.roll())
            });
            // A table is filled in once it has had visits enough for that to pay.
            let untried = edges.iter().position(|edge| edge.visits == 0);
            let untried = untried.filter(|_| node.visits as usize >= edges.len() / 2);
            return untried.unwrap_or(row * node.picks[1].len() + column);
        }
        let reach =
            self.growth().exploration * self.returns.spread() * f64::from(node.visits).sqrt();
        let (other, mut best) = (0.5 / (edges.len() - 1).max(1) as f64, (0, f64::MIN));
        for (place, (edge, pick)) in
            edges.iter().zip(&self.picks[node.picks[0].start..]).enumerate()
        {
            let prior = match pick {
                _ if place == 0 => 0.5,
                Pick::Wait | Pick::WaitFor(_) => other * WAITING,
                _ => other,
            };
            let score = node.sign() * edge.value.unwrap_or(usual)
                + reach * prior / f64::from(1 + edge.visits);
            best = if score > best.1 { (place, score) } else { best };
        }
        best.0
    }

    /// Whether the last pick in the tree was the rival's alone.
    pub(super) fn ends_with_rival(&self) -> bool {
        self.path.last().is_some_and(|(node, _)| self.nodes[*node].sign() < 0.0)
    }

    /// What the searcher can do at the root.
    pub(super) fn root_picks(&self) -> &[Pick] {
        self.nodes.first().map_or(&[], |root| &self.picks[root.picks[0].clone()])
    }

    pub(super) fn is_root_joint(&self) -> bool {
        self.nodes.first().is_some_and(Node::is_joint)
    }

    /// The value of one of its picks, where it alone picks.
    pub(super) fn root_value(&self, place: usize) -> f64 {
        self.edges[place].value.unwrap_or(0.0)
    }
}
