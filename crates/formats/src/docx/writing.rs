//! Writes atoms as XML again. A paragraph in which nothing has changed stays byte for byte.

use std::collections::{HashMap, HashSet};

use roxmltree::{Node, NodeId};

use super::{
    atoms::{Part, Role},
    ids::Ids,
    tracking::{Change, Entry},
    xml::{attribute, end_tag, escaped, find, is_properties, name, start_tag, written},
};

const AUTHOR: &str = "Unshuffle";
/// One of these stays one, even if only a part of it changes.
const CONTAINERS: [&str; 6] = [
    "hyperlink",
    "sdt",
    "sdtContent",
    "fldSimple",
    "customXml",
    "smartTag",
];

/// How much of a tracked change has been written around some atoms.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Nothing,
    Range,
    Change,
}

pub struct Writer<'a> {
    pub ids: Ids,
    /// The prefix of Word's namespace.
    w: &'a str,
    date: &'a str,
    /// The elements whose own ids have been written.
    seen: HashSet<NodeId>,
    /// For each side of a move, its range's id.
    ranges: HashMap<Change, u32>,
}

impl<'a> Writer<'a> {
    pub fn new(ids: Ids, w: &'a str, date: &'a str) -> Self {
        Self {
            ids,
            w,
            date,
            seen: HashSet::new(),
            ranges: HashMap::new(),
        }
    }

    pub fn document(&mut self, entries: &[Entry]) -> String {
        let mut xml = String::new();
        for stretch in
            entries.split_inclusive(|it| matches!(it.atom.role, Role::Mark | Role::Structure))
        {
            let outside = stretch.iter().take_while(|it| it.atom.is_outside()).count();
            xml.extend(
                stretch[..outside]
                    .iter()
                    .map(|marker| written(marker.atom.node)),
            );
            let Some((last, inlines)) = stretch[outside..].split_last() else {
                continue;
            };
            xml += &match last.atom.part {
                Part::Structure(structure) => self.left_over(inlines) + structure,
                _ => self.paragraph(inlines, last),
            };
        }
        xml
    }

    /// The markers that stay where the last paragraph was. A comment's mark needs a new one.
    fn left_over(&mut self, markers: &[Entry]) -> String {
        let xml = self.inlines(markers, 0, Within::Nothing);
        if markers.iter().any(|it| it.atom.wrappers().count() > 0) {
            format!("<{w}p>{xml}</{w}p>", w = self.w)
        } else {
            xml
        }
    }

    fn paragraph(&mut self, inlines: &[Entry], mark: &Entry) -> String {
        let paragraph = mark.atom.node;
        if is_untouched(inlines, mark) {
            return written(paragraph).to_owned();
        }
        let contents = self.inlines(inlines, 0, Within::Nothing);
        let head = match mark.change {
            Some(change) => {
                self.start_tag(paragraph, change.adds())
                    + &self.changed_properties(paragraph, change)
            }
            None => self.head(paragraph, false),
        };
        let [start, end] = self.range_markers(&[*mark]);
        [head, contents, start, end_tag(paragraph), end].concat()
    }

    /// Takes atoms that have their outer wrappers in common, up to this depth.
    fn inlines(&mut self, entries: &[Entry], depth: usize, within: Within) -> String {
        let belong_together = |one: &Entry, next: &Entry| {
            let node = element_at(one, depth);
            node == element_at(next, depth)
                && (one.change == next.change || CONTAINERS.contains(&name(node)))
        };
        let groups = entries.chunk_by(belong_together);
        groups
            .map(|group| self.group(group, depth, within))
            .collect()
    }

    /// Takes the atoms of one element.
    fn group(&mut self, group: &[Entry], depth: usize, within: Within) -> String {
        let is_shared = |change: &Change| group.iter().all(|it| it.change == Some(*change));
        let Some(change) = group[0]
            .change
            .filter(is_shared)
            .filter(|_| within != Within::Change)
        else {
            return self.element(group, depth, within);
        };
        let [start, end] = match within {
            Within::Nothing => self.range_markers(group),
            _ => Default::default(),
        };
        // A change goes around a control, so that the control goes with it. It may not go around a link, and a
        // removal goes inside an earlier insertion.
        let goes_around = match name(element_at(&group[0], depth)) {
            "hyperlink" | "sdtContent" => false,
            "ins" | "moveTo" => change.adds(),
            _ => true,
        };
        if !goes_around {
            return [start, self.element(group, depth, Within::Range), end].concat();
        }
        let xml = self.element(group, depth, Within::Change);
        let signature = self.fresh_signature();
        let w = self.w;
        let tag = change.tag();
        format!("{start}<{w}{tag} {signature}>{xml}</{w}{tag}>{end}")
    }

    fn element(&mut self, group: &[Entry], depth: usize, within: Within) -> String {
        let node = element_at(&group[0], depth);
        let is_copy = within == Within::Change && group[0].change.is_some_and(Change::adds);
        let is_leaf = node == group[0].atom.node;
        let contents = if is_leaf {
            String::new()
        } else {
            self.inlines(group, depth + 1, within)
        };
        match name(node) {
            "fldSimple" if within == Within::Change => self.complex_field(node, &contents),
            // The earlier move has its other side at the old place.
            "moveTo" if is_copy => contents,
            _ if !is_leaf => [self.head(node, is_copy), contents, end_tag(node)].concat(),
            _ if group[0].atom.part == Part::Element => self.whole(node, is_copy),
            _ => self.letters(group),
        }
    }

    fn letters(&self, group: &[Entry]) -> String {
        let stored = group.iter().filter_map(|entry| match entry.atom.part {
            Part::Letter { stored, .. } => Some(stored),
            _ => None,
        });
        let text = escaped(&stored.collect::<String>());
        let w = self.w;
        let tag = if group[0].change == Some(Change::Deleted) {
            "delText"
        } else {
            "t"
        };
        let element = format!("<{w}{tag} xml:space=\"preserve\">{text}</{w}{tag}>");
        match name(group[0].atom.node) {
            "t" => element,
            _ => format!("<{w}r>{element}</{w}r>"),
        }
    }

    /// A change may not go around a simple field, so it is written the long way, as Word does.
    fn complex_field(&self, field: Node, result: &str) -> String {
        let w = self.w;
        let [begin, separate, end] = ["begin", "separate", "end"]
            .map(|kind| format!("<{w}r><{w}fldChar {w}fldCharType=\"{kind}\"/></{w}r>"));
        let code = escaped(attribute(field, "instr").unwrap_or_default());
        format!(
            "{begin}<{w}r><{w}instrText xml:space=\"preserve\">{code}</{w}instrText></{w}r>{separate}{result}{end}"
        )
    }

    /// The marks before and after these atoms, where one side of a move starts or ends with them.
    fn range_markers(&mut self, group: &[Entry]) -> [String; 2] {
        let Some(side @ (Change::MovedFrom(number) | Change::MovedTo(number))) = group[0].change
        else {
            return Default::default();
        };
        let mut range_id = |side| *self.ranges.entry(side).or_insert_with(|| self.ids.fresh());
        let id = range_id(side);
        let name = range_id(Change::MovedFrom(number));
        let w = self.w;
        let tag = side.tag();
        let start = format!(
            "<{w}{tag}RangeStart {} {w}name=\"move{name}\"/>",
            self.signature(id)
        );
        let end = format!("<{w}{tag}RangeEnd {w}id=\"{id}\"/>");
        [
            (start, group[0].is_first),
            (end, group[group.len() - 1].is_last),
        ]
        .map(|(marker, is_due)| if is_due { marker } else { String::new() })
    }

    /// A paragraph's properties, with its mark as part of a change. The schema fixes the order of all these.
    fn changed_properties(&mut self, paragraph: Node, change: Change) -> String {
        const CHANGES: [&str; 4] = ["ins", "del", "moveFrom", "moveTo"];
        const AFTER_THE_MARK: [&str; 2] = ["sectPr", "pPrChange"];
        let w = self.w;
        let ours = format!("<{w}{} {}/>", change.tag(), self.fresh_signature());
        let mut parts = |path: &[&str], keep: &dyn Fn(&str) -> bool| -> String {
            let children = find(paragraph, path)
                .into_iter()
                .flat_map(|it| it.children());
            children
                .filter(|&child| child.is_element() && keep(name(child)))
                .map(|child| self.whole(child, change.adds()))
                .collect()
        };
        let leading = parts(&["pPr"], &|part| {
            part != "rPr" && !AFTER_THE_MARK.contains(&part)
        });
        let changes = CHANGES.map(|tag| match tag {
            _ if tag == change.tag() => ours.clone(),
            "moveTo" if change.adds() => String::new(),
            _ => parts(&["pPr", "rPr"], &|part| part == tag),
        });
        let font = parts(&["pPr", "rPr"], &|part| !CHANGES.contains(&part));
        let trailing = parts(&["pPr"], &|part| AFTER_THE_MARK.contains(&part));
        format!(
            "<{w}pPr>{leading}<{w}rPr>{}{font}</{w}rPr>{trailing}</{w}pPr>",
            changes.concat()
        )
    }

    fn fresh_signature(&mut self) -> String {
        let id = self.ids.fresh();
        self.signature(id)
    }

    fn signature(&self, id: u32) -> String {
        let Self { w, date, .. } = self;
        format!("{w}id=\"{id}\" {w}author=\"{AUTHOR}\" {w}date=\"{date}\"")
    }

    /// An element's start tag and its properties.
    fn head(&mut self, node: Node, is_copy: bool) -> String {
        let tag = self.start_tag(node, is_copy);
        let properties = node.children().filter(|&child| is_properties(child));
        properties.fold(tag, |head, child| head + &self.whole(child, is_copy))
    }

    fn start_tag(&mut self, node: Node, is_copy: bool) -> String {
        if self.keeps_its_ids(node, is_copy) {
            node.document().input_text()[start_tag(node)].to_owned() + ">"
        } else {
            self.ids.copy_of_start(node, start_tag(node)) + ">"
        }
    }

    fn whole(&mut self, node: Node, is_copy: bool) -> String {
        if self.keeps_its_ids(node, is_copy) {
            written(node).to_owned()
        } else {
            self.ids.copy(node)
        }
    }

    fn keeps_its_ids(&mut self, node: Node, is_copy: bool) -> bool {
        !is_copy && self.seen.insert(node.id())
    }
}

/// The atom's wrapper at this depth, counted from its paragraph, or else its own element.
fn element_at<'a>(entry: &Entry<'a>, depth: usize) -> Node<'a, 'a> {
    let atom = entry.atom;
    let from_inside = atom.wrappers().count().checked_sub(depth + 1);
    from_inside
        .and_then(|steps| atom.wrappers().nth(steps))
        .unwrap_or(atom.node)
}

fn is_untouched(inlines: &[Entry], mark: &Entry) -> bool {
    let (Part::Mark { length }, Some(last)) = (mark.atom.part, mark.atom.origin) else {
        return false;
    };
    let origins = inlines.iter().map(|entry| entry.atom.origin);
    inlines
        .iter()
        .chain([mark])
        .all(|entry| entry.change.is_none())
        && origins.eq((last - length..last).map(Some))
}
