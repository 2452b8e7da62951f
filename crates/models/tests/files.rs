use unshuffle_engine::Files;
use unshuffle_models::BuiltIn;

#[test]
fn the_manifest_describes_every_shipped_file_within_its_limit() {
    let manifest = unshuffle_models::manifest();
    assert_eq!(
        std::fs::read_dir("files").unwrap().count(),
        manifest.files.len() + 1
    );
    manifest
        .files
        .keys()
        .for_each(|name| manifest.verify(name, &BuiltIn.read(name).unwrap()).unwrap());
    let limits = [
        ("deep.", 13),
        ("deep", 20),
        ("reader-en", 20),
        ("reader-de", 25),
        ("lstm-en", 8),
        ("lstm-de", 8),
        ("en-mixture", 5),
        ("en-people", 5),
        ("en-films", 5),
        ("en-settlements", 5),
        ("de-mixture", 5),
    ];
    // The map's names are no part of a model, and are fetched only for those who ask.
    for (part, megabytes) in limits {
        let total: usize = manifest
            .files
            .iter()
            .filter(|(name, _)| name.contains(part) && !name.starts_with("names"))
            .map(|(_, entry)| entry.bytes)
            .sum();
        assert!(
            (1..=megabytes * 1_000_000).contains(&total),
            "{part}: {total}"
        );
    }
}
