//! Gives a Word document back with moves made in it.

use roxmltree::Document;
use unshuffle_text::{
    FileFault, Outline, Result, Revision,
    manuscript::{Manuscript, Obstacle, make_moves},
};

use super::{
    atoms::{self, Atom},
    body,
    chunks::Chunks,
    comments,
    ids::Ids,
    inventory::Inventory,
    moving, notes,
    package::Package,
    styles::Styles,
    tracking::{self, Entry},
    writing::Writer,
    xml,
};

/// The parts whose ids must differ from the body's.
const ANNOTATIONS: [&str; 3] = ["comments", "footnotes", "endnotes"];

/// Every part but the body, its notes and its comments is copied as it is.
pub fn revise(
    bytes: &[u8],
    outline: &Outline,
    revisions: &[Revision],
    tracked: bool,
) -> Result<Vec<u8>> {
    let mut package = Package::open(bytes)?;
    let document = package.part("document")?.ok_or(FileFault::Unsupported)?;
    let tree = xml::parse(&document)?;
    let styles = package.part("styles")?;
    let styles = styles.as_deref().map(xml::parse).transpose()?;
    let styles = styles.as_ref().map(Styles::of).unwrap_or_default();
    let mut ids = Ids::default();
    ids.avoid(&tree);
    for name in ANNOTATIONS {
        if let Some(part) = package.part(name)? {
            ids.avoid(&xml::parse(&part)?);
        }
    }
    let original = Original {
        atoms: atoms::of(&tree, &styles),
        chunks: Chunks::of(&tree, &mut package)?,
        w: xml::prefix(tree.root_element()),
        styles,
        ids,
        tracked_at: tracked.then(now),
    };
    let start = original.body(original.atoms.clone(), &tree, original.ids.clone());
    let Body { xml, ids, .. } = make_moves(start, outline, revisions)?;
    let parts = changed_parts(&mut package, xml, ids)?;
    Ok(package.with_parts(&parts).map_err(|_| FileFault::Damaged)?)
}

fn now() -> String {
    // The standard clock panics in a browser.
    let since_epoch = web_time::UNIX_EPOCH.elapsed().unwrap_or_default();
    humantime::format_rfc3339_seconds(std::time::UNIX_EPOCH + since_epoch).to_string()
}

fn changed_parts(
    package: &mut Package,
    mut body: String,
    mut ids: Ids,
) -> Result<Vec<(&'static str, String)>> {
    let mut changed = Vec::new();
    for (name, mark) in notes::KINDS {
        if let Some(part) = package.part(name)?
            && let Some([renumbered, notes]) = notes::in_order(&body, &part, mark, &mut ids)?
        {
            body = renumbered;
            changed.push((name, notes));
        }
    }
    for (name, key, kind) in comments::PARTS {
        if let Some(part) = package.part(name)?
            && let Some(comments) = comments::with_copies(&part, key, kind, &mut ids)?
        {
            changed.push((name, comments));
        }
    }
    changed.push(("document", body));
    Ok(changed)
}

/// What no move changes.
struct Original<'a> {
    atoms: Vec<Atom<'a>>,
    styles: Styles<'a>,
    chunks: Chunks,
    /// The prefix of Word's namespace.
    w: &'a str,
    ids: Ids,
    /// The date of the changes, if they are tracked.
    tracked_at: Option<String>,
}

/// The body after some moves.
struct Body<'a, 'b> {
    original: &'b Original<'a>,
    atoms: Vec<Atom<'a>>,
    /// As it would be saved. The inventory and the prose are read from this.
    xml: String,
    ids: Ids,
    inventory: Inventory,
    prose: String,
}

impl<'a> Original<'a> {
    fn body(&self, atoms: Vec<Atom<'a>>, tree: &Document, ids: Ids) -> Body<'a, '_> {
        Body {
            original: self,
            atoms,
            xml: tree.input_text().to_owned(),
            ids,
            inventory: Inventory::of(tree),
            prose: body::read(tree.root(), &self.styles, &self.chunks).text,
        }
    }
}

impl Manuscript for Body<'_, '_> {
    fn moved(&self, outline: &Outline, revision: Revision) -> Result<Self, Obstacle> {
        let original = self.original;
        let atoms = moving::apply(&self.atoms, &original.styles, outline, revision)?;
        let entries = match original.tracked_at {
            Some(_) => tracking::changes(&original.atoms, &atoms),
            None => atoms.iter().map(|&atom| Entry::new(atom, None)).collect(),
        };
        let date = original.tracked_at.as_deref().unwrap_or_default();
        let mut writer = Writer::new(original.ids.clone(), original.w, date);
        let xml = writer.document(&entries);
        let tree = xml::parse(&xml).map_err(|_| Obstacle::Markup)?;
        Ok(original.body(atoms, &tree, writer.ids))
    }

    fn check_against(&self, earlier: &Self) -> Result<(), Obstacle> {
        let is_tracked = self.original.tracked_at.is_some();
        let can_be_undone = !is_tracked || self.inventory.rejects_to_the_same(&earlier.inventory);
        let is_whole = self.inventory.keeps(&earlier.inventory) && can_be_undone;
        is_whole.then_some(()).ok_or(Obstacle::Markup)
    }

    fn prose(&self) -> Result<String> {
        Ok(self.prose.clone())
    }
}
