//! Give Way's picture, sound, input and screens.
