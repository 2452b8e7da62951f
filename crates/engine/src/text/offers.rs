//! Orders as people spell them with the cards' names.

use rustc_hash::FxHashSet;

/// Each order in a text such as `(a) BDAC (b) CABD`, or else the words that name none. Cards that
/// an order leaves out, such as an exam question's given first sentence, stay in their places.
pub fn offered_orders(text: &str, names: &[impl AsRef<str>]) -> Vec<Result<Vec<usize>, String>> {
    let whole = |spelt: &str| {
        spelt_order(spelt, names).filter(|order| order.len() > 1).map(|order| completed(&order, names.len()))
    };
    let on_line = |line: &str| {
        let unnumbered = line.split_once([')', '.', ':']).and_then(|(_, rest)| whole(rest));
        if let Some(order) = unnumbered.or_else(|| whole(line)) {
            return vec![Ok(order)];
        }
        let is_marker = |word: &&str| word.chars().filter(|c| c.is_alphanumeric()).count() < 2 || word.ends_with(')');
        let words = line.split([' ', '\t', ',']).filter(|word| !is_marker(word));
        let orders: Vec<_> = words.map(|word| whole(word).ok_or_else(|| word.to_owned())).collect();
        if orders.is_empty() { vec![Err(line.to_owned())] } else { orders }
    };
    text.split(['\n', ';']).map(str::trim).filter(|line| !line.is_empty()).flat_map(on_line).collect()
}

fn completed(order: &[usize], count: usize) -> Vec<usize> {
    let mut named = order.iter().copied();
    (0..count).filter_map(|card| if order.contains(&card) { named.next() } else { Some(card) }).collect()
}

/// The cards that `BDAC`, `b-d-a-c` or `2, 4, 1, 3` names, unless it names one twice or holds anything else.
pub(super) fn spelt_order(spelt: &str, names: &[impl AsRef<str>]) -> Option<Vec<usize>> {
    let mut order = Vec::new();
    let named = |name: &str| {
        let names = || names.iter().map(AsRef::as_ref);
        names().position(|own| own == name).or_else(|| names().position(|own| own.eq_ignore_ascii_case(name)))
    };
    for word in spelt.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        match named(word) {
            Some(card) => order.push(card),
            None => order.extend(word.split_inclusive(|_| true).map(named).collect::<Option<Vec<_>>>()?),
        }
        if order.len() > names.len() {
            return None;
        }
    }
    (order.iter().collect::<FxHashSet<_>>().len() == order.len()).then_some(order)
}
