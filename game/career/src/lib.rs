//! Puts town, vehicle, traffic and law together into drives.
