@echo off
rem Runs Proofroom from a checkout, in the caller's directory, after building whatever is out of date.
setlocal
set "PROOFROOM_ROOT=%~dp0"
set "PROOFROOM_JAVA=java"
if defined JAVA_HOME set "PROOFROOM_JAVA=%JAVA_HOME%\bin\java"

"%PROOFROOM_JAVA%" -version >nul 2>&1 || (
    echo Proofroom needs a JDK, version 17 or later. Install one, or set JAVA_HOME. 1>&2
    exit /b 2
)

pushd "%PROOFROOM_ROOT%"
if not exist app\target\classpath goto build
powershell -NoProfile -Command "$built = (Get-Item app\target\classpath).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-ChildItem -Recurse evaluation-core\src\main, media-viewer\src\main, app\src\main); if ($sources.Where({ $_.LastWriteTime -gt $built })) { exit 1 }" <nul && goto run

:build
echo Building Proofroom... 1>&2
call mvnw.cmd --quiet --batch-mode -Dquick -DskipTests --projects app --also-make package <nul 1>&2 || (
    popd
    echo The build failed, for the reason above. 1>&2
    exit /b 70
)

:run
popd
set "CLASSPATH=%PROOFROOM_ROOT%app\target\app-0.1.0.jar"
for /f "usebackq delims=" %%c in ("%PROOFROOM_ROOT%app\target\classpath") do set "CLASSPATH=%CLASSPATH%;%%c"
"%PROOFROOM_JAVA%" "@%PROOFROOM_ROOT%packaging\src\main\launcher\jvm.options" "-Dorg.sqlite.lib.path=%PROOFROOM_ROOT%app\target\natives" %JAVA_OPTS% proofroom.app.Main %*
exit /b %ERRORLEVEL%
