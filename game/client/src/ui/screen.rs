//! Every screen that there is.

use giveway_roads::PlaceKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Welcome,
    MainMenu,
    School,
    Theory,
    TheoryTest,
    TheoryTopics,
    TheoryPractice,
    TheoryResult,
    HazardClips,
    HazardClip,
    HighwayCode,
    Practice,
    Exercise,
    ExerciseResult,
    Lessons,
    Scenarios,
    Practical,
    ExaminersQuestions,
    Readiness,
    MarkDrive,
    Sheet,
    FreeDrive,
    FilePicker,
    HeightsPicker,
    Towns,
    FindTown,
    FetchTown,
    MapServices,
    TownPlan,
    TownCorrection,
    TownRoutes,
    TownRoute,
    TownDrills,
    Compare,
    Loading,
    Pause,
    ChangeVehicle,
    Upkeep,
    Record,
    Ticket,
    Replay,
    Replays,
    Garage,
    Map,
    Photo,
    KeyGuide,
    Mods,
    Notice,
    Settings,
    GameSettings,
    DrivingSettings,
    GraphicsSettings,
    ViewSettings,
    SoundSettings,
    TelemetrySettings,
    HeadTracking,
    Controls,
    Bindings,
    Axes,
    Wizard,
    Profiles,
    NewProfile,
    Missing,
    Career,
    CareerJobs,
    CareerPaySlip,
    CareerStation,
    CareerWorkshop,
    CareerTuning,
    CareerDealer,
    CareerVehicles,
    CareerVehicle,
    CareerBank,
    CareerLicences,
    CareerStatistics,
    CareerStory,
    CareerContracts,
    CareerClients,
    CareerMotoring,
    CareerAffairs,
    CareerPaint,
    CareerFirm,
    CareerHiring,
    CareerEmployee,
    CareerBranches,
    CareerPupils,
    CareerCourt,
}

impl Screen {
    /// Those from which a lesson or a test can be booked.
    pub(crate) const FOR_BOOKING: [Self; 7] = [
        Self::School,
        Self::Lessons,
        Self::Scenarios,
        Self::Practical,
        Self::Readiness,
        Self::TownPlan,
        Self::TownDrills,
    ];

    /// Those that have a map beside their page.
    pub(crate) const WITH_A_MAP: [Self; 10] = [
        Self::CareerJobs,
        Self::CareerPaySlip,
        Self::Towns,
        Self::FetchTown,
        Self::TownPlan,
        Self::TownCorrection,
        Self::TownRoutes,
        Self::TownRoute,
        Self::TownDrills,
        Self::Compare,
    ];
}

/// The screen for what can be done at a place.
pub(crate) fn screen_for(place: PlaceKind) -> Screen {
    match place {
        PlaceKind::Fuel => Screen::CareerStation,
        PlaceKind::Garage => Screen::CareerWorkshop,
        PlaceKind::Dealer => Screen::CareerDealer,
        _ => Screen::Career,
    }
}

/// Rows for the table of screens, each with the system that draws it.
macro_rules! pages {
    ($($screen:ident => $system:expr,)+) => {
        [$((Screen::$screen, $system.into_configs())),+]
    };
}
pub(crate) use pages;
