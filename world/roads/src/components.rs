//! Strongly connected components, by Kosaraju's two walks.

/// For each of `count` nodes, a node that stands for its component.
pub(crate) fn components(count: usize, edges: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    let (mut onward, mut back) = (vec![Vec::new(); count], vec![Vec::new(); count]);
    for (from, to) in edges {
        onward[from].push(to);
        back[to].push(from);
    }
    let mut seen = vec![false; count];
    let finished: Vec<usize> = (0..count)
        .flat_map(|root| walk(&onward, root, &mut seen))
        .collect();
    let mut part = vec![0; count];
    seen.fill(false);
    for &root in finished.iter().rev() {
        walk(&back, root, &mut seen)
            .into_iter()
            .for_each(|node| part[node] = root);
    }
    part
}

/// The unseen nodes that `root` reaches, each after all that it leads to.
fn walk(edges: &[Vec<usize>], root: usize, seen: &mut [bool]) -> Vec<usize> {
    let (mut finished, mut trail) = (Vec::new(), Vec::new());
    if !std::mem::replace(&mut seen[root], true) {
        trail.push((root, edges[root].iter()));
    }
    while let Some((node, rest)) = trail.last_mut() {
        match rest.find(|next| !seen[**next]) {
            Some(&next) => {
                seen[next] = true;
                trail.push((next, edges[next].iter()));
            }
            None => {
                finished.push(*node);
                trail.pop();
            }
        }
    }
    finished
}
