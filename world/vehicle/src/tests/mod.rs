//! The model on the plain rig. The whole-game scenarios repeat the headline figures on Rapier.
