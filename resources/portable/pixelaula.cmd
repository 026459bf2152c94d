@echo off
rem Starts Pixelaula from this folder, and keeps its settings and progress here too.
setlocal
set "PIXELAULA_HOME=%~dp0data"
rem The commands run without a display, where Qt must be told which folder holds the fonts.
set "QT_QPA_FONTDIR=%WINDIR%\Fonts"
"%~dp0bin\pixelaula.exe" %*
