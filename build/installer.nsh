; The app registers k-popoly:// links for the user when it starts. An update keeps them.
!macro customUnInstall
  ${ifNot} ${isUpdated}
    DeleteRegKey HKCU "Software\Classes\k-popoly"
  ${endIf}
!macroend
