//! Headless Bevy plugins that run Give Way's world on one fixed tick.
