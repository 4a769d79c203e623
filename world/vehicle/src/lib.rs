//! Give Way's vehicle model: tyres, suspension, drivetrain, assists and calibration.
