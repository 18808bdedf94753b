tractrix_layer(screens
  PUBLIC tractrix_profile tractrix_lessons tractrix_view tractrix_replay tractrix_pilot
         tractrix_platform
  PRIVATE fmt::fmt)
