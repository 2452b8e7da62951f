//! Collects the blocks of a marked-up document as plain text.

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Block {
    #[default]
    Paragraph,
    Heading,
    Item,
}

#[derive(Default)]
pub struct Prose {
    done: String,
    block: Block,
    /// The lines of the open block.
    lines: Vec<String>,
}

impl Prose {
    /// Closes the open block. A paragraph at the start of an item is that item.
    pub fn open(&mut self, block: Block) {
        let lines: Vec<_> = self
            .lines
            .drain(..)
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
            .filter(|line| !line.is_empty())
            .collect();
        if lines.is_empty() && (self.block, block) == (Block::Item, Block::Paragraph) {
            return;
        }
        match std::mem::replace(&mut self.block, block) {
            _ if lines.is_empty() => {}
            Block::Paragraph => self.done.extend([&lines.join("\n"), "\n\n"]),
            Block::Heading => self.done.extend(["# ", &lines.join(" "), "\n\n"]),
            Block::Item => self.done.extend(["• ", &lines.join(" "), "\n\n"]),
        }
    }

    /// Says what the open block is, unless it is known to be a heading.
    pub fn mark(&mut self, block: Block) {
        if self.block != Block::Heading {
            self.block = block;
        }
    }

    pub fn push(&mut self, text: &str) {
        match self.lines.last_mut() {
            Some(line) => line.push_str(text),
            None => self.lines.push(text.to_owned()),
        }
    }

    pub fn break_line(&mut self) {
        self.lines.push(String::new());
    }

    pub fn finish(mut self) -> String {
        self.open(Block::Heading);
        self.done
    }
}
