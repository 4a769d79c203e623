//! Give Way's traffic and autopilots.
