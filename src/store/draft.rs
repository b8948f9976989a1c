//! The puzzle that was left half typed.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::record::OpeningFields;
use super::{JsonFile, StoreError, Stored};
use crate::game::Opening;

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "OpeningFields", into = "OpeningFields")]
struct DraftRecord(Opening);

impl Stored for DraftRecord {
    const VERSION: u32 = 1;
}

impl From<DraftRecord> for OpeningFields {
    fn from(DraftRecord(opening): DraftRecord) -> Self {
        opening.into()
    }
}

impl TryFrom<OpeningFields> for DraftRecord {
    type Error = anyhow::Error;

    fn try_from(fields: OpeningFields) -> anyhow::Result<Self> {
        fields.try_into().map(Self)
    }
}

/// Keeps the last one.
pub struct Drafts(JsonFile);

impl Drafts {
    pub fn new(data_folder: &Path) -> Self {
        Self(JsonFile::new(data_folder.join("draft.json")))
    }

    /// None if nothing has been typed.
    pub fn read(&self) -> Result<Option<Opening>, StoreError> {
        Ok(self.0.read()?.map(|DraftRecord(opening)| opening).filter(|opening| opening.board.open().len() < 81))
    }

    pub fn write(&self, opening: &Opening) -> Result<(), StoreError> {
        self.0.update(|_| Some(DraftRecord(opening.clone())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Variant;

    #[test]
    fn the_sample_of_version_1_opens_though_it_clashes() {
        let DraftRecord(opening) =
            serde_json::from_str(include_str!("../../tests/samples/game-draft-v1.json")).unwrap();
        assert_eq!((opening.board.layout().variant(), opening.board.clashes().count()), (Variant::DIAGONAL, 1));
    }
}
