//! Chooses the law of the place where an imported town lies.

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, block_on};
use giveway_roads::{LocalLaw, TownSource};

use crate::GameContent;
use crate::settings::Settings;

/// What is known of the place where the free drive's town lies.
#[derive(Resource, Default)]
pub(super) struct LawOfTown {
    town: Option<String>,
    /// A large map takes a second to read.
    lookup: Option<Task<Option<LocalLaw>>>,
    found: Option<LocalLaw>,
}

impl LawOfTown {
    /// Whether this pack was chosen for lack of the place's own.
    pub(super) fn is_stand_in(&self, pack: &str) -> bool {
        self.found
            .as_ref()
            .is_some_and(|law| law.pack == pack && law.stands_in_for.is_some())
    }
}

pub(super) fn follow_town(
    mut law: ResMut<LawOfTown>,
    mut settings: ResMut<Settings>,
    content: Res<GameContent>,
) {
    let town = &settings.free_drive.town;
    // The town that the game starts with keeps the law that was saved with it.
    if law.town.as_ref() != Some(town) && law.town.replace(town.clone()).is_some() {
        let (content, town) = (content.0.clone(), town.clone());
        // A map that cannot be read says why when it is loaded.
        let look_up = async move {
            TownSource::find(&content, &town)
                .ok()?
                .local_law(&content)
                .ok()?
        };
        (law.lookup, law.found) = (Some(AsyncComputeTaskPool::get().spawn(look_up)), None);
    }
    if let Some(lookup) = law.lookup.take_if(|lookup| lookup.is_finished()) {
        law.found = block_on(lookup);
        if let Some(found) = &law.found {
            settings.free_drive.pack.clone_from(&found.pack);
        }
    }
}
