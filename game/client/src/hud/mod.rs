//! What is drawn over the road while driving.

mod career;
mod career_news;
mod dial;
mod inspector;
mod limit_sign;
mod messages;
mod mouse_steering;
mod navigator;
mod overlays;
mod police;
mod tell_tales;
mod tickets;

pub(crate) use police::MapMarks;

use bevy::prelude::*;

use crate::drawing::Drawing;
use crate::settings::Overrides;

pub(crate) fn plugin(app: &mut App) {
    let in_a_career = || resource_exists::<giveway_career::Career>;
    app.add_systems(
        Update,
        (career_news::tell, career_news::quote)
            .chain()
            .run_if(in_a_career())
            .after(Drawing::Hud)
            .before(Drawing::Screens),
    );
    app.init_resource::<messages::TakenBelow>();
    app.add_systems(Startup, navigator::wire_dashboard);
    let instruments = (
        career::show.run_if(in_a_career()),
        navigator::show,
        dial::show,
        limit_sign::show,
        tell_tales::show,
        tickets::show.run_if(not(resource_exists::<giveway_school::Sitting>)),
        crate::tuition::hud::show,
        police::show,
        crate::practice::hud::show,
        mouse_steering::show,
        messages::show,
        inspector::show,
    );
    let is_shown = |overrides: Res<Overrides>| !overrides.hide_hud;
    app.add_systems(
        Update,
        (
            overlays::label_traffic,
            navigator::show_on_dashboard,
            instruments.chain().run_if(is_shown),
            overlays::show_credit,
            overlays::show_performance,
        )
            .chain()
            .in_set(Drawing::Hud),
    );
}
