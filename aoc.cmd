@echo off
rem Runs aoc from this checkout on Windows. It builds on first use, and whenever Git is at another commit.
setlocal EnableExtensions DisableDelayedExpansion
call :find_checkout
set "_launcher=%_root%aoc-runner\dist\target\aoc\bin\aoc.cmd"
set "_work=%_root%.mvn\target"

set "_commit=unknown"
if not exist "%_root%.git" goto compare
pushd "%_root%"
for /f %%C in ('git rev-parse HEAD 2^>nul') do set "_commit=%%C"
popd

:compare
set "_built="
if exist "%_work%\commit" set /p _built=<"%_work%\commit"
if exist "%_launcher%" if "%_built%"=="%_commit%" goto run

set "_maven="
for %%M in (mvn.cmd) do set "_maven=%%~$PATH:M"
if "%_maven%"=="" goto no_maven
>&2 echo aoc: building, which takes a minute...
if not exist "%_work%" mkdir "%_work%"
pushd "%_root%"
call "%_maven%" -B -q -Dquick -Dmaven.test.skip -pl aoc-runner/dist -am clean package <nul >"%_work%\build.log" 2>&1
set "_status=%errorlevel%"
popd
if not "%_status%"=="0" goto failed
>"%_work%\commit" echo %_commit%

rem Without "call", the launcher takes this script's place, and the arguments are not expanded twice.
:run
"%_launcher%" %*
exit /b %errorlevel%

rem Only in a subroutine is the script's folder right however the script was named.
:find_checkout
set "_root=%~dp0"
exit /b

:no_maven
>&2 echo aoc: Maven is missing: install version 3.8 or later, and put mvn on the PATH
exit /b 2

:failed
>&2 type "%_work%\build.log"
>&2 echo aoc: the build failed
exit /b 3
