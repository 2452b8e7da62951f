//! Telling a corrected card from a new one, so that what is known of a card outlasts a mended typo.

/// Whether `new` is `old` with other punctuation, or with one word changed, or up to a quarter of its words.
pub fn is_correction(old: &str, new: &str) -> bool {
    let old = words(old);
    let new = words(new);
    let changed = missing(&old, &new).max(missing(&new, &old));
    changed <= (old.len() / 4).max(1) && 2 * changed <= old.len()
}

/// For each old card, the new card that reads the same, or else one that is its correction.
pub fn heirs(old: &[String], new: &[String]) -> Vec<Option<usize>> {
    let mut heirs = vec![None; old.len()];
    let mut unclaimed: Vec<usize> = (0..new.len()).collect();
    let tests: [fn(&str, &str) -> bool; 2] = [|old, new| old == new, is_correction];
    for is_heir in tests {
        for (card, heir) in old.iter().zip(&mut heirs) {
            if heir.is_none() {
                let found = unclaimed.iter().position(|&at| is_heir(card, &new[at]));
                *heir = found.map(|found| unclaimed.remove(found));
            }
        }
    }
    heirs
}

fn words(card: &str) -> Vec<String> {
    card.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn missing(wanted: &[String], among: &[String]) -> usize {
    wanted.iter().filter(|word| !among.contains(word)).count()
}
