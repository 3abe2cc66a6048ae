@echo off
rem Starts aoc on Windows, as the shell script beside it does elsewhere.
rem AOC_JAVA_OPTS holds further JVM options, separated by spaces.
rem Paths may hold brackets and exclamation marks, so they stay in quotes and out of blocks.
setlocal EnableExtensions DisableDelayedExpansion
call :find_installation

set "_java="
for %%J in (java.exe) do set "_java=%%~$PATH:J"
if defined JAVA_HOME set "_java=%JAVA_HOME:"=%\bin\java.exe"
if "%_java%"=="" goto no_java
if not exist "%_java%" goto no_java

rem The serial collector starts soonest. Java refuses to be given two,
rem so leave it out if the user's options may name one, even in a file.
setlocal EnableDelayedExpansion
set "_given=- !AOC_JAVA_OPTS! !JAVA_TOOL_OPTIONS! !JDK_JAVA_OPTIONS! !_JAVA_OPTIONS! -"
set "_collector=-XX:+UseSerialGC"
for %%W in (GC AggressiveHeap @ VMOptionsFile XX:Flags) do if not "!_given:%%W=!"=="!_given!" set "_collector="
endlocal & set "_collector=%_collector%"
set _jvm="%_java%" "@%_install%\bin\jvm.options" "@%_install%\bin\windows.options" %_collector% -cp "%_install%\lib\*"

rem The first run of a build on a JDK makes a class-data archive, which halves start-up.
set "_cache=%_install%\cache"
if not exist "%_cache%" mkdir "%_cache%" 2>nul
if not exist "%_cache%" set "_cache=%LOCALAPPDATA%\aoc-cache"
set /p _key=<"%_install%\build.txt"
for %%J in ("%_java%") do set "_key=%_key% %%~tJ %%~zJ."
if not exist "%_java%\..\..\release" call :ask_shim
set "_made_for="
if exist "%_cache%\key" set /p _made_for=<"%_cache%\key"
if "%_made_for%"=="%_key%" goto run
%_jvm% aoc.internal.cli.StartupArchive "%_cache%\classes.jsa" <nul >nul
if not "%errorlevel%"=="0" goto old_java
call :remember_key 2>nul

:run
%_jvm% "-XX:SharedArchiveFile=%_cache%\classes.jsa" %AOC_JAVA_OPTS% aoc.internal.cli.Main %*
exit /b %errorlevel%

rem Only in a subroutine is the script's folder right however the script was named.
:find_installation
for %%F in ("%~dp0..") do set "_install=%%~fF"
exit /b

rem A version manager's shim lies in no JDK, and stays the same when the JDK changes.
:ask_shim
for /f "delims=" %%V in ('call "%%_java%%" -Xinternalversion 2^>nul') do set "_key=%_key% %%V."
set "_key=%_key:"=%"
exit /b

:remember_key
>"%_cache%\key" echo %_key%
exit /b

:no_java
>&2 echo aoc: Java is missing: install a JDK, version 17 or later, and put it on the PATH or in JAVA_HOME
exit /b 2

:old_java
>&2 echo aoc: "%_java%" is too old or does not start: aoc needs Java 17 or later
exit /b 2
