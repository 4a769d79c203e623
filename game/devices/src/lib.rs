//! Wheels, pedals, shifters, pads, force feedback and telemetry.
